"""Reading and writing Akari: grids, puzz.link URLs and the ids of Tatham's Light Up."""

import re
from collections.abc import Sequence
from typing import TypeVar

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import Form, from_rows
from seedcore.grid.cells import as_list, name, read_value, to_line
from seedcore.notations import puzzlink, tatham
from seedcore.reading import Row, Scanner
from seedcore.reading.line_kinds import plain
from seedcore.reading.rows import characters, usual_width
from seedpuzzles.akari import _engine

T = TypeVar("T")

FORM = Form.of(_engine)
BULBS = "*OL@\u25cb\u25cf\U0001f4a1"
"""What people write for a bulb, in upper case."""
BLOCKS = "\u25a0\u2588\u2b1b"

_WALLS = dict.fromkeys(f"xXB{BLOCKS}", "#")
_CLUES = dict(zip((None, puzzlink.UNKNOWN, *range(5)), ".#01234", strict=True))
_ONLY_CELLS = re.compile(rf'[\d#.*_+xXB{BLOCKS}{BULBS}\s,;|"-]+')
_SPOILED_ROW = re.compile(r"(?!.*[^\W\d_]{2})(?=.*\..*\.)\s*#.*|\s*#[,;\t].*")
"""A row that starts with a wall, whatever else it holds: it has fields, or dots and no word."""
_MARKS = dict.fromkeys(BULBS, "1") | dict.fromkeys("X-\u00d7", "0") | {"+": "."}


def _cells(text: str) -> list[str] | None:
    """A row's cells. Letters for walls and bulbs would pass for a word if they stood together."""
    found = characters(re.sub("[BL]", "x", text))
    return found and (characters(text) or list("".join(text.split())))


class _Walled(Scanner[T]):
    """Grids of any shape, in which ``#`` is a wall even at the start of a row."""

    remark = re.compile(r"(?<=\s)(?:#\s+[^\W\d_]{2}|//)")

    def read_row(self, text: str) -> list[str] | None:
        return _cells(text)

    def is_data(self, text: str) -> bool:
        """A row with no white cell could be a comment, as ``# 12`` is. Its neighbours decide."""
        if not re.search("[#*]", text):
            return False
        if not _ONLY_CELLS.fullmatch(text):
            return bool(_SPOILED_ROW.fullmatch(text))
        if re.search(r"[.*_,;\t]", text) or (self.rows and not self.gap):
            return True
        return len(_cells(text) or ()) == len(_cells(plain(next(self.upcoming(), ""))) or ()) > 1

    def height(self, rows: list[Row]) -> int:
        """Without a stated size, rows that touch are a grid. Only a square may have comments."""
        width = usual_width(rows)
        if self.size and width in self.size:
            return super().height(rows)
        is_cut = self.gap == "comment" and len(rows) < width
        return width if is_cut or any(row.gap for row in rows[1:]) else len(rows)


class _Answer(_Walled[list[list[str]]]):
    def is_data(self, text: str) -> bool:
        return ("." in text and bool(_ONLY_CELLS.fullmatch(text))) or super().is_data(text)

    def read_grid(self, rows: list[Row]) -> list[list[str]]:
        return [row.cells for row in rows]


class Text(_Walled[bytes]):
    """Grids, links and game ids."""

    size_lines = any_oblong = True
    digits = "01234"

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def read_line(self, text: str) -> bytes | None:
        if link := puzzlink.find(text, "akari", "lightup"):
            FORM.head(link.rows, link.columns)
            clues = puzzlink.read_small_numbers(link)
            return _pack("".join(map(_CLUES.__getitem__, clues)), link.columns)
        if game_id := tatham.find(text, "LightUp"):
            return _read_tatham(game_id)
        return None

    def read_grid(self, rows: list[Row]) -> bytes:
        packed = FORM.pack({"walls": plain_walls([row.cells for row in rows])})
        height, width = FORM.shape(packed)
        if self.size in ((width, height), (height, width)):
            return packed
        shape = f"{height} rows of {width} cells"
        if self.size:
            raise InvalidPuzzle(
                "the grid is {}, but its title says {}x{}".format(shape, *self.size)
            )
        if height != width and (height % width == 0 or any(row.gap for row in rows[1:])):
            raise InvalidPuzzle(
                f"{shape} may be one grid or several: "
                f"write {width}x{height} above it, or put a blank line after each"
            )
        edges = rows[0].cells, rows[-1].cells, *([row.cells[at] for row in rows] for at in (0, -1))
        if (height != width and not all(map(any, edges))) or (self.titles and not any(edges[0])):
            raise InvalidPuzzle(
                f"the sheet is {shape}, with an empty edge that may be white cells or padding: "
                "write the size above it, or a . in each white cell"
            )
        return packed


