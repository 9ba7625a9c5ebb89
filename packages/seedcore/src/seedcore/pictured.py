"""What a picture is asked to show: a hint, a lesson or one frame, and the things that it names."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from attrs import evolve

from seedcore.errors import Unsupported, quoted
from seedcore.lessons import Frame, Lesson
from seedcore.results import Hint, Mark, Step

__all__ = [
    "Shown",
    "frame_of",
    "houses",
    "is_supposition",
    "named",
    "narrowed",
    "narrows",
    "to_hint",
    "with_reasons",
]

Shown: TypeAlias = Hint | Step
"""A hint or a lesson, or one step or frame."""

_HOUSE_ARGS = (
    *("house", "houses", "line", "lines", "regions", "outer", "twins"),
    *("base", "bases", "cover", "covers"),
)
_NARROWING = ("leaves only", "orders", "hidden: one", "orders: one", "orders: agreed")
"""The sentences about a sum or a skyline that reach an entry by way of its cell's candidates."""


def to_hint(shown: Shown | None, *, whole: bool = False) -> Hint | None:
    """A frame as the one step of a hint with no moves. ``whole`` makes a lesson one frame too."""
    if whole and isinstance(shown, Lesson):
        shown = Frame.of(shown.steps[-1], arrows=shown.frames[-1].arrows)
    if isinstance(shown, Step):
        frame = shown if isinstance(shown, Frame) else Frame.of(shown)
        # A chain may come back to a candidate, and a set of marks is drawn once.
        return Hint.from_steps([evolve(frame, pattern=tuple(dict.fromkeys(frame.pattern)))], ())
    if shown is None or isinstance(shown, Hint):
        return shown
    raise Unsupported(f"hint is a hint, a lesson or one of its frames, not {quoted(shown)}")


def frame_of(hint: Hint | None) -> Frame | None:
    """The frame that ``to_hint`` made a hint of."""
    return hint.steps[0] if hint and hint.steps and isinstance(hint.steps[0], Frame) else None


def is_supposition(frame: Frame) -> bool:
    """Whether what a frame places is not real: it is supposed, or follows from what is."""
    return bool(frame.supposed) or "suppose" in frame.phrase


def narrows(frame: Frame) -> bool:
    """Whether a frame's entries can be checked only from the candidates of their own cells."""
    return bool(frame.places) and any(step.phrase in _NARROWING for step in (frame, *frame.reasons))


def narrowed(hint: Hint | None, candidates: Sequence[Mark]) -> Hint | None:
    """Where a frame ``narrows``, its entries as ringed candidates among struck ones."""
    frame = frame_of(hint)
    if not (frame and narrows(frame) and set(frame.places) <= set(candidates)):
        return hint
    cells, kept = {mark[:2] for mark in frame.places}, {*frame.places, *frame.excluded}
    struck = tuple(mark for mark in candidates if mark[:2] in cells and mark not in kept)
    pattern, removes = frame.pattern + frame.places, frame.removes + struck
    return to_hint(evolve(frame, places=(), pattern=pattern, removes=removes))


def with_reasons(*steps: Step) -> Iterator[Step]:
    """Steps, and those that their sentences are made of."""
    for step in steps:
        yield step
        yield from with_reasons(*step.reasons)


def named(step: Step, kind: str, *names: str) -> Iterator[Any]:
    """The items of some arguments of one kind, in a step and in its reasons."""
    for part in with_reasons(step):
        for name in names:
            if name in part.args and part.args[name][0] == kind:
                yield from part.args[name][1]


def houses(step: Step) -> list[tuple[str, int]]:
    """The rows, columns, boxes and regions that a step names, as terms with their numbers."""
    return list(dict.fromkeys((term, n) for term, n in named(step, "terms", *_HOUSE_ARGS)))
