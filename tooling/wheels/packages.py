"""The packages of the repository, as their manifests describe them."""

from pathlib import Path
from typing import Any, NamedTuple

from tooling.folders import ROOT, manifests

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


PACKAGES = {folder.name: Package(folder, one["project"]) for folder, one in manifests().items()}
