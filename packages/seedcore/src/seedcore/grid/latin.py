"""The bases of puzzles whose rows and columns hold each value once."""

from attrs import frozen

from seedcore.grid.puzzle import GridPuzzle


@frozen(repr=False)
class LatinPuzzle(GridPuzzle):
    """A square of the values from 1 to its size. Packed, it starts with that size."""

    @property
    def size(self) -> int:
        """The number of rows, of columns and of values."""
        return self._packed[0]

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self.size, self.size

    @property
    def values(self) -> range:
        """What a player may write into a cell."""
        return range(1, self.size + 1)


@frozen(repr=False)
class BoxedPuzzle(LatinPuzzle):
    """A Latin square with boxes. Packed, it starts with a box's rows and columns."""

    @property
    def box(self) -> tuple[int, int]:
        """A box's rows and columns."""
        return self._packed[0], self._packed[1]

    @property
    def size(self) -> int:
        """The number of rows, of columns and of digits."""
        return self._packed[0] * self._packed[1]
