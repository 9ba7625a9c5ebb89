"""What the coach returns."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Self, TypeAlias

from attrs import field, frozen

from seedcore.results import Hint, Mark, Step

__all__ = ["FRAME_WORDS", "LESSON_WORDS", "Arrow", "Frame", "Lesson"]

Arrow: TypeAlias = tuple[Mark, Mark]
"""From one candidate to the next in a chain."""

LESSON_FORMAT: Final = 1
LESSON_WORDS: Final = 60
"""The most words in a lesson's text."""
FRAME_WORDS: Final = 45
"""The most words in a frame's."""


@frozen(kw_only=True)
class Frame(Step):
    """One picture of a lesson, with its sentence."""

    supposed: tuple[Mark, ...] = ()
    """The entries that earlier frames have made, which hold only within the lesson."""
    excluded: tuple[Mark, ...] = ()
    """The candidates that earlier frames have removed, likewise."""
    arrows: tuple[Arrow, ...] = ()

    @classmethod
    def of(cls, step: Step, after: "Frame | None" = None, arrows: Iterable[Arrow] = ()) -> Self:
        """A step as a frame, which takes for granted all that holds ``after`` another."""
        return cls(
            technique=step.technique,
            tier=step.tier,
            text=step.text,
            cells=step.cells,
            places=step.places,
            removes=step.removes,
            pattern=step.pattern,
            reasons=step.reasons,
            phrase=step.phrase,
            args=step.args,
            supposed=after.supposed + after.places if after else (),
            excluded=after.excluded + after.removes if after else (),
            arrows=tuple([(start, end) for start, end in arrows]),
        )

    def to_dict(self) -> dict[str, Any]:
        """The frame as JSON data."""
        return Step.to_dict(self) | {
            "supposed": list(map(list, self.supposed)),
            "excluded": list(map(list, self.excluded)),
            "arrows": [list(map(list, arrow)) for arrow in self.arrows],
        }


@frozen(kw_only=True)
class Lesson(Hint):
    """One deduction, in three stages: ``nudge``, then ``technique`` and ``text``, then the move.

    Play its ``moves``, and add its ``removes`` to what the player has ruled out. At least one of
    the two is not empty.
    """

    nudge: str
    """Where to look. It gives away no value."""
    removes: tuple[str, ...] = ()
    """The moves that it rules out."""
    frames: tuple[Frame, ...] = field(repr=False)
    """What to show one by one: the step itself, or each link of a chain or a supposition."""

    @classmethod
    def of(
        cls, hint: Hint, nudge: str, frames: Sequence[Frame] = (), removes: Iterable[str] = ()
    ) -> Self:
        """A hint as a lesson. Without ``frames``, each of its steps is one."""
        frames = frames or [Frame.of(step) for step in hint.steps]
        return cls(
            technique=hint.technique,
            tier=hint.tier,
            moves=hint.moves,
            cells=hint.cells,
            text=hint.text,
            steps=hint.steps,
            nudge=nudge,
            removes=tuple(removes),
            frames=tuple(frames)
            or (Frame(technique=hint.technique, tier=hint.tier, text=hint.text, cells=hint.cells),),
        )

    def to_dict(self) -> dict[str, Any]:
        """The lesson as JSON data."""
        return {
            "format": LESSON_FORMAT,
            **Hint.to_dict(self),
            "nudge": self.nudge,
            "removes": list(self.removes),
            "frames": [frame.to_dict() for frame in self.frames],
        }
