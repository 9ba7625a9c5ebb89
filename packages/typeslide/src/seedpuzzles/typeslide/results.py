"""What ``solve`` and ``check`` return."""

from typing import Any

from attrs import field, frozen

import seedcore
from seedcore import Route


@frozen
class Solution(Route):
    """A shortest route to rows of common words. Its length is par."""

    words: tuple[str, ...] = field(kw_only=True)
    """The rows at its end."""

    def to_dict(self) -> dict[str, Any]:
        """The route as JSON data."""
        return super().to_dict() | {"par": len(self.moves), "words": list(self.words)}

    def to_text(self) -> str:
        """The moves, and their words as a comment."""
        return f"{self.to_line()}\n# par {len(self.moves)}: {' '.join(self.words)}"


@frozen(kw_only=True)
class Check(seedcore.Check):
    """What the rules say of some moves, and how a win compares with par."""

    played: int
    """How many moves were played."""
    words: tuple[str, ...] = ()
    """The winning rows."""
    par: int | None = None
    """None unless the moves win, or if no route to common words is found within the budget."""

    @property
    def under_par(self) -> bool:
        """Whether the moves win in fewer than par, which takes a rare word."""
        return self.par is not None and self.played < self.par

    def to_dict(self) -> dict[str, Any]:
        """The verdict as JSON data."""
        score = {"played": self.played, "par": self.par, "under_par": self.under_par}
        return super().to_dict() | score | {"words": list(self.words)}

    def __str__(self) -> str:
        if not self.solved:
            return super().__str__()
        if self.par is None:
            standing = "par unknown"
        elif gap := self.played - self.par:
            standing = f"{abs(gap)} {'under' if gap < 0 else 'over'} par"
        else:
            standing = "at par"
        moves = f"{self.played} move{'s' * (self.played != 1)}"
        return f"solved in {moves}, {standing}: {' '.join(self.words)}"
