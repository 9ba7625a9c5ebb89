"""A puzzle's rotations and reflections, each in one standard spelling."""

from collections.abc import Iterator, Sequence

from seedcore.grid import orientations
from seedcore.grid.fields.groups import renumbered
from seedpuzzles.variantsudoku import field
from seedpuzzles.variantsudoku.kinds import KINDS, Constraint
from seedpuzzles.variantsudoku.parts import Parts


def _merged(parts: Parts) -> list[Constraint]:
    """The constraints, with all the odd cells in one, and all the even cells in another."""
    found = [one for one in parts.constraints if not one.is_per_cell]
    for kind in (kind for kind in KINDS if kind.is_per_cell):
        if cells := {cell for one in parts.constraints if type(one) is kind for cell in one.cells}:
            found.append(kind(parts.size, tuple(cells)))
    return found


def _moved(constraint: Constraint, places: Sequence[int]) -> Constraint:
    cells = constraint.ordered(tuple(places[cell] for cell in constraint.cells))
    return type(constraint)(constraint.size, cells, constraint.sum)


def images(parts: Parts) -> Iterator[Parts]:
    """All eight. None depends on how the puzzle lists its constraints."""
    size, constraints = parts.size, _merged(parts)
    for _, order in orientations(bytes(range(size**2)), size):
        places = sorted(range(size**2), key=order.__getitem__)
        moved = {_moved(one, places) for one in constraints}
        yield Parts(
            size,
            bytearray(parts.givens[cell] for cell in order),
            renumbered(parts.regions[cell] for cell in order),
            sorted(moved, key=lambda one: field.to_bytes([one])),
        )


def key(parts: Parts) -> bytes:
    """Bytes that differ if the parts do. Unlike a packed puzzle's, their layout is fixed."""
    return bytes([parts.size, *parts.givens, *parts.regions]) + field.to_bytes(parts.constraints)
