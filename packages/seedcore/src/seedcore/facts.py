"""What a game says of itself, from a ``facts.json`` that Python and the browser both read."""

import json
import pkgutil
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from attrs import field, frozen

from seedcore.errors import Unsupported

__all__ = ["Facts", "Particular"]

_FORMAT = 1
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@frozen(kw_only=True)
class Particular:
    """A sentence of the rules that depends on the puzzle."""

    text: str
    """A ``{key}`` in it is filled from the board."""
    when: Mapping[str, Any] = field(factory=dict, hash=False)
    """The values that the board must have for it to apply. True also fits a list with items."""

    def _applies(self, board: Mapping[str, Any]) -> bool:
        pairs = ((board.get(key), value) for key, value in self.when.items())
        return all(found if value is True else found == value for found, value in pairs)


@frozen(kw_only=True)
class Facts:
    """What players, tools and the conformance suite need to know of a game."""

    title: str
    kind: Literal["deduction", "moves"]
    """``deduction``: one solution, found by logic. ``moves``: a goal, reached by play."""
    default_level: str
    hides_information: bool = False
    always_winnable: bool = True
    """Whether every generated puzzle can be won, by a player who knows what is hidden."""
    luck: tuple[str, ...] = ()
    """The variants and levels on which following hints may still lose."""
    peeks: bool = False
    """Whether ``hint`` takes ``peek=True``, to use what the player cannot see."""
    undo_steps: int | None = None
    """How many moves in a row an ``Attempt`` may take back, if the game limits that."""
    pitch: str = ""
    """One short line that introduces the game in a list."""
    rules: str = ""
    """How to play, in a few plain sentences that hold for every variant."""
    particulars: tuple[Particular, ...] = ()
    """What ``rules_of`` adds for one puzzle."""

    @staticmethod
    @cache
    def load(package: str) -> "Facts":
        """The facts in a package's ``facts.json``, whose keys are these fields and ``format``."""
        data = json.loads(pkgutil.get_data(package, "facts.json") or b"")
        if data.pop("format", None) != _FORMAT:
            raise Unsupported(f'the facts.json of {package} must have "format": {_FORMAT}')
        data["luck"] = tuple(data.get("luck", ()))
        data["particulars"] = tuple(Particular(**each) for each in data.get("particulars", ()))
        return Facts(**data)

    def traits(self, board: Mapping[str, Any]) -> Mapping[str, Any]:
        """What the particulars see of a board. A subclass may add values that follow from it."""
        return board

    def rules_of(self, board: Mapping[str, Any]) -> str:
        """The rules of one puzzle, given its ``board()``: ``rules``, then its particulars."""
        board = self.traits(board)
        sentences = (
            _PLACEHOLDER.sub(lambda found: str(board[found[1]]), particular.text)
            for particular in self.particulars
            if particular._applies(board)
        )
        return " ".join([self.rules, *sentences]).strip()

    def needs_luck(self, variant: str, level: str) -> bool:
        """Whether following hints may lose. A variant counts with any options after its name."""
        return any(name == level or f"{variant}-".startswith(f"{name}-") for name in self.luck)
