"""The installed games, found through the ``seedcore.games`` entry point.

An entry names an instance of ``Game``, or a module that offers an instance's public names.
"""

from collections.abc import Mapping
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from seedcore.arguments import listed
from seedcore.errors import InvalidPuzzle, Unsupported, quoted
from seedcore.ids import ID_PATTERN, PuzzleId
from seedcore.puzzle import Puzzle, State
from seedcore.results import Solution

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from seedcore.game import AnyGame, Game

__all__ = ["from_dict", "game", "games", "replay"]

_LATER_NAMES = ("coach", "effort", "teaches", "techniques_of", "variants_of")


@cache
def _entry_points() -> "dict[str, list[EntryPoint]]":
    from importlib.metadata import entry_points  # Slow to import, and most programs never ask.

    found: dict[str, list[EntryPoint]] = {}
    for entry in entry_points(group="seedcore.games"):
        found.setdefault(entry.name.lower(), []).append(entry)
    return found


@cache
def _load(name: str) -> "AnyGame":
    entry, *rivals = _entry_points()[name]
    if rivals:  # Picking one would let an id stand for another puzzle.
        targets = listed(sorted(each.value for each in (entry, *rivals)))
        raise Unsupported(f"several packages offer the game {name!r}: {targets}; keep only one")
    where = f"the entry point {entry.name} = {entry.value!r}"
    try:
        found = entry.load()
    except (ImportError, AttributeError) as error:
        raise Unsupported(f"{where} cannot be loaded: {error}") from error
    if isinstance(found, type) or not hasattr(found, "generate"):
        raise Unsupported(f"{where} must name an instance of seedcore.Game, not {quoted(found)}")
    if found.name != name or not ID_PATTERN.fullmatch(f"{name}.variant.level.1.A"):
        raise Unsupported(
            f"{where} leads to a game named {quoted(found.name)}: the two names must be the same, "
            "of up to 40 lower-case letters, digits and hyphens"
        )
    _add_later_names(found)
    return cast("AnyGame", found)


def _add_later_names(found: object) -> None:
    """A module written for an earlier release cannot list the methods that have come since."""
    instance = getattr(found.generate, "__self__", None) if isinstance(found, ModuleType) else None
    for name in _LATER_NAMES if instance else ():
        vars(found).setdefault(name, getattr(instance, name))


def games() -> list[str]:
    """The ids of the installed games, sorted. None of them is imported."""
    return sorted(_entry_points())


def game(name: str) -> "Game[Puzzle, State[Puzzle], Solution]":
    """An installed game. For ours, it is the module that ``from seedpuzzles import ...`` gives."""
    if not isinstance(name, str) or name.lower() not in _entry_points():
        installed = listed(games()) or "none"
        raise Unsupported(f"no game {quoted(name)} is installed; the games are: {installed}")
    return _load(name.lower())


def replay(puzzle_id: str | PuzzleId) -> Puzzle:
    """The puzzle that an id stands for."""
    parsed = PuzzleId.parse(str(puzzle_id) if isinstance(puzzle_id, PuzzleId) else puzzle_id)
    return game(parsed.game).replay(parsed)


def from_dict(data: Mapping[str, Any]) -> Puzzle:
    """A puzzle of any installed game, from its ``to_dict()``."""
    if not isinstance(data, Mapping) or "game" not in data:
        raise InvalidPuzzle(f"a puzzle is an object with 'game' and 'board', not {quoted(data)}")
    return game(data["game"]).from_dict(data)
