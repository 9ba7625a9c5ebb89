"""The coach against the hint, at the 99th percentile of the same positions."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

import seedcore
from seedcore import Lesson, State
from seedcore.game import AnyGame
from seedcore.grid import GridGame
from seedcore.testing import lessons
from seedpuzzles.bench import Comparison, Contender, Seconds

PUZZLES = 10
"""Of each level of a grid game's default variant."""
MOVES = 40
"""The positions of a game of moves, from one puzzle of each level."""


class Turn(NamedTuple):
    """A position that following the coach leads to."""

    state: State[Any]
    removed: tuple[str, ...]
    lesson: Lesson


def _is_grid(game: AnyGame) -> bool:
    return isinstance(getattr(game.coach, "__self__", None), GridGame)


@cache
def _solves(name: str, level: str) -> list[list[Turn]]:
    game = seedcore.game(name)
    count, most = (PUZZLES, None) if _is_grid(game) else (1, MOVES)
    starts = (game.start(game.generate(seed, level=level)) for seed in range(count))
    return [[Turn(*turn) for turn in islice(lessons.follow(game, one), most)] for one in starts]


def _levels(game: AnyGame) -> Sequence[str]:
    return next(iter(game.variants.values()))


def _tail(call: Callable[[Turn], object], turns: Sequence[Turn]) -> Seconds:
    times = []
    for turn in turns:
        start = time.thread_time()
        call(turn)
        times.append(time.thread_time() - start)
    return Seconds(statistics.quantiles(times, n=100, method="inclusive")[-1])


def _comparison(game: AnyGame) -> Comparison:
    solves = (solve for level in _levels(game) for solve in _solves(game.name, level))
    turns = [turn for solve in solves for turn in solve]
    coach = partial(_tail, lambda turn: game.coach(turn.state, turn.removed), turns)
    hint = partial(_tail, lambda turn: game.hint(turn.state), turns)
    task = f"{game.name}: {len(turns):,} positions"
    return Comparison(task, Contender("coach", coach), Contender("`hint`", hint), 1, rounds=3)


def comparisons() -> Iterator[Comparison]:
    """A row for each game."""
    return map(_comparison, map(seedcore.game, seedcore.games()))


def figures() -> Iterator[str]:
    """How much there is to read, at the hardest level of each grid game."""
    yield "| Puzzles | Lessons a puzzle | Most words | Lessons in frames | Median frames | Most |"
    yield "|---|---|---|---|---|---|"
    for game in filter(_is_grid, map(seedcore.game, seedcore.games())):
        level = _levels(game)[-1]
        solves = _solves(game.name, level)
        told = [turn.lesson for solve in solves for turn in solve]
        words = max(len(lesson.text.split()) for lesson in told)
        frames = [len(lesson.frames) for lesson in told if len(lesson.frames) > 1]
        yield (
            f"| {game.facts.title}, {level} | {statistics.median(map(len, solves)):.0f} | {words} "
            f"| {len(frames) / len(told):.0%} | {statistics.median(frames or [1]):.0f} "
            f"| {max(frames, default=1)} |"
        )
