"""A puzzle, and a position in it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from attrs import evolve, field, frozen

import seedcore
from seedcore import Hint
from seedcore.errors import IllegalMove, UnreadableMove, quoted
from seedcore.reading.rows import number
from seedcore.svg import Drawing
from seedpuzzles.sliding import _engine, draw
from seedpuzzles.sliding.tiles import Tiles, pack, square, unpack

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def _to_numpy(tiles: Tiles) -> "NDArray[np.int8]":
    import numpy as np

    return np.array(tiles, np.int8)


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """A square of numbered tiles, to be slid into reading order with the blank last."""

    game = "sliding"
    _state: ClassVar["State"]

    tiles: Tiles = field(converter=square)
    """The rows, with 0 for the blank."""

    @property
    def size(self) -> int:
        """How many rows there are, and columns."""
        return len(self.tiles)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self.size, self.size

    @property
    def solvable(self) -> bool:
        """Whether the goal can be reached, which is so for half of all arrangements."""
        return _engine.solvable(pack(self.tiles))

    def board(self) -> dict[str, Any]:
        """The rows, under ``tiles``."""
        return {"tiles": [list(row) for row in self.tiles]}

    def to_text(self) -> str:
        """Numbers in columns, with a dot for the blank."""
        return draw.text(self.tiles)

    def to_line(self) -> str:
        """The numbers in reading order, with 0 for the blank."""
        return " ".join(map(str, pack(self.tiles)))

    def to_numpy(self) -> "NDArray[np.int8]":
        """The tiles as an array, with 0 for the blank."""
        return _to_numpy(self.tiles)

    def _picture(self) -> Drawing:
        return draw.picture(self.tiles, None)

    def _orientations(self) -> Iterable[bytes]:
        # Only the mirror in the main diagonal keeps the blank's home in its corner.
        return pack(self.tiles), _engine.mirrored(pack(self.tiles))


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position. Tiles still slide after a win."""

    tiles: Tiles
    """The rows, with 0 for the blank."""

    def play(self, move: str | int) -> Self:
        """The position after a tile slides into the blank.

        A move is the tile's number, or the way that it slides: ``up``, ``down``, ``left`` or
        ``right``. The history holds the number.
        """
        return self.play_all([move])

    def play_all(self, moves: Iterable[str | int]) -> Self:
        """The position after several moves."""
        cells, played = pack(self.tiles), []
        for move in moves:
            tile = _tile(cells, move)
            cells = _engine.play(cells, tile)
            played.append(str(tile))
        return evolve(self, history=self._history_with(played), tiles=unpack(cells))

    def legal_moves(self) -> list[str]:
        """The numbers of the tiles next to the blank."""
        return [str(tile) for tile in _engine.movable(pack(self.tiles)) if tile]

    @property
    def solved(self) -> bool:
        """Whether every tile is home."""
        return _engine.solved(pack(self.tiles))

    def _visible(self) -> dict[str, Any]:
        return {"tiles": [list(row) for row in self.tiles], "played": len(self.history)}

    def to_text(self) -> str:
        """Numbers in columns, with a dot for the blank."""
        return draw.text(self.tiles)

    def to_numpy(self) -> "NDArray[np.int8]":
        """The tiles as an array, with 0 for the blank."""
        return _to_numpy(self.tiles)

    def _picture(self, hint: Hint | None) -> Drawing:
        """The position, with a hint's tile and direction if given."""
        return draw.picture(self.tiles, hint)


def _tile(cells: bytes, move: object) -> int:
    if isinstance(move, str) and (way := move.strip().lower()) in _engine.DIRECTIONS:
        tile = _engine.movable(cells)[_engine.DIRECTIONS.index(way)]
        if tile is None:
            raise IllegalMove(f"no tile can slide {way}")
        return tile
    tile = number(move)
    if tile is None or not 0 < tile < len(cells):
        raise UnreadableMove(
            f"{quoted(move)} is not a move: name a tile from 1 to {len(cells) - 1}, "
            "or the way that it slides: up, down, left or right"
        )
    return tile
