"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from seedcore.errors import Unsupported

__all__ = ["Draft", "replacing", "require_writable"]


class Draft:
    """A hidden file beside a target, whose place it takes on ``keep``. Close it either way."""

    def __init__(self, target: Path) -> None:
        self.target = target
        # Not tempfile, whose files only their owner can read.
        self._path = target.with_name(f".{target.name}.{os.urandom(8).hex()}.part")
        self.file: IO[bytes] = self._path.open("xb")

    def keep(self, *, same_mode: bool = True) -> None:
        """Puts the file in the target's place. Readers see the old one or the new one, whole."""
        self.file.close()
        if same_mode and self.target.exists():
            shutil.copymode(self.target, self._path)
        self._path.replace(self.target)

    def close(self) -> None:
        """Removes the file, unless it was kept."""
        try:
            self.file.close()
        finally:
            self._path.unlink(missing_ok=True)


def require_writable(path: str | os.PathLike[str]) -> None:
    """Refuses a place that cannot take a file, before the work that would fill it is done."""
    target = Path(path)
    if target.is_dir():
        raise Unsupported(f"cannot write {path}: it is a folder")
    if not target.parent.is_dir():
        raise Unsupported(f"cannot write {path}: there is no folder {target.parent}")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise Unsupported(f"cannot write {path}: permission denied")


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file that takes the path's place once it is complete."""
    require_writable(path)
    if Path(path).exists() and not Path(path).is_file():  # A pipe or a device.
        with open(path, "wb") as file:
            yield file
        return
    with closing(Draft(Path(path).resolve())) as draft:
        yield draft.file
        draft.keep()
