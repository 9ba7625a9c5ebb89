"""Text files: what tells Sudoku's puzzles, rows, headers and titles apart."""

import re
from collections.abc import Iterator

from seedcore import InvalidPuzzle, batch
from seedcore.reading import Record, Row, Scanner, is_blank, is_note
from seedcore.reading.line_kinds import plain
from seedcore.reading.rows import fields
from seedcore.reading.size_check import box_shapes
from seedpuzzles.sudoku.formats import codes, grids, tables
from seedpuzzles.sudoku.formats.data import BOXES

_SECTION = re.compile(r"\s*\[([a-z ]+)\]\s*", re.IGNORECASE)
_LABELLED = re.compile(r"[^\d:]+\d*:")
_COUNT = re.compile(r"\s*(?:\d{5}|\d{7})\s*")
_WORD = re.compile(r"[^\s,;:|=\"'\u201c\u201d()\[\]]+")
_NO_CELL = re.compile(r"[^\d.*_?xX-]")
_DATE = re.compile(r"\s*(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})")
_EMPTY_FIELD = re.compile(r"\w[,;\t]{2,}+\w")
_LONGEST_ROW = 20
_WHOLE_GRIDS = 1440
"""A number of rows that makes whole grids of every size."""


class Text(Scanner[bytes]):
    """Grids, one-line puzzles, tables of them, and SadMan's files."""

    blanks = codes.BLANKS
    sizes = tuple(BOXES)
    labels = True
    size_lines = True
    remark = re.compile(r"(?<= )(?:#|//)|(?<=[\d.*_]{16})#")
    read_usual_line = staticmethod(codes.read_usual_line)

    _table: tables.Table | None = None
    _in_saved_state = False

    def take(self, number: int, text: str) -> Iterator[Record]:
        """Sections and tables change what the lines under them mean."""
        text = plain(text.replace("\u2014", "--"))  # Word processors join two dashes.
        if not text.strip(" ") or is_note(text):
            yield from super().take(number, text)
        elif section := _SECTION.fullmatch(text):
            # SadMan's files follow the puzzle with a second grid, of the player's progress.
            self._in_saved_state = section[1].lower() != "puzzle"
            yield from self.finish()
        elif self._table and self._table.is_body(text):
            if self._table.has_puzzle(text):
                yield from self.take_puzzle(number, batch.attempt(self._table.puzzle, text))
        elif not self._in_saved_state:
            yield from super().take(number, text)

    def read_line(self, text: str) -> bytes | None:
        if packed := codes.read_link_or_id(text) or _read_word(text):
            return packed
        if len(text) <= _LONGEST_ROW or not _is_row(text):
            return None
        cells = grids.split(text).cells
        if not any(cells[_LONGEST_ROW:]) and len(cells) != 81:
            return None
        has_numbers = len(cells) in (144, 256)
        return codes.read_line(cells if has_numbers else "".join(cell or "." for cell in cells))

    def read_row(self, text: str) -> list[str] | None:
        if not self.started and _COUNT.fullmatch(text):
            return None  # Some collections begin with their number of puzzles.
        return grids.split(text).cells if _is_row(text) else None

    def read_title(self, text: str) -> bool:
        if table := tables.Table.from_header(text):
            self._table = table
        return bool(table or _LABELLED.match(text))

    def height(self, rows: list[Row]) -> int:
        return 1 if grids.are_small_puzzles(rows) else super().height(rows)

    def starts_grid(self, row: Row) -> bool:
        """A file of grids with no gaps is read in pieces too."""
        return self.run >= _WHOLE_GRIDS

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return box_shapes(*found[:2])

    def read_grid(self, rows: list[Row]) -> bytes | Record:
        return grids.read(rows)


def _read_word(text: str) -> bytes | None:
    """The puzzle that one word of the line holds, if any does."""
    words = [word for word in _WORD.findall(text) if _looks_whole(word)]
    if not words:
        return None
    # A damaged puzzle must not be passed over for the solution beside it.
    words = [word for word in words if len(word) > 64] or words
    if len(words[0]) == 729:
        marks = [re.sub("[.0]", "", words[0][at : at + 9]) for at in range(0, 729, 9)]
        return grids.read_pencil_marks(marks)
    unsolved = [word for word in words if any(blank in word for blank in codes.BLANKS)]
    if len(set(unsolved)) > 1:
        raise InvalidPuzzle("the line has more than one puzzle; give each its own line")
    return codes.read_line((unsolved or words)[0])


def _is_row(text: str) -> bool:
    if is_blank(text) or grids.is_spoiled(fields(text)):
        return True
    if _DATE.match(text) or re.search(r"[^\W\d_]{3}", re.sub("[a-gx]", "1", text.lower())):
        return False
    shown = re.sub(r"[\s,;|!+\"']", "", text)
    cells = len(shown) - len(_NO_CELL.findall(shown))
    is_sparse = len(fields(text)) >= 12 and (cells or _EMPTY_FIELD.search(text))
    if (len(shown) >= 12 and cells) or is_sparse:
        cells += len(re.findall("[a-g]", shown.lower()))
    spaced = len(re.findall(r"[,;\t|]", text)) >= 3
    return (len(shown) >= 4 or spaced) and cells >= 0.7 * len(shown)


def _looks_whole(word: str) -> bool:
    """Whether a word is meant as a whole puzzle, even if it is a damaged one."""
    if len(word) <= _LONGEST_ROW:
        return False
    cells = len(word) - len(_NO_CELL.findall(word))
    if len(word) > 120:
        cells += len(re.findall("[a-gA-G]", word))
    is_uuid = len(word) == 36 and [len(part) for part in word.split("-")] == [8, 4, 4, 4, 12]
    return cells >= 0.85 * len(word) and not is_uuid
