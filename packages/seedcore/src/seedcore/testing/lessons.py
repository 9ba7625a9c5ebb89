"""Follows the coach as a player would, and checks each lesson."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from seedcore import Lesson, Puzzle, State
from seedcore.game import AnyGame
from seedcore.lessons import FRAME_WORDS, LESSON_WORDS


def follow(
    game: AnyGame, state: State[Any], most: int = 5000, edition: int | None = None
) -> Iterator[tuple[State[Any], tuple[str, ...], Lesson]]:
    """Each position, what has been ruled out, and its lesson, until the game is over."""
    removed: tuple[str, ...] = ()
    for _ in range(most):
        if state.solved or state.lost:
            return
        lesson = game.coach(state, removed, edition=edition)
        yield state, removed, lesson
        state, removed = state.play_all(lesson.moves), removed + lesson.removes


def right_moves(puzzle: Puzzle, solution: Iterable[str]) -> set[str]:
    """A solution's moves, and the entries on the way to them, as one bridge is to two."""
    moves = set(solution)
    for part, whole in getattr(puzzle, "_grows", {}).items():
        moves |= {move.replace(f"={whole}", f"={part}") for move in moves}
    return moves


def check_form(lesson: Lesson) -> None:
    """A lesson does something, and has words for each stage."""
    assert lesson.moves or lesson.removes, lesson.text
    assert lesson.frames
    for text in (lesson.nudge, lesson.text, *(frame.text for frame in lesson.frames)):
        assert text
        assert "{" not in text
    assert json.loads(json.dumps(lesson.to_dict()))["nudge"] == lesson.nudge


def check_length(lesson: Lesson) -> None:
    """A lesson keeps to the limits on words."""
    assert len(lesson.text.split()) <= LESSON_WORDS, lesson.text
    for frame in lesson.frames:
        assert len(frame.text.split()) <= FRAME_WORDS, frame.text
