"""What FreeCell adds to the shared results."""

from typing import Any

from attrs import field, frozen

import seedcore


@frozen
class Grade(seedcore.Grade):
    """How hard a deal is. ``score`` is 100 a cell, and 1 for each card above an ace or a two."""

    cells: int = field(kw_only=True)
    """The fewest free cells with which it can be won."""

    def to_dict(self, *, steps: bool = True) -> dict[str, Any]:
        """The grade as JSON data."""
        return super().to_dict(steps=steps) | {"cells": self.cells}

    def __str__(self) -> str:
        return f"{super().__str__()}: needs {self.cells} of the 4 free cells"
