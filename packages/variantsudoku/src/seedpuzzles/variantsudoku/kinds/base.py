"""What every kind of constraint gives, and the bases of the usual shapes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache
from itertools import product
from typing import Any, ClassVar, Protocol, TypeAlias

from attrs import frozen

from seedcore.grid.cells import name
from seedpuzzles.variantsudoku.canvas import Canvas
from seedpuzzles.variantsudoku.geometry import Cells, names, touching

Variables: TypeAlias = Sequence[Any]


class Rules(Protocol):
    """The part of seedcore's ``Model`` in which constraints are stated. The checker has it too."""

    def different(self, variables: Variables) -> None: ...
    def less(self, lower: Any, higher: Any) -> None: ...
    def total(self, variables: Variables, total: int) -> None: ...
    def adds_up_to(self, variables: Variables, total: Any) -> None: ...
    def table(self, variables: Variables, rows: Sequence[Sequence[int]]) -> None: ...


class Layer(IntEnum):
    """The order of painting. Wide things lie under narrow ones, so that none is hidden."""

    SHADING = auto()
    THERMO = auto()
    SHAPE = auto()
    WIDE_LINE = auto()
    NARROW_LINE = auto()
    THIN_LINE = auto()
    GRID = auto()
    OUTLINE = auto()
    MARK = auto()


@frozen
class Constraint(ABC):
    """One constraint of a board. It is stated and drawn only if it has no ``fault``."""

    type: ClassVar[str]
    """Its name in a board."""
    noun: ClassVar[str]
    """Its name for a screen reader."""
    meaning: ClassVar[str]
    """What holds for its cells, for a reader who has no picture. ``{gap}`` is a whisper's."""
    aliases: ClassVar[tuple[str, ...]] = ()
    """Its other names in text."""
    has_sum: ClassVar[bool] = False
    is_per_cell: ClassVar[bool] = False
    """Whether it speaks of each cell alone, so that two of its kind may be written as one."""

    size: int
    cells: Cells
    sum: int = 0

    @abstractmethod
    def state(self, rules: Rules, grid: Variables) -> None:
        """States the rule, given the variable of each cell of the grid."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Paints it."""

    @property
    @abstractmethod
    def layer(self) -> Layer:
        """When it is painted."""

    @property
    def lengths(self) -> tuple[int, int]:
        """The fewest and the most cells that it can have."""
        return 1, self.size

    def fault(self) -> str | None:
        """What is wrong with its cells, if anything."""
        least, most = self.lengths
        if not least <= len(self.cells) <= most:
            span = most if least == most else f"from {least} to {most}"
            return f"must have {span} cells, not {len(self.cells)}"
        return next((f"has {name(cell, self.size)} twice" for cell in self._repeats()), None)

    def _repeats(self) -> Iterator[int]:
        return (cell for at, cell in enumerate(self.cells) if cell in self.cells[:at])

    def traits(self) -> set[str]:
        """The sentences of ``facts.json`` that it calls for."""
        return {self.type}

    def about(self, cell: int) -> str:
        """What a screen reader says of it in one of its cells."""
        return f"{self.noun} {names(self.cells, self.size)}"

    def ordered(self, cells: Cells) -> Cells:
        """One order of its cells, the same for all orders that mean the same."""
        return tuple(sorted(cells))

    def of(self, grid: Variables) -> list[Any]:
        """The variables of its cells."""
        return [grid[cell] for cell in self.cells]

    def to_dict(self) -> dict[str, Any]:
        """As a board lists it."""
        data: dict[str, Any] = {"type": self.type}
        if self.has_sum:
            data["sum"] = self.sum
        return data | {"cells": list(self.cells)} if self.cells else data


@cache
def pairs_where(holds: Callable[[int, int], bool], size: int) -> tuple[tuple[int, ...], ...]:
    """The pairs of digits that pass a test."""
    return tuple(pair for pair in product(range(1, size + 1), repeat=2) if holds(*pair))


@cache
def pairs_apart(least: int, most: int, size: int) -> tuple[tuple[int, ...], ...]:
    """The pairs of digits whose difference is in a range."""
    return pairs_where(lambda a, b: least <= abs(a - b) <= most, size)


class Line(Constraint):
    """A line that reads the same from either end."""

    def ordered(self, cells: Cells) -> Cells:
        return min(cells, cells[::-1])


class Mark(Constraint):
    """A mark between two neighbours."""

    layer = Layer.MARK
    lengths = (2, 2)

    @staticmethod
    @abstractmethod
    def holds(one: int, other: int) -> bool:
        """Whether two digits may stand beside it."""

    def state(self, rules: Rules, grid: Variables) -> None:
        rules.table(self.of(grid), pairs_where(self.holds, self.size))

    def fault(self) -> str | None:
        if (fault := super().fault()) or touching(self.cells, self.size):
            return fault
        return "is between {} and {}, which share no side".format(
            *names(self.cells, self.size).split()
        )

    def traits(self) -> set[str]:
        return {self.type, "marks"}

    def about(self, cell: int) -> str:
        return f"{self.noun} with {name(sum(self.cells) - cell, self.size)}"
