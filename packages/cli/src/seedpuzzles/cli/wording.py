"""Lessons and notes as lines of text."""

import re
from collections.abc import Iterable

from seedcore import Lesson


def reading_order(move: str) -> tuple[list[int], str]:
    """A key that sorts moves and places by row, column and value."""
    return list(map(int, re.findall(r"\d+", move))), move


def reasons(lesson: Lesson) -> list[str]:
    """The technique with its reason, and then each frame, if there are several."""
    summary = f"{lesson.technique[:1].upper()}{lesson.technique[1:]}: {lesson.text}"
    frames = [frame.text for frame in lesson.frames]
    if len(frames) == 1 or " ".join(frames) == lesson.text:
        return [summary]
    return [summary, *(f"{n}/{len(frames)}. {text}" for n, text in enumerate(frames, 1))]


def result(lesson: Lesson) -> str:
    """What a lesson plays and what it rules out, as moves."""
    parts = (("Play", lesson.moves), ("Rule out", sorted(lesson.removes, key=reading_order)))
    return "\n".join(f"{verb}: {', '.join(moves)}" for verb, moves in parts if moves)


def by_place(moves: Iterable[str]) -> dict[str, str]:
    """The values of moves such as ``r1c1=3``, for each place, as ``137`` or ``1,3,12``."""
    values: dict[str, list[str]] = {}
    for move in moves:
        place, _, value = move.partition("=")
        values.setdefault(place, []).append(value)
    comma = "," if any(len(value) > 1 for some in values.values() for value in some) else ""
    return {place: comma.join(sorted(some, key=int)) for place, some in values.items()}
