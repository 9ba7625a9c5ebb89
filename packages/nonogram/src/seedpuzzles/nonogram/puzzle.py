"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore import InvalidPuzzle
from seedcore.grid import Engine, GridPuzzle, GridState, Sheet, to_rows
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.nonogram import _engine, draw
from seedpuzzles.nonogram.clues import Clues, pack
from seedpuzzles.nonogram.formats import boxed, codes, lists, webpbn

EMOJI = "emoji"


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A nonogram: the lengths of the blocks of filled cells in each row and column."""

    game: ClassVar[str] = "nonogram"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.nonogram")

    @property
    def rows(self) -> list[list[int]]:
        """Each row's clue, from the left. A blank row's is empty."""
        return list(map(list, self._clues.rows))

    @property
    def columns(self) -> list[list[int]]:
        """Each column's clue, from the top."""
        return list(map(list, self._clues.columns))

    @property
    def givens(self) -> list[str]:
        """The rows of given cells: ``1``, ``0``, or ``.`` where nothing is given."""
        return to_rows(self._cells, self.shape[1])

    @property
    def name(self) -> str | None:
        """What an emoji shows. It gives the picture away, so it is in no view and no drawing."""
        spec = self._spec()
        if spec is None or spec.variant != EMOJI:
            return None
        name, packed = _engine.pick_emoji(spec.edition, spec.level, str(spec))
        if packed != self._packed:
            raise InvalidPuzzle(f"the board is not that of its id, {spec}")
        return name

    @property
    def _clues(self) -> Clues:
        return Clues.unpack(self._packed)

    def to_line(self) -> str:
        """A Tatham id."""
        return self.to_tatham()

    def to_tatham(self) -> str:
        """A game id for Pattern, of Simon Tatham's puzzles."""
        return codes.write_tatham(self._clues)

    def to_puzzlink(self) -> str:
        """A puzz.link URL. It cannot hold given cells."""
        return codes.write_puzzlink(self._clues)

    def to_non(self) -> str:
        """The text of a ``.non`` file, without the goal. It cannot hold given cells."""
        return lists.write_non(self._clues)

    def to_xml(self) -> str:
        """A webpbn XML document, without the goal. It cannot hold given cells."""
        return webpbn.write(self._clues)

    def _text(self, cells: bytes) -> str:
        return boxed.write(self._clues, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self._clues, cells, hint)

    def _orientations(self) -> Iterator[bytes]:
        for upright in (self._clues, self._clues.transposed()):
            for clues in (upright, upright.upside_down()):
                yield pack(*clues)
                yield pack(*clues.half_turned())


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A nonogram with a player's filled cells and crosses."""
