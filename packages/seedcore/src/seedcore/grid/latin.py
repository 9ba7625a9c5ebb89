"""The bases of puzzles whose rows and columns hold each value once."""

from attrs import frozen

from seedcore.grid.puzzle import GridPuzzle


@frozen(repr=False)
class LatinPuzzle(GridPuzzle):
    """A square of the values from 1 to its size."""

    @property
    def size(self) -> int:
        """The number of rows, of columns and of values."""
        return self.shape[0]


@frozen(repr=False)
class BoxedPuzzle(LatinPuzzle):
    """A Latin square whose form has boxes."""

    @property
    def box(self) -> tuple[int, int]:
        """A box's rows and columns."""
        return self._packed[0], self._packed[1]
