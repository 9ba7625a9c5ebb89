"""Reading and writing Hitori: grids of numbers, puzz.link URLs and the ids of Tatham's Singles."""

import math
import re
from string import ascii_lowercase, ascii_uppercase, digits

from seedcore import InvalidPuzzle, Unsupported
from seedcore.grid.cells import name
from seedcore.grid.fields import Shape
from seedcore.notations import puzzlink, tatham
from seedcore.reading import Row, Scanner
from seedcore.reading.rows import fields, number
from seedpuzzles.hitori.numbers import BLANK, BLANKS, FORM, cells_of

_BASE_36 = digits + ascii_lowercase
_SINGLES = _BASE_36 + ascii_uppercase
_LINK_CELL = re.compile(r"-[0-9a-z]{2}|.", re.ASCII | re.DOTALL)
_DATE = re.compile(r"\s*(?:\d{4}([-./])\d\d\1\d\d|\d\d?([-./])\d\d?\2\d{4})[\s,;]*")
_SMALLEST_ON_A_LINE = 4


def _is_cell(text: str) -> bool:
    return text in BLANKS or number(text) is not None


def is_whole_puzzle(cells: list[str]) -> bool:
    """Whether cells fill a square whose side no number passes. A row that long has more numbers."""
    side = math.isqrt(len(cells))
    fits = side >= _SMALLEST_ON_A_LINE and side * side == len(cells)
    return fits and all(0 < (number(cell) or 0) <= side for cell in cells)


class Text(Scanner[bytes]):
    """Grids, links and game ids."""

    blanks = ".-_"
    size_lines = any_oblong = True

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def read_line(self, text: str) -> bytes | None:
        if link := puzzlink.find(text, "hitori"):
            return _read_link(link)
        if game_id := tatham.find(text, "Singles"):
            return _read_tatham(game_id)
        cells = self.read_row(text) or []
        is_row = (self.size and len(cells) in self.size) or (self.rows and not self.gap)
        return FORM.pack({"numbers": cells}) if not is_row and is_whole_puzzle(cells) else None

    def read_row(self, text: str) -> list[str] | None:
        """A row with a spoiled cell is still meant as one. Empty fields round it are padding."""
        if _DATE.fullmatch(text):
            return None
        cells = fields(text)
        written = [at for at, cell in enumerate(cells) if cell]
        if len(written) > 1 and not any(" " in cell for cell in cells):
            cells = cells[written[0] : written[-1] + 1]
        else:
            cells = cells_of(text.replace('"', ""))
        return cells if not cells or 2 * sum(map(_is_cell, cells)) > len(cells) else None

    def height(self, rows: list[Row]) -> int:
        """Numbers go up to the longer side, so high ones tell a tall grid from several squares."""
        usual = super().height(rows)
        if self.size or len(rows) <= usual:
            return usual
        first = (cell for row in rows[: FORM.sizes[1]] for cell in row.cells)
        highest = max((number(cell) or 0 for cell in first), default=0)
        return highest if highest > usual and not len(rows) % highest else usual

    def read_grid(self, rows: list[Row]) -> bytes:
        return FORM.pack({"numbers": [row.cells for row in rows]})


def _pack(cells: list[object], rows: int, columns: int, source: str) -> bytes:
    FORM.head(rows, columns)
    if len(cells) != rows * columns:
        raise InvalidPuzzle(f"the {source} has {len(cells)} cells, not {rows * columns}")
    return FORM.pack(
        {"numbers": [cells[at : at + columns] for at in range(0, len(cells), columns)]}
    )


def _read_link(link: puzzlink.Link) -> bytes:
    codes = _LINK_CELL.findall(link.body.lower())
    codes += link.stops[: max(0, link.rows * link.columns - len(codes))]
    cells: list[object] = [
        int(code.lstrip("-"), 36) if code[-1] in _BASE_36 else None if code == "." else repr(code)
        for code in codes
    ]
    if stray := next((cell for cell in cells if isinstance(cell, str)), None):
        raise InvalidPuzzle(f"the link has {stray} where a number should be")
    return _pack(cells, link.rows, link.columns, "link")


def _read_tatham(game_id: tatham.GameId) -> bytes:
    if not re.fullmatch("(?:d[a-z])?", game_id.options):
        raise InvalidPuzzle("the game id has options that Singles does not")
    cells: list[object] = [_SINGLES.find(sign) for sign in game_id.description]
    if -1 in cells:
        raise InvalidPuzzle("'_' cannot be in the grid of a game id")
    return _pack(cells, game_id.rows, game_id.columns, "game id")


def write_link(shape: Shape, numbers: bytes) -> str:
    """A character a number, in base 36. Two have a hyphen before them, and a blank is a dot."""

    def spell(value: int) -> str:
        high, low = divmod(value, len(_BASE_36))
        return f"-{_BASE_36[high]}{_BASE_36[low]}" if high else _BASE_36[low] if low else "."

    return puzzlink.write("hitori", shape[1], shape[0], "".join(map(spell, numbers)))


def write_tatham(shape: Shape, numbers: bytes) -> str:
    """A character a number: digits, then small letters, then capitals."""
    for index, value in enumerate(numbers):
        if value == BLANK or value > max(shape):
            raise Unsupported(
                f"Singles needs a number from 1 to {max(shape)} in every cell, and "
                f"{name(index, shape[1])} has {value or 'none'}; use to_puzzlink"
            )
    return f"{shape[1]}x{shape[0]}:{''.join(_SINGLES[value] for value in numbers)}"
