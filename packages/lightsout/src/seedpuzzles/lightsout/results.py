"""What Lights Out adds to the shared results."""

from typing import Any

from attrs import field, frozen

from seedcore import Route
from seedpuzzles.lightsout.rows import Rows


@frozen
class Solution(Route):
    """Presses that put out every light. They are in reading order, but any order will do."""

    presses: Rows = field(kw_only=True)
    """The board with ``1`` for each cell to press."""

    def to_dict(self) -> dict[str, Any]:
        """The solution as JSON data."""
        return super().to_dict() | {"presses": list(self.presses)}

    def to_text(self) -> str:
        """The presses, and their number as a comment."""
        count = len(self.moves)
        note = f"par {count}" if self.optimal else f"{count} in all, not proved the fewest"
        return f"{self.to_line()}\n# {note}"
