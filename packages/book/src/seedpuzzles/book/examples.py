"""A small worked example for a section: a puzzle, its first steps and its answer."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from seedcore import Puzzle, PuzzleError
from seedcore.pdf import Picture
from seedpuzzles.book import wording
from seedpuzzles.book.pictures import Press

_SIZE = re.compile(r"(\d+)x(\d+)")
_SIDES = range(4, 11)
_STEPS, _SEEDS = 2, 6


class Step(NamedTuple):
    """A picture, and what is said beside it."""

    picture: Picture
    text: str


def _variants(press: Press, like: Puzzle) -> Iterator[str]:
    """Those that may do: the puzzle's own at small sizes, and then the listed ones by size."""

    def area(name: str) -> int:
        size = _SIZE.search(name)
        return int(size[1]) * int(size[2]) if size else 0

    listed = list(press.game.variants_of("latest"))
    for name in filter(_SIZE.search, filter(None, (like.variant, listed[0]))):
        yield from (_SIZE.sub(f"{side}x{side}", name, 1) for side in _SIDES)
    yield from sorted(listed, key=area)
    yield from filter(None, [like.variant])


def _easiest(press: Press, variant: str, seed: int) -> Puzzle | None:
    levels = press.game.variants_of("latest")
    for level in levels.get(variant) or next(iter(levels.values())):
        with suppress(PuzzleError):
            made: Puzzle = press.game.generate(seed, variant=variant, level=level, edition="latest")
            return made
    return None


def _smallest(press: Press, like: Puzzle, is_taken: Callable[[Puzzle], bool]) -> list[Puzzle]:
    """Puzzles of a small variant: one with the rules of ``like``, unless twice as large."""
    samples = (_easiest(press, name, 0) for name in dict.fromkeys(_variants(press, like)))
    rules = press.particulars(like)

    def misfit(puzzle: Puzzle) -> float:
        _, width, height, _ = press.puzzle(puzzle)
        return width * height * (1 if press.particulars(puzzle) == rules else 2)

    variant = str(min(filter(None, samples), key=misfit).variant)
    made = filter(None, (_easiest(press, variant, seed) for seed in range(10 * _SEEDS)))
    return list(islice((puzzle for puzzle in made if not is_taken(puzzle)), _SEEDS))


def _first_steps(press: Press, puzzle: Puzzle) -> list[Step]:
    """The coach's first lessons that make a move, and need only one picture and no pencil marks."""
    game, steps, opening = press.game, list[Step](), ""
    state = game.start(puzzle)
    while len(steps) < _STEPS and not state.solved:
        lesson = game.coach(state)
        if lesson.moves and len(lesson.frames) == 1:
            steps.append(Step(press.step(state, lesson), opening + wording.plain(lesson.text)))
            state, opening = state.play_all(lesson.moves), ""
        else:
            state, opening = state.play_all(game.hint(state).moves), "A few steps later. "
    return steps


def worked(press: Press, like: Puzzle, is_taken: Callable[[Puzzle], bool]) -> list[Step]:
    """Of a few small puzzles that the book does not have, the one that takes the fewest words."""
    tried = [(one, _first_steps(press, one)) for one in _smallest(press, like, is_taken)]
    if not tried:
        return []
    puzzle, steps = min(tried, key=lambda one: (-len(one[1]), sum(len(s.text) for s in one[1])))
    opening = ["A small puzzle."]
    if (rules := press.particulars(puzzle)) != press.particulars(like):
        opening.append(rules)
    if words := press.own.words(puzzle):
        opening.append(f"Its words are {', '.join(words)}.")
    answer, route = press.answer(puzzle)
    ending = f"The whole way: {wording.moves(route)}." if route else "The finished puzzle."
    return [Step(press.puzzle(puzzle), " ".join(opening)), *steps, Step(answer, ending)]
