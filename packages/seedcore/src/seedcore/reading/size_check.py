"""Holds puzzles to the size lines above them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from seedcore.errors import InvalidPuzzle, PuzzleError, quoted
from seedcore.reading.rows import Numbers
from seedcore.reading.text_lines import MAX_ROWS, Record

__all__ = ["SizeCheck", "SizeLine", "box_shapes"]


def box_shapes(rows: int, columns: int) -> list[Numbers]:
    """What a size line may say of a grid with such boxes: its side, its box, or one of each."""
    size = rows * columns
    return [(size, size), (rows, columns), (size, rows), (size, columns)]


class SizeLine(NamedTuple):
    """A line that may state the size of the next puzzle."""

    line: int
    text: str
    numbers: Numbers
    is_first: bool
    """Whether no puzzle stands before it, so that it may count them."""
    may_be_title: bool
    """Whether it cannot be a row that has lost its cells."""


class SizeCheck:
    """Holds each size line to the puzzle below it.

    A lone number that is not the size may still count the file's puzzles or number them. Records
    wait until that is known, which takes at most as many of them as the number says.
    """

    def __init__(self, shapes: Callable[[Any], Sequence[Numbers]]) -> None:
        self.lines: deque[SizeLine] = deque()
        """Those that no record has followed yet."""
        self._shapes = shapes
        self._label: int | None = None
        """The last lone number that was a puzzle's own."""
        self._doubt: SizeLine | None = None
        self._held: list[Record] = []

    def add(self, size: SizeLine) -> None:
        """Takes a size line, before any record that starts below it."""
        if len(self.lines) >= MAX_ROWS:
            raise InvalidPuzzle(f"line {size.line}: over {MAX_ROWS:,} sizes have no grid")
        self.lines.append(size)

    def checked(self, records: Iterable[Record]) -> Iterator[Record]:
        """The records, with an error for each puzzle that is not of its stated size."""
        try:
            for record in records:
                if self._doubt or self.lines:
                    yield from self._take(record)
                else:
                    yield record
        except InvalidPuzzle:
            yield from self._release(excused=False)
            raise
        doubt = self._doubt
        counts = doubt is not None and doubt.is_first and doubt.numbers == (len(self._held),)
        yield from self._release(excused=counts)
        yield from self._unused(self.lines)

    def _take(self, record: Record) -> Iterator[Record]:
        above: list[SizeLine] = []
        while self.lines and self.lines[0].line <= record.line:
            above.append(self.lines.popleft())
        size = above.pop() if above else None
        fits = size is None or self._fits(size, record)
        if doubt := self._doubt:
            number = doubt.numbers[0]
            if size is None and doubt.is_first and len(self._held) < number:
                self._held.append(record)
                return
            follows = size is not None and not fits and size.numbers == (number + 1,)
            self._label = number if follows else self._label
            yield from self._release(excused=follows)
        pairs = (one for one in above if len(one.numbers) > 1)
        yield from self._unused(one for one in pairs if not self._fits(one, record))
        if size is None or fits:
            yield record
        elif len(size.numbers) > 1:
            yield self._refusal(size, record)
        elif self._is_label(size, record):
            self._label = size.numbers[0]
            yield record
        else:
            self._doubt, self._held = size, [record]

    def _fits(self, size: SizeLine, record: Record) -> bool:
        if isinstance(record.value, PuzzleError) or not (shapes := self._shapes(record.value)):
            return True
        stated = {tuple(sorted(size.numbers)), size.numbers * 2 if not size.numbers[1:] else ()}
        return any(tuple(sorted(shape)) in stated for shape in shapes)

    def _is_label(self, size: SizeLine, record: Record) -> bool:
        number = size.numbers[0]
        # One that is the length of only one side tells of lost rows or columns.
        is_title = size.may_be_title and number not in self._shapes(record.value)[0]
        goes_on = self._label is not None and (size.may_be_title or number > self._label)
        return number == 1 or goes_on or is_title

    def _release(self, *, excused: bool) -> Iterator[Record]:
        doubt, held, self._doubt, self._held = self._doubt, self._held, None, []
        if doubt and not excused:
            held[0] = self._refusal(doubt, held[0])
        return iter(held)

    def _refusal(self, size: SizeLine, record: Record) -> Record:
        shape = self._shapes(record.value)[0]
        found = "has {} rows of {}".format(*shape) if shape[1:] else f"is of size {shape[0]}"
        cause = f"the size line says {quoted(size.text)}, and the grid {found}"
        return Record(size.line, InvalidPuzzle(cause)._known())

    def _unused(self, sizes: Iterable[SizeLine]) -> Iterator[Record]:
        for size in sizes:
            if len(size.numbers) > 1 or not size.may_be_title:
                cause = f"no grid follows the size line {quoted(size.text)}"
                yield Record(size.line, InvalidPuzzle(cause))
