"""Text files: tells puzzles, rows, headers, titles and comments apart, line by line."""

import re
import unicodedata
from collections.abc import Iterator

from seedcore import InvalidPuzzle, batch, reading
from seedcore.errors import quoted
from seedcore.reading import Line, Record
from seedpuzzles.sudoku.formats import codes, rows, tables

_BARS = dict.fromkeys((9474, 9475, 9478, 9482, 9553), "|")
_DRAWING = (
    dict.fromkeys(range(0x2500, 0x2580), "-") | _BARS | {0xB7: ".", 0x2013: "-", 0x2014: "--"}
)
_RULE = re.compile(r"(?=.*(?:--|==|- -))[-=+*|!.:',;\"\s]+")
_WORD = re.compile(r"[^\s,;:|=\"'\u201c\u201d()\[\]]+")
_CELL = re.compile(r"[\d.*_?xX-]")
_DATE = re.compile(r"\s*(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})")


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """Every puzzle in the lines, or the error that stands in its place."""
    reader = _Reader()
    for number, text in lines:
        if not reader.grids and (packed := codes.read_usual_line(text)):
            reader.started = reader.in_list = True
            yield Record(number, packed)
        else:
            yield from reader.take(number, text)
    yield from reader.grids.finish()


class _Reader:
    def __init__(self) -> None:
        self.grids = rows.Grids()
        self.started = False
        self.in_list = False
        """Whether the line before held a whole puzzle."""
        self._table: tables.Table | None = None
        self._titles: set[str] = set()
        self._in_saved_state = False

    def take(self, number: int, text: str) -> Iterator[Record]:
        """Reads one line, and yields the puzzles that it completes."""
        if not text.isascii():
            text = unicodedata.normalize("NFKC", text.translate(_DRAWING))
        if not text.strip(" ") or is_comment(text):
            self.in_list = False
            yield from self.grids.end_paragraph()
            return
        # SadMan's files follow the puzzle with a second grid, of the player's progress.
        if section := re.fullmatch(r"\s*\[([a-z ]+)\]\s*", text.lower()):
            self._in_saved_state = section[1] != "puzzle"
            yield from self.grids.finish()
            return
        if self._table and self._table.is_body(text):
            if self._table.has_puzzle(text):
                self.started = self.in_list = True
                yield Record(number, batch.attempt(self._table.puzzle, text))
            return
        text = re.split(r"(?<= )(?:#|//)|(?<=[\d.*_]{16})#", text, maxsplit=1)[0]
        if self._in_saved_state or _RULE.fullmatch(text):
            return
        whole = batch.attempt(self._whole_puzzle, text)
        if whole is None and self._is_row(text):
            row = rows.split(number, text)
            if len(row.cells) <= 20 or (
                row.delimited and not any(row.cells[20:]) and len(row.cells) != 81
            ):
                self.started, self.in_list = True, self.in_list and not any(row.cells)
                yield from self.grids.add(row)
                return
            whole = batch.attempt(codes.read_line, "".join(cell or "." for cell in row.cells))
        yield from self.grids.finish()
        if whole is not None:
            self.started = self.in_list = True
            yield Record(number, whole)
        elif not self._take_title(text):
            cause = f"{quoted(text.strip())} is not a Sudoku; start a comment with #"
            yield Record(number, InvalidPuzzle(cause))

    def _whole_puzzle(self, text: str) -> bytes | None:
        """The puzzle that one word of the line holds, if any does."""
        if packed := codes.read_link_or_id(text):
            return packed
        words = [word for word in _WORD.findall(text) if _looks_whole(word)]
        if not words:
            return None
        # A damaged puzzle must not be passed over for the solution beside it.
        words = [word for word in words if len(word) > 64] or words
        if len(words[0]) == 729:
            marks = [re.sub("[.0]", "", words[0][at : at + 9]) for at in range(0, 729, 9)]
            return rows.read_pencil_marks(marks)
        unsolved = [word for word in words if any(blank in word for blank in codes.BLANKS)]
        if len(set(unsolved)) > 1:
            raise InvalidPuzzle("the line has more than one puzzle; give each its own line")
        return codes.read_line((unsolved or words)[0])

    def _is_row(self, text: str) -> bool:
        if not self.started and re.fullmatch(r"\s*(?:\d{5}|\d{7})\s*", text):
            return False  # Some collections begin with their number of puzzles.
        if not text.strip(',;\t "'):
            return True
        if rows.is_spoiled(rows.split_fields(text) or ()):
            return True
        if _DATE.match(text) or re.search(r"[^\W\d_]{3}", re.sub("[a-gx]", "1", text.lower())):
            return False
        shown = re.sub(r"[\s,;|!+\"']", "", text)
        cells = len(_CELL.findall(shown))
        if len(shown) >= 12 and cells:
            cells += len(re.findall("[a-g]", shown.lower()))
        spaced = len(re.findall(r"[,;\t|]", text)) >= 3
        return (len(shown) >= 4 or spaced) and cells >= 0.7 * len(shown)

    def _take_title(self, text: str) -> bool:
        """Whether a line of words is a title or header, rather than a bad entry of a list."""
        if table := tables.Table.from_header(text):
            self._table = table
            return True
        pattern = re.sub(r"\d+", "0", text.strip())[:80]
        labelled = re.match(r"[^\d:]+\d*:", text) is not None
        if self.in_list and pattern not in self._titles and not labelled:
            return False
        if len(self._titles) < 100:
            self._titles.add(pattern)
        return True


def is_comment(text: str) -> bool:
    """A spreadsheet puts quotes round a comment."""
    return reading.is_comment(text.lstrip('"'))


def _looks_whole(word: str) -> bool:
    """Whether a word is meant as a whole puzzle, even if it is a damaged one."""
    cells = len(_CELL.findall(word))
    if len(word) > 200:
        cells += len(re.findall("[a-gA-G]", word))
    is_uuid = len(word) == 36 and [len(part) for part in word.split("-")] == [8, 4, 4, 4, 12]
    return len(word) > 20 and cells >= 0.85 * len(word) and not is_uuid
