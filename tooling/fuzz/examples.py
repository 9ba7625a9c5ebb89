"""Generated puzzles and positions, from which the seeds of the targets are written."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

import seedcore
from seedcore import Puzzle, State

_VARIANTS = 3
_MOVES = 12


@cache
def puzzles(name: str) -> list[Puzzle]:
    """An easy puzzle of each of a game's first variants, the one with the shortest text first."""
    game = seedcore.game(name)
    offered = list(game.variants.items())[:_VARIANTS]
    made = [game.generate("A7K3Q", variant=variant, level=levels[0]) for variant, levels in offered]
    return sorted(made, key=lambda puzzle: len(puzzle.to_text()))


@cache
def solution(name: str) -> Any:
    """The solution of a game's first sample."""
    return seedcore.game(name).solve(puzzles(name)[0])


def position(name: str) -> State[Any]:
    """A game's first sample, some way into its solution."""
    moves = solution(name).moves
    start: State[Any] = seedcore.game(name).start(puzzles(name)[0])
    return start.play_all(moves[: min(len(moves) // 2, _MOVES)])


def views(name: str) -> Iterator[str]:
    """That position as a player sees it, in text and in JSON."""
    state = position(name)
    yield from (state.to_text(), json.dumps(state.view()))
