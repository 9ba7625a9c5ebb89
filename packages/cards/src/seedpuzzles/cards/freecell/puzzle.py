"""A FreeCell deal, and a game in progress."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Self

from attrs import evolve, field, frozen

import seedcore
from seedcore import Hint, InvalidPuzzle
from seedcore.arguments import whole_number
from seedcore.errors import UnreadableMove, quoted
from seedcore.svg import Drawing
from seedpuzzles.cards import _engine
from seedpuzzles.cards.freecell import draw
from seedpuzzles.cards.freecell.layout import Layout
from seedpuzzles.cards.results import Label

LAST_DEAL = 2**31 - 1
DEFAULT_BUDGET = 1_000_000


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """A deal, or a position from the middle of a game."""

    game = "freecell"
    _state: ClassVar["State"]

    _board: bytes
    number: int | None = field(default=None, kw_only=True, eq=False)
    """Microsoft's number for it, if it came from ``deal`` or a seed."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self._board, bytes):
            raise InvalidPuzzle("make a FreeCell puzzle with deal, parse or from_dict")
        _engine.freecell_validate(self._board)

    @classmethod
    def _dealt(cls, number: object, puzzle_id: str | None = None) -> Self:
        number = whole_number("a deal's number", number, 1, LAST_DEAL, InvalidPuzzle)
        return cls(_engine.freecell_deal(number), number=number, id=puzzle_id)

    @property
    def _layout(self) -> Layout:
        return Layout.unpack(self._board)

    @property
    def columns(self) -> tuple[tuple[str, ...], ...]:
        """The eight columns, each with its buried card first."""
        return self._layout.columns

    @property
    def label(self) -> Label:
        """``winnable`` if the solver wins it now, and the rules replay that win.

        Nothing is taken on trust from an id.
        """
        board = self._board
        for move in _engine.freecell_solve(board, DEFAULT_BUDGET)[1]:
            board, _ = _engine.freecell_play(board, move)
        return "not guaranteed" if Layout.unpack(board).in_play() else "winnable"

    def board(self) -> dict[str, Any]:
        """The columns, and the cells and foundations if they hold any card."""
        data = self._layout.to_dict()
        if not any(data["cells"]):
            del data["cells"]
        if not any(data["foundations"].values()):
            del data["foundations"]
        return data

    def to_text(self) -> str:
        """An fc-solve board: a column a line, buried card first."""
        return "\n".join(self._layout.to_lines())

    def to_line(self) -> str:
        """The lines of ``to_text``, with slashes between them."""
        return " / ".join(self._layout.to_lines())

    def _picture(self) -> Drawing:
        """The table."""
        return draw.picture(self._layout)

    def _orientations(self) -> Iterator[bytes]:
        """The order of the columns and of the cells makes no difference."""
        columns, cells = self._layout
        yield Layout(tuple(sorted(columns)), tuple(sorted(cells, key=str))).pack()


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position. No card moves by itself: each goes home by a move such as ``3h``."""

    _board: bytes

    def play(self, move: str) -> Self:
        """The position after a move in standard notation: ``26``, ``3a``, ``ah`` or ``26v4``."""
        return self.play_all([move])

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several moves."""
        board, played = self._board, []
        for move in moves:
            if not (isinstance(move, str) and move.isascii() and _engine.freecell_is_move(move)):
                raise UnreadableMove(
                    f"{quoted(move)} is not a move: write where from and where to, of the columns "
                    "1 to 8, the cells a to d and h for home, as in 26, 3a, ah or 26v4"
                )
            board, spelling = _engine.freecell_play(board, move)
            played.append(spelling)
        return evolve(self, history=self._history_with(played), board=board)

    def legal_moves(self) -> list[str]:
        """Every legal move, from the columns first and then from the cells."""
        return list(_engine.freecell_legal_moves(self._board))

    @property
    def _layout(self) -> Layout:
        return Layout.unpack(self._board)

    @property
    def columns(self) -> tuple[tuple[str, ...], ...]:
        """The eight columns, each with its buried card first."""
        return self._layout.columns

    @property
    def cells(self) -> tuple[str | None, ...]:
        """The cards in the cells a to d, with None for a free one."""
        return self._layout.cells

    @property
    def foundations(self) -> dict[str, int]:
        """Each suit's highest rank at home, from 0 to 13."""
        return self._layout.foundations()

    @property
    def solved(self) -> bool:
        """Whether every card is home."""
        return not self._layout.in_play()

    @property
    def lost(self) -> bool:
        """Whether no move is left. ``winnability`` sees a loss sooner."""
        return not (self.solved or self.legal_moves())

    def _visible(self) -> dict[str, Any]:
        return self._layout.to_dict()

    def to_text(self) -> str:
        """An fc-solve board, which ``parse`` reads."""
        return "\n".join(self._layout.to_lines())

    def _picture(self, hint: Hint | None) -> Drawing:
        """The table, with a hint's cards and their destination."""
        return draw.picture(self._layout, hint.cells if hint else ())
