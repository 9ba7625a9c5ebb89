"""The limits on fairness, measured through the public methods alone."""

from collections.abc import Collection
from typing import NamedTuple

from seedcore import Puzzle
from seedcore.game import AnyGame
from seedcore.testing.lessons import follow

CONTRADICTIONS, FRAMES = 3, 10
_WAITS, _LONGEST_WAIT = {"easy": 6, "medium": 10, "hard": 14}, 20


class Strain(NamedTuple):
    """The most that a puzzle asks of a player who follows the coach from the start."""

    contradictions: int
    """In the lessons or in the grade, whichever has more."""
    frames: int
    """Of the longest contradiction."""
    wait: int
    """The most lessons to the next entry, counting the one that makes it."""

    def is_fair(self, level: str) -> bool:
        """Whether it is within the limits of a level."""
        limits = CONTRADICTIONS, FRAMES, _WAITS.get(level, _LONGEST_WAIT)
        return all(found <= limit for found, limit in zip(self, limits, strict=True))


def strain(game: AnyGame, puzzle: Puzzle, trials: Collection[str] = ()) -> Strain:
    """Follows the coach to the end. ``trials`` are techniques that suppose under another name."""

    def supposes(technique: str) -> bool:
        return "contradiction" in technique or technique in trials

    frames, waited, wait = [], 0, 0
    for _, _, lesson in follow(game, game.start(puzzle)):
        assert lesson.technique != "guess", f"{puzzle.id} needs a guess"
        if supposes(lesson.technique):
            frames.append(len(lesson.frames))
        wait = max(wait, waited + 1)
        waited = 0 if lesson.moves else waited + 1
    graded = sum(uses for name, uses in game.grade(puzzle).techniques.items() if supposes(name))
    return Strain(max(graded, len(frames)), max(frames, default=0), wait)


def hardest(game: AnyGame, puzzle: Puzzle) -> str:
    """The last technique on the ladder that a puzzle's grade uses."""
    return list(game.grade(puzzle).techniques)[-1]
