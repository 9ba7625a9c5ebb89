"""Reading and writing Slitherlink: grids, drawings, puzz.link URLs and the ids of Loopy."""

import re
from collections.abc import Iterator, Sequence

from seedcore import InvalidPuzzle, Unsupported
from seedcore.errors import quoted
from seedcore.grid import Form
from seedcore.notations import puzzlink, tatham
from seedcore.reading import Record, Row
from seedcore.reading.line_kinds import plain
from seedcore.reading.oblongs import Oblongs, needs_title
from seedcore.reading.rows import characters
from seedpuzzles.slitherlink import _engine, diagram

FORM = Form.of(_engine)

_LOOPY_OPTIONS = re.compile(r"(?:t(\d+))?(?:d[a-z])?")
_LOOPY_SMALLEST = 3


class Text(Oblongs[bytes]):
    """Grids with a character a cell, drawings with dots, links and game ids."""

    size_lines = any_oblong = True
    digits = "01234"
    _dots: Sequence[int] = ()
    """Where the last line had its dots, if it was a row of them."""

    def take(self, number: int, text: str) -> Iterator[Record]:
        line = plain(text)
        above, self._dots = self._dots, diagram.dots(line)
        if self._dots:
            return iter(())
        if not above or diagram.dots(plain(next(self.upcoming(), ""))) != above:
            return super().take(number, text)
        # An empty line between rows of dots is a row without clues, unless the grid is whole.
        if not line.strip() and self._is_whole(len(above) - 1):
            return super().take(number, text)
        cells = diagram.between(line, above) if diagram.is_in_line(line, above) else [line.strip()]
        return self._take_row(Row(number, line, [cell or "." for cell in cells], self.gap))

    def _is_whole(self, width: int) -> bool:
        return len(self.rows) == (sum(self.size) - width if self.size else width)

    def read_row(self, text: str) -> list[str] | None:
        cells = characters(text)
        return cells and ["." if cell in ("x", "X") else cell for cell in cells]

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def read_line(self, text: str) -> bytes | None:
        if link := puzzlink.find(text, "slither", "slitherlink"):
            FORM.head(link.rows, link.columns)
            # A question mark says no more than an empty cell does.
            clues = puzzlink.read_small_numbers(link)
            return _pack([None if one == puzzlink.UNKNOWN else one for one in clues], link.columns)
        if game_id := tatham.find(text, "Loopy"):
            return _read_tatham(game_id)
        return None

    def read_grid(self, rows: list[Row]) -> bytes:
        packed = FORM.pack({"clues": [row.cells for row in rows]})
        # In a drawing, an empty line may as well stand between two grids.
        self.check_shape([row if row.text.strip() else row._replace(gap="blank") for row in rows])
        return packed


def _pack(cells: Sequence[object], width: int) -> bytes:
    return FORM.pack({"clues": [cells[at : at + width] for at in range(0, len(cells), width)]})


def _read_tatham(game_id: tatham.GameId) -> bytes:
    columns, rows, options, description = game_id
    if not (match := _LOOPY_OPTIONS.fullmatch(options)):
        raise InvalidPuzzle(f"the game id has the options {quoted(options)}, which Loopy lacks")
    if (match[1] or "").strip("0"):
        raise InvalidPuzzle("the game id is of a Loopy whose cells are not squares")
    FORM.head(rows, columns)
    return _pack(tatham.read_characters(description, rows * columns, "01234"), columns)


def write_text(clues: Sequence[str]) -> str:
    """A row a line. A narrow grid has its size above, or it could pass for sizes or for squares."""
    height, width = len(clues), len(clues[0])
    title = [f"{width}x{height}"] if needs_title(height, width) or width == 2 else []
    return "\n".join([*title, *map(" ".join, clues)])


def write_tatham(clues: Sequence[str]) -> str:
    """A game id for Loopy."""
    height, width = len(clues), len(clues[0])
    if min(height, width) < _LOOPY_SMALLEST:
        raise Unsupported(f"Loopy has no grid with a side under {_LOOPY_SMALLEST}")
    cells = (None if clue == "." else clue for clue in "".join(clues))
    return f"{width}x{height}t0:{tatham.write_characters(cells)}"


def write_link(clues: Sequence[str]) -> str:
    """A puzz.link URL."""
    cells = (None if clue == "." else int(clue) for clue in "".join(clues))
    return puzzlink.write("slither", len(clues[0]), len(clues), puzzlink.write_small_numbers(cells))
