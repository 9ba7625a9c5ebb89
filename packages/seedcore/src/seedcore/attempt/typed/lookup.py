"""Finds a game's notation, and reads a player's text by it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from seedcore.attempt.pencil import grid_of
from seedcore.attempt.typed.entries import GridNotation
from seedcore.attempt.typed.notation import Notation
from seedcore.errors import IllegalMove, UnreadableMove, quoted
from seedcore.puzzle import State

MOST_CHARACTERS = 10_000
MOST_MOVES = 2_000


@cache
def _own_notation(module: str) -> "Notation[Any] | None":
    package = module.rpartition(".")[0]
    if not package or find_spec(f"{package}.typed") is None:
        return None
    return getattr(import_module(f"{package}.typed"), "NOTATION", None)


def notation_of(state: State[Any]) -> Notation[Any]:
    """The notation of a position's game."""
    own = _own_notation(type(state.puzzle).__module__)
    return own or (GridNotation() if grid_of(state) else Notation())


def _read(state: State[Any], text: object, notes: bool) -> list[str]:
    if not isinstance(text, str):
        raise UnreadableMove(f"{quoted(text)} is not a move: moves are text")
    if len(text) > MOST_CHARACTERS:
        raise UnreadableMove(f"typed moves have at most {MOST_CHARACTERS:,} characters")
    notation = notation_of(state)
    moves = (notation.read_notes if notes else notation.read)(state, text)
    if not moves:
        raise UnreadableMove(f"{quoted(text)} is not a move: it is empty")
    if len(moves) > MOST_MOVES:
        raise UnreadableMove(f"one text has at most {MOST_MOVES:,} moves, not {len(moves):,}")
    return moves


def read_notes(state: State[Any], text: object) -> list[str]:
    """The notes in a text."""
    return _read(state, text, notes=True)


def is_plain(state: State[Any], texts: tuple[object, ...]) -> bool:
    """Whether each text is one move as it stands, so that only the game can judge it."""
    return all(_read(state, text, notes=False) == [text] for text in texts)


def read_moves(start: State[Any], texts: tuple[object, ...], may_peek: bool) -> tuple[str, ...]:
    """The moves in some texts, in their standard spelling, if all can be played in turn.

    Unless the player ``may_peek``, no move may follow one that shows something hidden: whether the
    text was refused would tell what was shown, for nothing.
    """
    state, notation = start, notation_of(start)
    moves = [move for text in texts for move in _read(start, text, notes=False)]
    for number, move in enumerate(moves, 1):
        if not may_peek and state.revealed > start.revealed:
            raise IllegalMove(f"move {number - 1} shows something hidden, so it must come last")
        try:
            state = state if notation.is_spent(start, state, move) else state.play(move)
        except IllegalMove as error:
            raise (error.at(f"move {number}") if len(moves) > 1 else error) from None
    return state._moves_since(start)