def plain_walls(grid: object) -> list[list[object]]:
    """Rows with ``#`` for each of the signs that other programs have for a bare wall."""
    rows = []
    for row in as_list(grid, "an Akari"):
        items = list("".join(row.split())) if isinstance(row, str) else as_list(row, "a row")
        if any(item == "?" for item in items if isinstance(item, str)):
            raise InvalidPuzzle("a ? may be a wall or a white cell: write # or . in its place")
        rows.append([_WALLS.get(item, item) if isinstance(item, str) else item for item in items])
    return rows


def _pack(cells: str, width: int) -> bytes:
    return FORM.pack({"walls": [cells[at : at + width] for at in range(0, len(cells), width)]})


def _read_tatham(game_id: tatham.GameId) -> bytes:
    columns, rows, options, description = game_id
    if not re.fullmatch(r"(?:b\d+)?(?:s\d)?r?(?:d\d)?", options):
        raise InvalidPuzzle(f"the game id has the options {quoted(options)}, which Light Up lacks")
    FORM.head(rows, columns)
    cells = tatham.read_characters(description, rows * columns, "01234B")
    return _pack("".join(cell or "." for cell in cells).replace("B", "#"), columns)


def write_tatham(walls: Sequence[str]) -> str:
    """A game id for Light Up."""
    cells = (None if cell == "." else cell for cell in "".join(walls).replace("#", "B"))
    return f"{len(walls[0])}x{len(walls)}:{tatham.write_characters(cells)}"


def write_link(walls: Sequence[str]) -> str:
    """A puzz.link URL."""
    clue_of = {cell: clue for clue, cell in _CLUES.items()}
    clues = (clue_of[cell] for cell in "".join(walls))
    return puzzlink.write("akari", len(walls[0]), len(walls), puzzlink.write_small_numbers(clues))


def answer_rows(text: str) -> list[list[str]] | list[str]:
    """The rows of the one grid in an answer, or its cells if they stand on one line."""
    if "\n" not in text.strip():
        return list(re.sub(r"[\s,;|]", "", text))
    return _Answer().only(text)


def read_answer(walls: Sequence[str], rows: list[object]) -> bytes:
    """The entries of a grid. Its walls may keep their numbers, so a 1 is a bulb only on white."""
    line, height, width = "".join(walls), len(walls), len(walls[0])
    cells = rows
    if len(rows) != len(line):
        lists = [
            list("".join(r.split())) if isinstance(r, str) else as_list(r, "a row") for r in rows
        ]
        if [len(row) for row in lists] != [width] * height:
            raise InvalidPuzzle(f"the answer is not a grid of {height} rows of {width} cells")
        cells = [cell for row in lists for cell in row]
    entries: list[object] = []
    for index, (wall, cell) in enumerate(zip(line, cells, strict=True)):
        sign = cell.strip().upper() if isinstance(cell, str) else None
        entry = _MARKS.get(sign, cell) if sign else cell
        if wall == ".":
            entries.append(entry)
            continue
        value = read_value(entry, range(5))
        is_own = value is not None and to_line(bytes([value])) in f"{wall}#0."
        if sign in set(BULBS) or not (is_own or sign in _WALLS):
            raise InvalidPuzzle(
                f"{name(index, width)} is a wall, but the answer has {quoted(cell)}"
            )
        entries.append("#")
    return from_rows(entries, height, width, range(2))
