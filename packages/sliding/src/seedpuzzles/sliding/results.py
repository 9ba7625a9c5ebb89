"""What the sliding puzzle adds to the shared results."""

from typing import Any

from attrs import field, frozen

from seedcore import Route


@frozen
class Solution(Route):
    """The tiles to slide. ``optimal`` says whether it is proved that no route is shorter."""

    nodes: int = field(kw_only=True, eq=False)
    """How many positions the search generated, in all its rounds. A budget counts the same."""

    def to_dict(self) -> dict[str, Any]:
        """The route as JSON data."""
        return super().to_dict() | {"nodes": self.nodes}

    def to_text(self) -> str:
        """The moves, then a comment that says whether they are the fewest."""
        count = f"{len(self.moves)} move{'s' * (len(self.moves) != 1)}"
        verdict = "the fewest" if self.optimal else "not proved to be the fewest"
        return f"{self.to_line()}\n# {count}, {verdict}".lstrip()
