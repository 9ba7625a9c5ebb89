"""Pictures in lists and arrays, and the parts that all formats share."""

from seedcore import InvalidPuzzle, Unsupported
from seedcore.grid import BLOCKED, from_rows
from seedcore.grid import cells as grids
from seedcore.grid.fields.lines import read_runs
from seedpuzzles.nonogram.clues import Clues, check_size, pack_picture


def read_clues(texts: list[str], kind: str) -> list[list[int]]:
    """The clues of all rows, or of all columns."""
    return [read_runs(text, f"{kind} {number}") for number, text in enumerate(texts, 1)]


def refuse_givens(clues: Clues, form: str) -> None:
    """A form without given cells would hold another puzzle."""
    if clues.has_givens:
        raise Unsupported(f"{form} cannot hold this puzzle's given cells; use a Tatham id or JSON")


def read_cells(rows: object, height: int, width: int) -> bytes:
    """A grid of 0, 1 and blanks."""
    cells = from_rows(rows, height, width, range(2))
    if BLOCKED in cells:
        raise InvalidPuzzle(f"{grids.name(cells.index(BLOCKED), width)} is '#': write 1 or 0")
    return cells


def read_picture(picture: object) -> bytes:
    """The puzzle whose clues are those of a full grid of 0s and 1s."""
    rows = grids.as_list(picture, "a picture")
    first = rows[0] if rows else []
    width = len("".join(first.split()) if isinstance(first, str) else grids.as_list(first, "a row"))
    check_size(len(rows), width)
    cells = read_cells(rows, len(rows), width)
    if max(cells) > 1:
        raise InvalidPuzzle(f"{grids.name(cells.index(max(cells)), width)} of the picture is blank")
    return pack_picture(cells, width)
