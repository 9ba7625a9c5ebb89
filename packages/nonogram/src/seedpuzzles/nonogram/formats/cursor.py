"""Lines that can be looked at before they are taken."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, tee

from seedcore.reading import Line, is_blank


class Cursor:
    """A place in a file. ``text`` is the next line, trimmed, and is empty at the end."""

    def __init__(self, lines: Iterable[Line]) -> None:
        (self._lines,) = tee(lines, 1)
        self.number, self.text, self.ended = 0, "", False
        self.take()

    def take(self) -> str:
        """The next line, which is then behind."""
        taken, line = self.text, next(self._lines, None)
        self.ended = line is None
        self.number, self.text = (line[0], line[1].strip()) if line else (self.number, "")
        return taken

    def take_while(self, wanted: Callable[[str], object], most: int = 2000) -> list[str]:
        """The next lines that are wanted. No puzzle has as many as the default ``most``."""
        taken: list[str] = []
        while not self.ended and len(taken) < most and wanted(self.text):
            taken.append(self.take())
        return taken

    def skip_blanks(self) -> bool:
        """Moves to the next line with content, and says whether there is one."""
        while not self.ended and is_blank(self.text):
            self.take()
        return not self.ended

    def upcoming(self) -> Iterator[str]:
        """The texts from here on, which stay to be taken."""
        return chain([self.text], (text for _, text in tee(self._lines)[1]))

    def rest(self) -> Iterator[Line]:
        """All lines from here on."""
        return chain([(self.number, self.text)], self._lines)
