"""Reading and writing Skyscrapers."""

import re
from collections.abc import Collection, Sequence
from typing import TypeAlias

from seedcore import InvalidPuzzle
from seedcore.grid import BLOCKED, EMPTY, Form
from seedcore.grid import cells as grids
from seedcore.notations import puzzlink, tatham
from seedcore.reading import Row, Scanner
from seedpuzzles.skyscrapers import _engine

SIDES = ("top", "bottom", "left", "right")
FORM = Form.of(_engine)

Sides: TypeAlias = Sequence[Sequence[int]]
"""The clues in the order of ``SIDES``."""

_TATHAM = re.compile(
    r"(?<![\w.:])(\d{1,3})(?:d[a-z])?(?:#(\d+)|:(\d*/[^\s,;\"']*)(?:,([^\s,;\"']*))?)", re.I
)


def _pack(size: int, sides: Sequence[Sequence[object]], rows: object) -> bytes:
    return FORM.pack(dict(zip(SIDES, sides, strict=True), givens=rows), (size, size))


def _four(clues: Sequence[object], size: int) -> list[Sequence[object]]:
    return [clues[side * size : (side + 1) * size] for side in range(4)]


def unframe(rows: list[list[str]]) -> tuple[list[list[str]], list[list[str]]]:
    """The four sides and the cells of a grid that is written inside its clues."""
    size = len(rows) - 2
    if size < 2:
        raise InvalidPuzzle(f"{len(rows)} lines are too few for a grid and its clues")
    top, *body, bottom = rows
    for number, row in enumerate(body, 1):
        if len(row) != size + 2:
            raise InvalidPuzzle(
                f"row {number} of {size} has {len(row)} entries, not {size} cells between two "
                "clues; write . for a missing clue"
            )
    ends = [_without_corners(name, row, size) for name, row in (("top", top), ("bottom", bottom))]
    left, right = [row[0] for row in body], [row[-1] for row in body]
    return [*ends, left, right], [row[1:-1] for row in body]


def _without_corners(name: str, row: list[str], size: int) -> list[str]:
    if len(row) != size + 2:
        return row
    if any(
        grids.read_value(corner, range(1, 2)) not in (EMPTY, BLOCKED) for corner in row[:: size + 1]
    ):
        raise InvalidPuzzle(f"a corner of the {name} line is not blank; clues go round the grid")
    return row[1:-1]


class Text(Scanner[bytes]):
    """Grids inside their clues, puzz.link URLs, and the ids of Tatham's Towers."""

    size_lines = True

    def read_grid(self, rows: list[Row]) -> bytes:
        sides, cells = unframe([row.cells for row in rows])
        return _pack(len(cells), sides, cells)

    def is_data(self, text: str) -> bool:
        """The top clues of a 2x2 grid look like a size."""
        return re.fullmatch(r"[12] *[12]", text.strip()) is not None

    def is_dashed_row(self, ruled: Row, width: int, marks: Collection[str]) -> bool:
        """The top and the bottom line may lack corners. Unlike a rule, they are then spaced."""
        lacks_corners = len(ruled.cells) == width - 2 and "--" not in ruled.text
        return "-" in marks and (lacks_corners or len(ruled.cells) == width)

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        """The lines of clues may be counted."""
        return [FORM.shape(found), (FORM.shape(found)[0] + 2,) * 2]

    def read_line(self, text: str) -> bytes | None:
        link = puzzlink.find(text, "skyscrapers", "building", "skyscraper")
        return _read_link(link) if link else _read_tatham(text)


def _read_tatham(text: str) -> bytes | None:
    game_id = _TATHAM.search(tatham.id_text(text, "Towers"))
    if game_id is None:
        return None
    tatham.refuse_seed("#" if game_id[2] else ":", "Towers")
    size, clues = int(game_id[1]), game_id[3].split("/")
    FORM.head(size, size)
    if len(clues) != 4 * size:
        raise InvalidPuzzle(f"the game id has {len(clues)} places for clues, not {4 * size}")
    givens = tatham.read_grid(game_id[4], size**2) if game_id[4] else None
    return _pack(size, _four(clues, size), givens)


def _read_link(link: puzzlink.Link) -> bytes:
    size = link.side("a Skyscrapers grid")
    FORM.head(size, size)
    clues, rest = puzzlink.read_numbers(link.body, 4 * size)
    givens, rest = puzzlink.read_numbers(rest, size**2) if rest else (None, "")
    puzzlink.require_end(rest, "cell")
    return _pack(size, _four(clues, size), givens)


def _numbers(cells: bytes) -> list[int | None]:
    """The givens; no entries at all if there are none."""
    numbers = [None if value == EMPTY else value for value in cells]
    return numbers if any(numbers) else []


def write_tatham(sides: Sides, cells: bytes) -> str:
    """A game id for Towers."""
    clues = "/".join(str(clue or "") for side in sides for clue in side)
    return f"{len(sides[0])}:{clues},{tatham.write_grid(_numbers(cells))}".rstrip(",")


def write_puzzlink(sides: Sides, cells: bytes) -> str:
    """A puzz.link URL."""
    clues = puzzlink.write_numbers(clue or None for side in sides for clue in side)
    size = len(sides[0])
    return puzzlink.write(
        "skyscrapers", size, size, clues + puzzlink.write_numbers(_numbers(cells))
    )
