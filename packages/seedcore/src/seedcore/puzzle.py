"""The bases of every game's puzzle and state."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import date
from itertools import takewhile
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from attrs import field, frozen

from seedcore import svg
from seedcore.history import Longer, Slot, joined, links
from seedcore.ids import ID_PATTERN, PuzzleId
from seedcore.pictured import Shown, to_hint
from seedcore.results import Hint, Mark
from seedcore.themes import Theme

__all__ = ["FORMAT", "Puzzle", "State"]

FORMAT = 1
"""The version of the JSON that puzzles and states write, unless their board needs a later one."""


@frozen(repr=False)
class Puzzle(ABC):
    """A puzzle. Two are equal if their boards are, wherever they came from."""

    game: ClassVar[str]
    _newest_format: ClassVar[int] = FORMAT
    """The highest ``format`` that the game reads."""
    _state: ClassVar["State[Self]"]
    """Has no value. A game narrows its type, which is then that of ``attempt.state``."""

    id: str | None = field(default=None, kw_only=True, eq=False)
    """What ``seedcore.replay`` makes this puzzle from; None if it was read or made by hand."""
    _secret_day: date | None = field(default=None, kw_only=True, eq=False)

    @abstractmethod
    def board(self) -> dict[str, Any]:
        """All that is needed to play, as JSON data, and no solution."""

    @abstractmethod
    def to_text(self) -> str:
        """A board for people, which ``parse`` reads too."""

    def _picture(self) -> svg.Drawing:
        """The puzzle as a drawing, from which ``to_svg`` makes each theme."""
        raise NotImplementedError(f"{type(self).__name__} needs _picture or to_svg")

    def to_svg(self, *, coordinates: bool = False, theme: Theme = "light") -> str:
        """The puzzle as an SVG image, with the labels that moves use if ``coordinates``.

        A theme is ``light``, ``dark``, ``print`` or a mapping of colours.
        """
        return self._picture().to_svg(coordinates=coordinates, theme=theme)

    @abstractmethod
    def _orientations(self) -> Iterable[bytes]:
        """The board as bytes, in each rotation and reflection that is the same puzzle."""

    @property
    def _format(self) -> int:
        """The oldest version of JSON whose readers know every key of this board."""
        return FORMAT

    def _spec(self) -> PuzzleId | None:
        return None if self.id is None else PuzzleId.parse(self.id)

    @property
    def code(self) -> str | None:
        """The code that the puzzle was made from."""
        return spec.code if (spec := self._spec()) else None

    @property
    def day(self) -> date | None:
        """The day whose daily this is."""
        return self._secret_day or (spec.day if (spec := self._spec()) else None)

    @property
    def level(self) -> str | None:
        """The level that was asked for. For a puzzle without an id, ask ``grade``."""
        return spec.level if (spec := self._spec()) else None

    @property
    def variant(self) -> str | None:
        """The variant that was asked for."""
        return spec.variant if (spec := self._spec()) else None

    @property
    def edition(self) -> int | None:
        """The edition that made the puzzle, whose ladder grades it and gives its hints."""
        match = None if self.id is None else ID_PATTERN.fullmatch(self.id)
        return int(match[4]) if match else None

    def canonical_key(self) -> str:
        """32 hex digits that are equal for the rotations and reflections of one puzzle."""
        data = f"{self.game}\n".encode() + min(self._orientations())
        return hashlib.sha256(data).hexdigest()[:32]

    def to_dict(self) -> dict[str, Any]:
        """The puzzle as JSON data. It has no solution, but it has what is hidden from a player."""
        data = {"format": self._format, "game": self.game, "id": self.id, "board": self.board()}
        if self._secret_day:
            data["day"] = str(self._secret_day)
        return data

    def to_line(self) -> str:
        """One line that ``parse`` reads: the game's usual one-line form, or else JSON."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    def to_png(self, *, width: int | None = None, **options: Any) -> bytes:
        """What ``to_svg`` draws with these options, as a PNG image. Needs the ``png`` extra."""
        return svg.to_png(self.to_svg(**options), width=width)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<{self.game} puzzle {self.id or self.to_line()}>"

    def _repr_svg_(self) -> str:
        return self.to_svg()


