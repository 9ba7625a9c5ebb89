"""The numbers of the model of effort. The engine's ``effort.rs`` describes the model itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from seedcore.grid.cells import EMPTY
from seedcore.grid.puzzle import GridPuzzle


@dataclass(frozen=True)
class EffortModel:
    """How fast each technique is noticed. The defaults were fitted to players' times in Sudoku."""

    by_tier: tuple[int, ...] = (120, 60, 30, 15, 8)
    """The rates, from tier 1. The last also serves the tiers above it."""
    by_technique: Mapping[str, int] = field(default_factory=dict)
    """The rates of techniques that are easier or harder to see than their tier."""
    contradiction: int = 4
    """It is low because the model then finds every contradiction on offer, and a person one."""
    guess: int = 2
    in_box: int = 2
    """A step within a box is this many times as easy to see as one in a line."""
    entry: int = 50
    """What writing one value costs, in the units of the search."""
    second: int = 16
    """Those units in a second."""

    def effort(
        self, puzzle: GridPuzzle, edition: int, tiers: Mapping[str, int], budget: int
    ) -> int:
        """The time that searching and writing take, with an edition's techniques and tiers."""
        own = {"contradiction": self.contradiction, "guess": self.guess, **self.by_technique}
        rates = [own.get(name) or self.by_tier[:tier][-1] for name, tier in tiers.items()]
        search = puzzle._engine.search_time(puzzle._upright(), edition, rates, self.in_box, budget)
        return (search + self.entry * puzzle._places.start.count(EMPTY)) // self.second
