"""The one loop over a text file of grids and one-line puzzles."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, tee
from typing import Any, TypeVar

from seedcore import batch
from seedcore.errors import InvalidPuzzle, PuzzleError, quoted
from seedcore.reading.line_kinds import PADDING, is_blank, is_note, is_rule, plain
from seedcore.reading.padding import without_padding
from seedcore.reading.printed_rows import as_typed
from seedcore.reading.rows import Gap, Numbers, Row, stated_size, usual_width
from seedcore.reading.size_check import SizeCheck, SizeLine
from seedcore.reading.size_lines import is_size_line, size_numbers
from seedcore.reading.syntax import Syntax
from seedcore.reading.text_lines import MAX_RECORD, MAX_ROWS, Line, Record, lines_of, too_many_rows

__all__ = ["Scanner", "only_grid", "only_value"]

T = TypeVar("T")

_TALLEST = 130
"""The most rows and rules that wait over a gap for the rest of their grid."""
_MOST_PATTERNS = 100


class Scanner(Syntax[T]):
    """Reads one file. A game subclasses it, and overrides what it needs of ``Syntax``.

    Each line is the first of these that fits: a comment, a rule, a blank line, signs between
    rows, a size, a whole puzzle, a row, a title. Rows gather into grids, which may touch or have
    gaps.
    """

    def __init__(self) -> None:
        super().__init__()
        self._characters = 0
        """The length of the rows' text."""
        self._in_list = False
        """Whether the last line held a whole puzzle, so that words may be a spoiled one."""
        self._title_patterns: set[str] = set()
        self._sizes = SizeCheck(self.shapes)

    def scan(self, lines: Iterable[Line]) -> Iterator[Record]:
        """Every puzzle in the lines, or the error that stands in its place."""
        (self._lines,) = tee(lines, 1)  # Which lets ``upcoming`` look ahead.
        return self._sizes.checked(self._records())

    def _records(self) -> Iterator[Record]:
        read_usual_line = self.read_usual_line
        for number, text in self._lines:
            if (usual := read_usual_line(text)) is None:
                yield from self.take(number, text)
            elif self._in_list and not self.rows:
                yield Record(number, usual)
            else:
                yield from self.take_puzzle(number, usual)
        self.ended = True
        yield from self.finish()

    def puzzles(self, lines: Iterable[Line], make: Callable[[T], object]) -> Iterator[Record]:
        """Like ``scan``, with what was read put through ``make``."""
        for line, value in self.scan(lines):
            if isinstance(value, PuzzleError):
                yield Record(line, value)
            else:
                yield Record(line, batch.attempt(make, value))

    def only(self, text: str) -> T:
        """The one grid in an answer."""
        grid: T = only_value(self.scan(lines_of(text)))
        return grid

    def take(self, number: int, text: str) -> Iterator[Record]:
        """Reads one line, and yields the puzzles that it completes."""
        whole = text = plain(text)
        if self.remark and (remark := self.remark.search(text)):
            text = text[: remark.start()].rstrip(" ")
        if self.by_shape:
            text = as_typed(text, has_minus_one="-" in self.blanks)
        if is_note(text or whole) and not self.is_data(text):
            yield from self._take_gap("comment")
        elif is_rule(text) and not self.is_data(text):
            self._take_rule(number, text)
        elif not text.strip(" "):
            yield from self._take_gap("blank")
        elif self.between and self.between.fullmatch(text):
            yield from self._take_signs(number, text)
        elif numbers := self._size_in(text):
            yield from self._take_size(number, text, numbers)
        elif (puzzle := batch.attempt(self.read_line, text)) is not None:
            yield from self.take_puzzle(number, puzzle)
        elif (cells := self.read_row(text)) is None and self._is_spoiled_row(text):
            yield from self._take_row(Row(number, text, list("".join(text.split())), self.gap))
        elif cells is None:
            yield from self._take_title(number, text)
        elif cells:
            yield from self._take_row(Row(number, text, cells, self.gap))
        else:
            yield from self._take_gap("blank")

    def take_puzzle(self, number: int, puzzle: object) -> Iterator[Record]:
        """Takes what stands whole on one line, or its error."""
        yield from self.finish()
        self._forget_titles()
        self.started = self._in_list = True
        yield Record(number, puzzle)

    def finish(self) -> Iterator[Record]:
        """Takes something that no grid can go on past."""
        if self.rows:
            if self.by_shape:
                yield from self._part_at_gap()
            yield from self._read_grids(len(self.rows))

    def _take_gap(self, gap: Gap) -> Iterator[Record]:
        """Too few rows wait for more. A comment ends nothing but whole grids."""
        self._in_list &= self.strict_lists and gap == "comment"
        if self.gap in (gap, "blank"):
            return
        self.gap = gap
        if not (self.rows and self.by_shape):
            return
        yield from self._part_at_gap()
        count, height = self._measure(self.rows)
        waits = count % height if gap == "comment" else 0 < count < height
        if not waits or max(height, len(self.rows)) > _TALLEST:
            yield from self._read_grids(len(self.rows))

    def _take_rule(self, number: int, text: str) -> None:
        """Where a dash is a blank cell, only the rest of the grid can tell a rule from a row."""
        self._in_list &= self.strict_lists
        could_be_row = self.by_shape and "-" in self.blanks and not re.search("[+=]", text)
        if could_be_row and (cells := self.read_row(text)):
            self._add(Row(number, text, cells, self.gap, ruled=True))

    def _take_signs(self, number: int, text: str) -> Iterator[Record]:
        if self.rows and not self.rows[-1].below:
            self.rows[-1] = self.rows[-1]._replace(below=text)
        else:
            yield Record(number, InvalidPuzzle(f"{quoted(text.strip())} stands under no row"))

    def _size_in(self, text: str) -> Numbers:
        """The numbers of a size line. Of any other line, none."""
        numbers = size_numbers(text) if self.size_lines else ()
        if not numbers or (numbers[2:] and any(numbers)) or self.is_data(text):
            return ()
        return numbers if is_size_line(self, text, self._is_in_grid) else ()

    def _is_in_grid(self) -> bool:
        """Whether the rows so far lack some. Very many are not counted again for each line."""
        if not (self.rows and self.by_shape):
            return False
        return len(self.rows) > _TALLEST or not self._are_whole(self.rows)

    def _take_size(self, number: int, text: str, numbers: Numbers) -> Iterator[Record]:
        yield from self.finish()
        self._in_list, self.has_sizes = False, True
        yield from self._take_title(number, text)
        if not any(numbers):
            return
        if len(numbers) == 2:
            self.size = numbers[0], numbers[1]
        is_first = not (self.started or self._sizes.lines)
        may_be_title = self.lone_rows_are_titles or not self.read_row(text)
        may_be_title &= "size" not in text.lower()
        self._sizes.add(SizeLine(number, text.strip(PADDING), numbers, is_first, may_be_title))

    def _is_spoiled_row(self, text: str) -> bool:
        """Whether words stand inside a grid. As a title, they would cut it into two oblongs."""
        if not (self.any_oblong and self.rows) or self.gap or self.size:
            return False
        width, below = len(self.rows[-1].cells), self.read_row(plain(next(self.upcoming(), "")))
        is_title = _pattern(text) in self._title_patterns or stated_size(text)
        return len(below or ()) == width != len(self.rows) and not is_title

    def _take_title(self, number: int, text: str) -> Iterator[Record]:
        """In a list, words are an error, unless they are numbered like an earlier title."""
        yield from self.finish()
        bare, pattern = text.strip(PADDING), _pattern(text)
        if not self.read_title(text) and self._in_list and pattern not in self._title_patterns:
            cause = f"{quoted(bare)} is not a puzzle; start a comment with #"
            yield Record(number, InvalidPuzzle(cause))
            return
        if len(self._title_patterns) < _MOST_PATTERNS:
            self._title_patterns.add(pattern)
        self.titles.append((number, text))
        self.size = self.size or stated_size(text)
        self._in_list |= bool(self.table_header and self.table_header.search(text))

    def _take_row(self, row: Row) -> Iterator[Record]:
        if self.rows and self.starts_grid(row):
            yield from self.finish()
        self.started, self._in_list = True, self._in_list and not any(row.cells)
        self._add(row)

    def _add(self, row: Row) -> None:
        self._characters = len(row.text) + (self._characters if self.rows else 0)
        if len(self.rows) >= MAX_ROWS:
            raise too_many_rows(row.line)
        if self._characters > MAX_RECORD:
            raise InvalidPuzzle(f"line {row.line}: the rows have over {MAX_RECORD:,} characters")
        self.run = (not row.ruled) + (self.run if self.rows and not row.gap else 0)
        self.rows.append(row)
        self.gap = ""

    def _part_at_gap(self) -> Iterator[Record]:
        """Reads the rows that waited on their own, if they make no grid with those that came."""
        gaps = {row.gap: at for at, row in enumerate(self.rows) if row.gap}
        count, height = self._measure(self.rows) if any(gaps.values()) else (0, 0)
        if count > height:
            blank = gaps.get("blank", 0)
            cuts = (at for at in sorted(gaps.values()) if at and at >= blank)
            yield from self._read_grids(
                next((at for at in cuts if self._are_whole(self.rows[at:])), blank)
            )

    def _read_grids(self, count: int) -> Iterator[Record]:
        """Takes off the first rows. If they make no whole grids, they stay together as one."""
        rows = self._tidy(self.rows[:count]) if self.by_shape else self.rows[:count]
        lost = self._lost_signs(self.rows[:count], rows) if self.between else None
        del self.rows[:count]
        if lost:
            cause = f"{quoted(lost.below.strip())} stands under an empty line or a rule"
            yield Record(lost.line, InvalidPuzzle(cause))
            self._forget_titles()
        if lost or not rows:
            return
        if not self.by_shape or len(rows) % (height := self.height(rows)):
            height = len(rows)
        for start in range(0, len(rows), height):
            found = batch.attempt(self.read_grid, rows[start : start + height])
            if found is not None:
                yield found if isinstance(found, Record) else Record(rows[start].line, found)
        self._forget_titles()

    def _lost_signs(self, rows: list[Row], tidied: list[Row]) -> Row | None:
        """A row that has signs below it, and turned out to be padding or a rule."""
        kept = {row.line for row in tidied}
        lost = (row for row in rows if row.line not in kept and not is_blank(row.below))
        return next(lost, None)

    def _forget_titles(self) -> None:
        self.titles.clear()
        self.size = None

    def _measure(self, rows: list[Row]) -> tuple[int, int]:
        """How many of some rows count, and how many a grid of them needs."""
        rows = self._tidy(rows)
        return len(rows), self.height(rows) if rows else 1

    def _are_whole(self, rows: list[Row]) -> bool:
        count, height = self._measure(rows)
        return count > 0 and not count % height

    def _tidy(self, rows: list[Row]) -> list[Row]:
        """The rows without rules and padding."""
        rows = [row for row in rows if row.cells != [""]]
        drawn = [row for row in rows if not row.ruled]
        if len(drawn) < len(rows) and not (self.sizes and self._are_whole(drawn)):
            drawn = self._with_dashed_rows(rows, drawn)
        return without_padding(drawn, self.height, self.blanks, self.sizes, self.labels)

    def _with_dashed_rows(self, rows: list[Row], drawn: list[Row]) -> list[Row]:
        """The drawn rows, and those rules that are rows. Rules alone must make a whole grid."""
        width, marks = usual_width(drawn or rows), {cell for row in drawn for cell in row.cells}
        kept = [row for row in rows if not row.ruled or self.is_dashed_row(row, width, marks)]
        return kept if drawn or (len(kept) > 1 and not len(kept) % self.height(kept)) else []


def _pattern(title: str) -> str:
    """What titles share that differ only in their numbers."""
    return re.sub(r"\d+", "0", title.strip(PADDING))[:80]


class _Cells(Scanner[list[list[str]]]):
    def read_grid(self, rows: list[Row]) -> list[list[str]]:
        return [row.cells for row in rows]


def only_value(records: Iterable[Record]) -> Any:
    """What was read from an answer, which must hold one grid."""
    found = [batch.value_of(record.value) for record in islice(records, 2)]
    if len(found) != 1:
        raise InvalidPuzzle(f"the answer holds {'more than one' if found else 'no'} grid")
    return found[0]


def only_grid(text: str) -> list[list[str]]:
    """The rows of the one grid in an answer with a character a cell."""
    return _Cells().only(text)