P_co = TypeVar("P_co", bound=Puzzle, covariant=True)


@frozen(repr=False)
class State(ABC, Generic[P_co]):
    """A position in a game. It never changes: ``play`` gives the next one."""

    puzzle: P_co
    history: tuple[str, ...]
    """The moves that lead here from the start, in their standard spelling."""

    @abstractmethod
    def play(self, move: str) -> Self:
        """The position after a move. Raises ``IllegalMove``, naming the rule."""

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """The moves that ``play`` accepts and that change the position."""

    @property
    @abstractmethod
    def solved(self) -> bool:
        """Whether the game is won."""

    @property
    def lost(self) -> bool:
        """Whether the game is over and not won."""
        return False

    @property
    def revealed(self) -> int:
        """How many hidden things the moves have shown. Games that hide any override this."""
        return 0

    @abstractmethod
    def _visible(self) -> dict[str, Any]:
        """The game's own part of ``view``."""

    @abstractmethod
    def to_text(self) -> str:
        """What the player sees, as text."""

    def _picture(self, hint: Hint | None) -> svg.Drawing:
        """What the player sees, with a hint. A frame comes as the one step of a hint."""
        raise NotImplementedError(f"{type(self).__name__} needs _picture or to_svg")

    def to_svg(
        self,
        *,
        hint: Shown | None = None,
        candidates: bool | Iterable[Mark] | None = False,
        removed: Iterable[str] | str = (),
        coordinates: bool = False,
        theme: Theme = "light",
    ) -> str:
        """What the player sees, as an SVG image, with a hint, a lesson or a frame if given.

        ``coordinates`` adds the labels that moves use. A theme is ``light``, ``dark``, ``print`` or
        a mapping of colours. Only games with candidates use ``candidates`` and ``removed``.
        """
        return self._picture(to_hint(hint)).to_svg(coordinates=coordinates, theme=theme)

    def _svg_with_notes(self, notes: Iterable[str], hint: Shown | None, **options: Any) -> str:
        """The picture with moves pencilled in, in games that have a way to draw them."""
        return self.to_svg(hint=hint, **options)

    def _history_with(self, moves: Iterable[str]) -> tuple[str, ...]:
        """The ``history`` to give the next state. It is made without copying this one."""
        return cast("tuple[str, ...]", Longer(_HISTORY.kept(self), tuple(moves)))

    def _moves_since(self, before: Self) -> tuple[str, ...]:
        """The moves that lead here from an earlier state, without reading either history."""
        start = _HISTORY.kept(before)
        newer = list(takewhile(lambda link: link is not start, links(_HISTORY.kept(self))))
        is_shared = all(isinstance(link, Longer) for link in newer)
        return joined(newer) if is_shared else self.history[len(before.history) :]

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several moves."""
        state = self
        for move in moves:
            state = state.play(move)
        return state

    def view(self) -> dict[str, Any]:
        """What the player may see, as JSON data: no id, and nothing hidden."""
        common = {"game": self.puzzle.game, "solved": self.solved, "lost": self.lost}
        return {"format": self.puzzle._format} | common | self._visible()

    def to_dict(self) -> dict[str, Any]:
        """The puzzle and the history as JSON data, which the game's ``restore`` reads."""
        return self.puzzle.to_dict() | {"history": list(self.history)}

    def to_png(
        self, *, hint: Shown | None = None, width: int | None = None, **options: Any
    ) -> bytes:
        """What ``to_svg`` draws with these options, as a PNG image. Needs the ``png`` extra."""
        return svg.to_png(self.to_svg(hint=hint, **options), width=width)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<{self.puzzle.game} state after {len(self.history)} moves>"

    def _repr_svg_(self) -> str:
        return self.to_svg()


_HISTORY = Slot(vars(State)["history"])
setattr(State, "history", _HISTORY)  # noqa: B010  To a type checker it stays a field.
