"""The packages of the repository, as their manifests describe them."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"


class Package(NamedTuple):
    """A folder of ``packages/``, and the ``[project]`` table of its manifest."""

    folder: Path
    project: dict[str, Any]

    @property
    def name(self) -> str:
        """Its name on an index, which is its crate's too."""
        return str(self.project["name"])

    @property
    def games(self) -> dict[str, str]:
        """The module of each game that it registers."""
        return dict(self.project.get("entry-points", {}).get("seedcore.games", {}))

    def built(self, route: str) -> Path:
        """Its ``wheel`` or ``sdist`` in ``dist/``."""
        ending = {"wheel": ".whl", "sdist": ".tar.gz"}[route]
        (file,) = DIST.glob(f"{self.name.replace('-', '_')}-*{ending}")
        return file


PACKAGES = {
    path.parent.name: Package(path.parent, tomllib.loads(path.read_text("utf-8"))["project"])
    for path in sorted(ROOT.glob("packages/*/pyproject.toml"))
}
