"""A puzzle, and a position in it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self

from attrs import frozen

import seedcore
from seedcore import Hint
from seedcore.grid import orientations
from seedcore.results import Cell
from seedcore.svg import Drawing
from seedpuzzles.twenty48 import _engine, draw, formats
from seedpuzzles.twenty48.tiles import (
    SIDE,
    Tiles,
    read_goal,
    read_move,
    read_seed,
    read_tiles,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_MOVES = frozenset(_engine.MOVES)
_assign = object.__setattr__


def _to_numpy(tiles: Tiles) -> "NDArray[np.int32]":
    import numpy as np

    return np.array(tiles, np.int32)


@frozen(repr=False, init=False)
class Puzzle(seedcore.Puzzle):
    """The tiles at the start, the seed of the spawns, and the tile that wins."""

    game = "2048"
    _state: ClassVar["State"]

    tiles: Tiles
    """Rows of numbers, with 0 for an empty cell."""
    seed: str | None
    """What decides the spawns. Boards without one share a fixed stream."""
    goal: int
    """Unless it is given, 2048, or twice the largest tile if that is more."""

    def __init__(
        self, tiles: object, seed: str | int | None = None, goal: int | None = None, **origin: Any
    ) -> None:
        rows = read_tiles(tiles)
        if not any(map(any, rows)):
            raise seedcore.InvalidPuzzle("the board has no tile")
        fields = rows, read_seed(seed), read_goal(rows, goal)
        self.__attrs_init__(*fields, **origin)

    @classmethod
    def _generated(cls, tiles: Tiles, goal: int, puzzle_id: str) -> Self:
        """The opening of an id, which is also its seed and needs no reading."""
        puzzle = object.__new__(cls)
        puzzle.__attrs_init__(tiles, puzzle_id, goal, id=puzzle_id)
        return puzzle

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return SIDE, SIDE

    def board(self) -> dict[str, Any]:
        """The tiles, the goal and the seed."""
        return {"tiles": list(map(list, self.tiles)), "goal": self.goal, "seed": self.seed}

    def to_text(self) -> str:
        """The goal and the seed, then the rows. Show a player a state's text, which has no seed."""
        return formats.to_text(self.tiles, goal=self.goal, seed=self.seed)

    def to_line(self) -> str:
        """The rows between slashes, the goal and the seed."""
        return formats.to_line(self.tiles, goal=self.goal, seed=self.seed)

    def to_numpy(self) -> "NDArray[np.int32]":
        """The tiles as a 4x4 array."""
        return _to_numpy(self.tiles)

    def _picture(self) -> Drawing:
        return draw.picture(self.tiles, self.goal, 0)

    def _orientations(self) -> Iterator[bytes]:
        ranks = bytes(tile.bit_length() for row in self.tiles for tile in row)
        rest = f"{self.goal} {self.seed or ''}".encode()
        # A seed's spawns do not turn with the board. Without one, it is a bare position.
        if self.seed is not None:
            return iter([ranks + rest])
        return (cells + rest for _, cells in orientations(ranks, SIDE))


def _without_history(cls: type, fields: list[Any]) -> list[Any]:
    return [field for field in fields if field.name != "history"]


@frozen(repr=False, init=False, field_transformer=_without_history)
class State(seedcore.State[Puzzle]):
    """A position. Play may go on after the goal, and the game stays won."""

    # The tiles, the score, the last spawn and the moves' initials. A game has thousands of moves,
    # and separate frozen fields and a tuple of names would be most of the cost of each.
    _now: tuple[Tiles, int, Cell | None, str]

    def __init__(self, puzzle: Puzzle, now: tuple[Tiles, int, Cell | None, str]) -> None:
        _assign(self, "puzzle", puzzle)
        _assign(self, "_now", now)

    @property
    def tiles(self) -> Tiles:
        """The tiles as they are now."""
        return self._now[0]

    @property
    def score(self) -> int:
        """The sum of the tiles that merges have made."""
        return self._now[1]

    @property
    def spawned(self) -> Cell | None:
        """Where the last move's new tile appeared."""
        return self._now[2]

    @property
    def history(self) -> tuple[str, ...]:
        """The moves that lead here from the start, in their standard spelling."""
        return _engine.spell_out(self._now[3])

    def _moves_since(self, before: Self) -> tuple[str, ...]:
        return _engine.spell_out(self._now[3][before.revealed :])

    def play(self, move: str) -> Self:
        """The position after ``left``, ``right``, ``up`` or ``down``, and its spawn."""
        name = move if type(move) is str and move in _MOVES else read_move(move)
        tiles, score, _, initials = self._now
        tiles, points, spawned = _engine.play(tiles, self.puzzle.seed or "", name)
        return type(self)(self.puzzle, (tiles, score + points, spawned, initials + name[0]))

    def legal_moves(self) -> list[str]:
        """The moves that shift or merge a tile."""
        return _engine.legal_moves(self.tiles)

    @property
    def largest(self) -> int:
        """The largest tile."""
        return max(map(max, self.tiles))

    @property
    def solved(self) -> bool:
        """Whether a tile has reached the goal."""
        return self.largest >= self.puzzle.goal

    @property
    def lost(self) -> bool:
        """Whether nothing can move, short of the goal."""
        return not (self.solved or self.legal_moves())

    @property
    def revealed(self) -> int:
        """How many spawns have been seen: one a move."""
        return len(self._now[3])

    def _visible(self) -> dict[str, Any]:
        return {
            "tiles": list(map(list, self.tiles)),
            "goal": self.puzzle.goal,
            "score": self.score,
            "spawned": self.spawned and list(self.spawned),
            "played": self.revealed,
        }

    def to_text(self) -> str:
        """The goal and the score, then the rows."""
        return formats.to_text(self.tiles, goal=self.puzzle.goal, score=self.score)

    def to_numpy(self) -> "NDArray[np.int32]":
        """The tiles as a 4x4 array."""
        return _to_numpy(self.tiles)

    def _picture(self, hint: Hint | None) -> Drawing:
        """The position, with a hint's direction and merges if given."""
        return draw.picture(self.tiles, self.puzzle.goal, self.score, hint)
