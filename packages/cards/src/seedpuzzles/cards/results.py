"""What the card games add to the shared results."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final, Literal, TypeAlias

from attrs import asdict, field, frozen

from seedcore import BudgetExceeded, NoSolution, Route

Status: TypeAlias = Literal["winnable", "unwinnable", "unknown"]
Label: TypeAlias = Literal["winnable", "not guaranteed"]

WAY_BACK_FORMAT: Final = 1

_ANSWERS = {
    "winnable": "Yes, there is still a way to win.",
    "unwinnable": "No, there is no way to win from here.",
    "unknown": "The search ran out before it found a way to win, or ruled one out.",
}
_LOST = "the game is lost: no line of play wins from here"
_UNKNOWN = (
    "it is unknown whether the game can be won: the search used its budget without an answer; "
    "raise the budget"
)


@contextmanager
def deciding() -> Iterator[None]:
    """Puts the failures of a search for a win into a card player's words."""
    try:
        yield
    except NoSolution:
        raise NoSolution(_LOST) from None
    except BudgetExceeded:
        raise BudgetExceeded(_UNKNOWN) from None


@frozen
class Winnability:
    """Whether a position can be won by a player who knows every card."""

    status: Status
    """``unwinnable`` is a proof. ``unknown`` means that the budget ran out."""
    moves: tuple[str, ...] = field(default=(), repr=False)
    """The way to win, if there is one."""
    nodes: int = field(default=0, eq=False)
    """How much of its budget the search used."""

    def route(self) -> Route:
        """The moves as a solution. Raises ``NoSolution`` or ``BudgetExceeded`` if there is none."""
        if self.status == "unwinnable":
            raise NoSolution(_LOST)
        if self.status == "unknown":
            raise BudgetExceeded(_UNKNOWN)
        return Route(self.moves)

    def to_dict(self) -> dict[str, Any]:
        """The verdict as JSON data."""
        return {"status": self.status, "moves": list(self.moves), "nodes": self.nodes}

    def __bool__(self) -> bool:
        return self.status == "winnable"

    def __str__(self) -> str:
        return f"winnable in {len(self.moves)} moves" if self else self.status


@frozen
class WayBack:
    """Whether a game can still be won, and its last position that could. True if it still can."""

    status: Status
    """The verdict on the present position."""
    kept: int | None
    """How many of the moves lead to the last position known to be winnable. None if none is."""
    undone: int | None
    """How many moves came after those."""
    proved: bool
    """Whether no later position can be won. If not, the search of the next ran out of budget."""

    def to_dict(self) -> dict[str, Any]:
        """The answer as JSON data."""
        return {"format": WAY_BACK_FORMAT, **asdict(self), "text": str(self)}

    def __bool__(self) -> bool:
        return self.status == "winnable"

    def __str__(self) -> str:
        if self:
            return _ANSWERS[self.status]
        if self.undone is None:
            past = "The deal never had one." if self.proved else "No earlier win was found."
        else:
            opening = "The last position that had one is" if self.proved else "There was one"
            past = f"{opening} {self.undone} move{'' if self.undone == 1 else 's'} back."
        return f"{_ANSWERS[self.status]} {past}"
