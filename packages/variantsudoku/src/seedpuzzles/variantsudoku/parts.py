"""A puzzle taken apart, as readers build it and as writers and drawings read it."""

from collections.abc import Sequence
from typing import Any, Self

from attrs import Factory, define

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import EMPTY, Form
from seedcore.grid.cells import name
from seedpuzzles.variantsudoku import _engine, field, geometry
from seedpuzzles.variantsudoku.kinds import Constraint

FORM = Form.of(_engine)


@define
class Parts:
    """A board that the engine may not have judged yet."""

    size: int
    givens: bytearray
    regions: bytes
    """Each cell's region, numbered in the order of their first cells."""
    constraints: list[Constraint] = Factory(list)

    @classmethod
    def blank(cls, size: int) -> Self:
        """An empty grid with the usual boxes. It refuses a size that there cannot be."""
        FORM.head(size, size)
        return cls(size, bytearray([EMPTY]) * size**2, geometry.boxes(size))

    @classmethod
    def of(cls, packed: bytes) -> Self:
        """The parts of a packed puzzle."""
        size, fields = packed[0], FORM.split(packed)
        constraints = field.from_bytes(fields["constraints"][2:], size)
        return cls(size, bytearray(fields["givens"]), fields["regions"], list(constraints))

    def pack(self) -> bytes:
        """The inverse of ``of``."""
        starts = range(0, self.size**2, self.size)
        board: dict[str, Any] = {
            "givens": [None if digit == EMPTY else digit for digit in self.givens],
            "regions": [list(self.regions[start : start + self.size]) for start in starts],
            "constraints": [constraint.to_dict() for constraint in self.constraints],
        }
        return FORM.pack(board, (self.size, self.size))

    def cell(self, text: object) -> int:
        """The cell of a name such as ``r3c5`` or ``R3C5``."""
        spelled = text.strip().lower() if isinstance(text, str) else ""
        digits = "123456789"[: self.size]
        if len(spelled) == 4 and spelled[::2] == "rc" and set(spelled[1::2]) <= set(digits):
            return digits.index(spelled[1]) * self.size + digits.index(spelled[3])
        raise InvalidPuzzle(f"{quoted(text)} is not a cell of a {self.size}x{self.size} grid")

    def give(self, cell: int, digit: int) -> None:
        """Writes a given."""
        if not 1 <= digit <= self.size:
            raise InvalidPuzzle(f"{name(cell, self.size)} is {digit}, not from 1 to {self.size}")
        if self.givens[cell] not in (EMPTY, digit):
            both = f"{self.givens[cell]} and {digit}"
            raise InvalidPuzzle(f"{name(cell, self.size)} is given as both {both}")
        self.givens[cell] = digit

    def add(self, kind: type[Constraint], cells: Sequence[int] = (), total: int = 0) -> None:
        """Adds a constraint."""
        self.constraints.append(kind(self.size, tuple(cells), total))
