"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from attrs import evolve, field, frozen

from seedcore.arguments import flag
from seedcore.errors import Unsupported
from seedcore.grid import Engine, GridPuzzle, GridState, Sheet, orientations
from seedcore.grid.fields.groups import renumbered
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.starbattle import _engine, draw
from seedpuzzles.starbattle.formats import links
from seedpuzzles.starbattle.pieces import in_pieces


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Star Battle."""

    game: ClassVar[str] = "starbattle"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.starbattle")

    _colours: bool | None = field(default=None, kw_only=True, eq=False)
    """What ``with_colours`` chose."""

    @property
    def size(self) -> int:
        """The number of rows, of columns and of regions."""
        return self.shape[0]

    @property
    def stars(self) -> int:
        """How many stars each row, column and region takes."""
        return self._field("stars")[0]

    @property
    def regions(self) -> list[str]:
        """The rows, with a letter for each cell's region. Letters start in reading order."""
        rows: list[str] = self.board()["regions"]
        return rows

    def with_colours(self, colours: bool = True) -> Self:
        """The same puzzle, whose pictures show the regions in colours, or do not.

        So do those of its states and its solution. Unless this says otherwise, a puzzle has colours
        if a region is in pieces, or if it has one star a house and an id of edition 2 or later.
        """
        return evolve(self, colours=flag("colours", colours))

    def to_puzzlink(self) -> str:
        """A puzz.link URL. That holds only the borders, so a region in pieces is refused."""
        if split := in_pieces(self.regions):
            raise Unsupported(
                f"region {split[0]} is in pieces, which a puzz.link URL cannot hold; "
                "use text or JSON"
            )
        return links.write(self.size, self.stars, self._field("regions"))

    def to_line(self) -> str:
        """The puzz.link URL, or JSON if a region is in pieces."""
        return super().to_line() if in_pieces(self.regions) else self.to_puzzlink()

    def _text(self, cells: bytes) -> str:
        return draw.text(self.stars, self.regions, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        usual = (self.stars == 1 and (self.edition or 1) > 1) or bool(in_pieces(self.regions))
        coloured = usual if self._colours is None else self._colours
        return draw.picture(self.stars, self.regions, cells, hint, coloured=coloured)

    def _upright(self) -> bytes:
        # Blocks are laid from the first open cell, so their proofs differ in a mirror.
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        for _, regions in orientations(self._field("regions"), self.size):
            yield bytes([self.size, self.stars]) + renumbered(regions)


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Star Battle with a player's stars and crosses."""
