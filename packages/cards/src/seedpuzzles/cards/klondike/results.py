"""What Klondike adds to the shared results."""

from typing import Any

from attrs import field, frozen

import seedcore
from seedpuzzles.cards import _engine


@frozen
class Grade(seedcore.Grade):
    """How often plain play wins a deal. The score is the number of its games that it loses.

    ``techniques`` counts the moves of one game of plain play that overlooks nothing.
    """

    plain_wins: int = field(kw_only=True)
    """How many of its 32 games plain play wins."""

    def to_dict(self, *, steps: bool = True) -> dict[str, Any]:
        """The grade as JSON data."""
        return super().to_dict(steps=steps) | {"plain_wins": self.plain_wins}

    def __str__(self) -> str:
        games = _engine.KLONDIKE_PLAIN_GAMES
        return f"{self.level}: plain play wins {self.plain_wins} of {games} games"
