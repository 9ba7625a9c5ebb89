"""Reading and writing Hashi: grids, puzz.link URLs and the ids of Tatham's Bridges."""

import re
from collections.abc import Sequence

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import Form
from seedcore.grid.cells import as_list, name
from seedcore.notations import puzzlink, tatham
from seedcore.reading import Row
from seedcore.reading.oblongs import Oblongs
from seedpuzzles.hashi import _engine

FORM = Form.of(_engine)

_OPTIONS = re.compile(r"(?:i\d+)?(?:e\d+)?(?:m(\d{1,3}))?(L?)(?:d\d)?", re.IGNORECASE)
_UNNUMBERED = "an island without a number is not supported"


def refuse_unnumbered(grid: object) -> None:
    """Other games take ``?`` for a blank, but here it may be an island."""
    for item in as_list(grid, "the islands"):
        cells = item if isinstance(item, str | list | tuple) else ()
        if any(cell.strip() == "?" for cell in cells if isinstance(cell, str)):
            raise InvalidPuzzle(f"the grid has a ?, and {_UNNUMBERED}; write . for water")


def pack(grid: object) -> bytes:
    """A board from its rows."""
    refuse_unnumbered(grid)
    return FORM.pack({"islands": grid})


class Text(Oblongs[bytes]):
    """Grids, links and game ids."""

    size_lines = any_oblong = True
    digits = "012345678"

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def read_line(self, text: str) -> bytes | None:
        if link := puzzlink.find(text, "hashi", "hashikake", "bridges"):
            return _read_link(link)
        game_id = tatham.find(text, "Bridges")
        return _read_tatham(game_id) if game_id else None

    def read_grid(self, rows: list[Row]) -> bytes:
        packed = pack([row.cells for row in rows])
        self.check_shape(rows)
        return packed


def _pack_cells(cells: Sequence[int | None], width: int) -> bytes:
    for index, number in enumerate(cells):
        if number is not None and not 1 <= number <= 8:
            raise InvalidPuzzle(f"the island at {name(index, width)} is {number}, not 1 to 8")
    return pack([cells[at : at + width] for at in range(0, len(cells), width)])


def _read_link(link: puzzlink.Link) -> bytes:
    FORM.head(link.rows, link.columns)
    if "." in link.body:
        raise InvalidPuzzle(f"the link has a ?, and {_UNNUMBERED}")
    cells, rest = puzzlink.read_numbers(link.body, link.rows * link.columns)
    puzzlink.require_end(rest, "cell")
    return _pack_cells(cells, link.columns)


def _read_tatham(game_id: tatham.GameId) -> bytes:
    columns, rows, options, description = game_id
    if not (found := _OPTIONS.fullmatch(options)):
        raise InvalidPuzzle(f"the game id has the options {quoted(options)}, which Bridges lacks")
    if (most := int(found[1] or 2)) != 2:
        raise InvalidPuzzle(
            f"the game id sets the most bridges between two islands to {most}, not 2"
        )
    if found[2]:
        raise InvalidPuzzle("the game id forbids loops, which Hashi allows")
    FORM.head(rows, columns)
    cells = tatham.read_characters(description, rows * columns, "0123456789")
    return _pack_cells([int(cell) if cell else None for cell in cells], columns)


def write_tatham(rows: Sequence[str]) -> str:
    """A game id for Bridges."""
    cells = (None if cell == "." else cell for cell in "".join(rows))
    return f"{len(rows[0])}x{len(rows)}m2:{tatham.write_characters(cells)}"


def write_puzzlink(rows: Sequence[str]) -> str:
    """A puzz.link URL."""
    numbers = (None if cell == "." else int(cell) for cell in "".join(rows))
    return puzzlink.write("hashi", len(rows[0]), len(rows), puzzlink.write_numbers(numbers))
