"""What a wheel and an sdist must hold."""

import re
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tooling.wheels.packages import Package

_NOTICE = re.compile("LICENSE|NOTICE|COPYRIGHT")
_BUILT = (".pyc", ".so", ".pyd", ".nbc", ".nbi")  # The last two are numba's cache.


def faults(package: Package, wheel: Path, sdist: Path) -> Iterator[str]:
    """Each source, data file or notice that an archive lacks, and anything that is out of place."""
    with zipfile.ZipFile(wheel) as zipped, tarfile.open(sdist) as tarred:
        in_wheel = {re.sub(r"^[^/]+\.dist-info/", "", name) for name in zipped.namelist()}
        in_sdist = {name.partition("/")[2] for name in tarred.getnames()}
    files = [path for path in package.folder.glob("src/**/*") if path.is_file()]
    sources = [path for path in files if path.suffix not in _BUILT]
    notices = [path for path in (*package.folder.iterdir(), *files) if _NOTICE.search(path.name)]

    def names(paths: list[Path], base: Path = package.folder) -> set[str]:
        return {path.relative_to(base).as_posix() for path in paths}

    needed = names(sources, package.folder / "src") | {f"licenses/{n}" for n in names(notices)}
    yield from (f"{wheel.name} lacks {name}" for name in sorted(needed - in_wheel))
    yield from (f"{sdist.name} lacks {n}" for n in sorted(names(sources + notices) - in_sdist))
    yield from (f"{sdist.name} holds {name}" for name in sorted(in_sdist) if name.endswith(_BUILT))
    for archive, held in ((wheel, in_wheel), (sdist, in_sdist)):  # A peer's driver may be AGPL.
        yield from (f"{archive.name} holds {n}" for n in sorted(held) if "measure" in n.split("/"))
    engines = [name for name in in_wheel if name.endswith(_BUILT)]
    if len(engines) != bool(package.games):
        yield f"{wheel.name} holds {len(engines)} compiled files"
    if (tag := "-cp311-abi3-" if package.games else "-py3-none-any") not in wheel.name:
        yield f"{wheel.name} is not tagged {tag.strip('-')}"
