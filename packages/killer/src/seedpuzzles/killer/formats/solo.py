"""Game ids of Solo, of Simon Tatham's puzzles: ``3x3k:givens,walls,sums``."""

import re
from collections.abc import Iterator, Sequence

from seedcore import InvalidPuzzle, Unsupported
from seedcore.notations import solo, tatham
from seedpuzzles.killer.cages import Box, Cage, grouped, pack, pieces, size_of, with_sums
from seedpuzzles.killer.formats import givens

_ID = re.compile(r"(?<![\w.])(\d{1,2})x(\d{1,2})([a-z][a-z0-9]{0,15})([:#])([\w,]+)", re.ASCII)


def find(text: str) -> Iterator[bytes]:
    """Each game id in a line."""
    game_ids = _ID.findall(tatham.id_text(text, "Solo").lower())
    for rows, columns, options, separator, description in game_ids:
        if "k" not in options:
            raise InvalidPuzzle("the game id has no cages: it is a plain Sudoku")
        tatham.refuse_solo_rules(options, "Killer Sudoku", own="k")
        tatham.refuse_seed(separator, "Solo")
        yield _read((int(rows), int(columns)), description.split(","))


def _read(box: Box, parts: list[str]) -> bytes:
    size = size_of(box)
    if len(parts) < 3:
        raise InvalidPuzzle("the game id is cut short: it needs a grid, walls and sums")
    digits = tatham.read_grid(parts[0], size**2)
    groups = grouped(solo.read_walls(parts[1], size))
    cages = with_sums(groups, tatham.read_grid(parts[2], size**2), size)
    return pack(box, givens.to_cages(box, cages, {at: n for at, n in enumerate(digits) if n}))


def write(box: Box, cages: Sequence[Cage]) -> str:
    """A game id."""
    size = size_of(box)
    if sum(len(cells) for _, cells in cages) < size**2 or len(pieces(cages, size)) > len(cages):
        raise Unsupported("Solo needs every cell in a cage, and cages that are joined by sides")
    cages, digits = givens.from_cages(box, cages)
    head_of = {cell: cells[0] for _, cells in cages for cell in cells}
    sums = {cells[0]: total for total, cells in cages}
    parts = (
        tatham.write_grid(map(digits.get, range(size**2))),
        solo.write_walls([head_of[cell] for cell in range(size**2)], "cages"),
        tatham.write_grid(map(sums.get, range(size**2))),
    )
    return f"{box[0]}x{box[1]}k:{','.join(parts)}"
