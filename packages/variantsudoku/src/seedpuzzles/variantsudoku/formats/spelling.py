"""Rules that several formats spell in ways of their own, as our constraints."""

from collections.abc import Collection, Sequence

from seedcore import InvalidPuzzle
from seedcore.grid.cells import name
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.field import lacking
from seedpuzzles.variantsudoku.kinds import Distinct, Even, Odd, Renban, Whisper, whisper
from seedpuzzles.variantsudoku.parts import Parts


def add_whisper(parts: Parts, cells: Sequence[int], difference: int) -> None:
    """A line whose digits differ by as much as ours do."""
    if difference != whisper.gap(parts.size):
        raise lacking(f"whisper with a difference of {difference}")
    parts.add(Whisper, cells)


def add_renban(parts: Parts, cells: Sequence[int]) -> None:
    """A line that is drawn through a cell twice counts it once."""
    parts.add(Renban, list(dict.fromkeys(cells)))


def add_disjoint_groups(parts: Parts) -> None:
    """No digit has the same place in two boxes."""
    if not geometry.has_boxes(parts.regions):
        raise lacking("disjoint groups without boxes")
    for cells in geometry.disjoint_groups(parts.size):
        parts.add(Distinct, cells)


def add_windows(parts: Parts) -> None:
    """Windoku."""
    if geometry.box_of(parts.size)[0] == 1:
        raise InvalidPuzzle(f"a {parts.size}x{parts.size} grid has no windows")
    for cells in geometry.windows(parts.size):
        parts.add(Distinct, cells)


def add_candidates(parts: Parts, cells: Sequence[tuple[int, Collection[int]]]) -> None:
    """Cells that are limited to some digits: to one, to the odd ones or to the even ones."""
    found: dict[type[Odd | Even], list[int]] = {}
    for cell, digits in cells:
        kinds = [kind for kind in (Odd, Even) if set(digits) == set(kind.digits(parts.size))]
        if kinds:
            found.setdefault(kinds[0], []).append(cell)
        elif len(set(digits)) == 1:
            parts.give(cell, min(digits))
        elif set(digits) != set(range(1, parts.size + 1)):
            raise lacking(f"given candidates in {name(cell, parts.size)}")
    for kind, own in found.items():
        parts.add(kind, list(dict.fromkeys(own)))
