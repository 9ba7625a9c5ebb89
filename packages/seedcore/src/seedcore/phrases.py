"""Sentences for steps, from ``hints.json`` files that a site can translate."""

import json
import pkgutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from attrs import evolve

from seedcore.batch import checkpoint
from seedcore.errors import Unsupported, quoted
from seedcore.facts import Facts
from seedcore.lessons import FRAME_WORDS, LESSON_WORDS, Arrow, Frame, Lesson
from seedcore.results import Arg, Cell, Fault, Hint, Mark, Step
from seedcore.wording import PLACEHOLDER, Wording

__all__ = ["Phrasebook", "RawFrame", "RawStep"]

RawStep: TypeAlias = tuple[
    str, int, str, list[Cell], list[Mark], list[Mark], list[Mark], dict[str, Arg], list[Any]
]
"""An engine's step: technique, tier, phrase, cells, pattern, places, removes, args, reasons."""

RawFrame: TypeAlias = tuple[RawStep, int, list[Arrow]]
"""An engine's frame: a step, how many frames back the one it follows stands (or 0), and arrows."""

H = TypeVar("H", bound=Hint)
T = TypeVar("T", bound=Step)

_FIELDS = ("cells", "places", "removes", "reasons")
_NUDGED_CELLS = 3
_LESSON = "lesson: "
_SHARED_FILES = (("seedcore", "hints.json"), ("seedcore", "patterns.json"))


class Phrasebook(Mapping[str, str]):
    """A game's templates by key: seedcore's, overlaid with the game's own ``hints.json``.

    Seedcore has a ``hints.json``, and a ``patterns.json`` for the advanced Latin techniques.

    A ``{placeholder}`` is one of a step's arguments, or ``cells``, ``places``, ``removes`` or
    ``reasons``. Keys that start with ``term:`` hold the words that those are made of, such as
    ``term:number 16`` for a board that shows 16 as a letter. In a grid game's lessons, the
    template ``lesson: KEY`` takes the place of ``KEY``.
    """

    def __init__(self, package: str, changes: Mapping[str, str] | None = None) -> None:
        self._package = package
        self._changes = dict(changes or {})

    def _facts(self) -> Facts | None:
        """The facts that stand beside these phrases. A game may state its own in code instead."""
        try:
            return Facts.load(self._package)
        except FileNotFoundError:
            return None

    @cached_property
    def _templates(self) -> dict[str, str]:
        templates: dict[str, str] = {}
        for package, name in (*_SHARED_FILES, (self._package, "hints.json")):
            templates |= json.loads(pkgutil.get_data(package, name) or b"")["phrases"]
        return templates | self._changes

    @cached_property
    def _wording(self) -> Wording:
        return Wording(self._templates)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._package, self._changes)

    @cached_property
    def for_lessons(self) -> "Phrasebook":
        """The phrases as the coach says them."""
        pairs = self._templates.items()
        own = {key.removeprefix(_LESSON): text for key, text in pairs if key.startswith(_LESSON)}
        return type(self)(self._package, self._changes | own) if own else self

    def __getitem__(self, key: str) -> str:
        return self._templates[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._templates)

    def __len__(self) -> int:
        return len(self._templates)

    def step(self, raw: RawStep) -> Step:
        """An engine's step, with its sentence."""
        checkpoint()  # A large board has many thousands of steps.
        technique, tier, phrase, cells, pattern, places, removes, args, raw_reasons = raw
        reasons = tuple(map(self.step, raw_reasons)) if raw_reasons else ()
        return Step(
            technique=technique,
            tier=tier,
            text=self._wording.sentence(phrase, args, cells, places, removes, reasons),
            cells=tuple(cells),
            places=tuple(places),
            removes=tuple(removes),
            pattern=tuple(pattern),
            reasons=reasons,
            phrase=phrase,
            args=args,
        )

    def say(
        self,
        technique: str,
        tier: int,
        *,
        phrase: str | None = None,
        cells: Iterable[Cell] = (),
        places: Iterable[Mark] = (),
        removes: Iterable[Mark] = (),
        **values: str | int,
    ) -> Step:
        """A step of a game that is written in Python. ``values`` fill its placeholders.

        Its sentence is the template ``phrase``, or else the one that has the technique's name.
        """
        args: dict[str, Arg] = {name: ("text", [str(value)]) for name, value in values.items()}
        key, marks = phrase or technique, (list(places), list(removes))
        return self.step((technique, tier, key, list(cells), [], *marks, args, []))

    def brief(self, step: T, most: int) -> T:
        """The step, pointing to its picture for its marks if it has more than ``most`` words."""
        if step.text.count(" ") < most:
            return step
        text = self._wording.sentence(
            step.phrase, step.args, step.cells, step.places, step.removes, step.reasons, brief=True
        )
        return evolve(step, text=text)

    def frames(self, raw: Iterable[RawFrame]) -> list[Frame]:
        """An engine's frames, with their sentences."""
        frames: list[Frame] = []
        for step, back, arrows in raw:
            told = self.brief(self.step(step), FRAME_WORDS)
            frames.append(Frame.of(told, frames[-back] if back else None, arrows))
        return frames

    def nudge(self, hint: Hint) -> str:
        """Where to look for a hint: its own ``nudge:`` phrase, or else its house or its cells."""
        return self._nudge(hint.technique, hint.cells, hint.steps[0] if hint.steps else None)

    def _nudge(self, technique: str, cells: Sequence[Cell], step: Step | None) -> str:
        """The same from a hint's parts. ``step`` is its first."""
        if step and f"nudge: {step.phrase}" in self._templates:
            key = f"nudge: {step.phrase}"
        elif technique == "mistake":
            key = "nudge: mistake"
        elif step and "house" in step.args:
            key = "nudge in a house"
        elif len(cells) > _NUDGED_CELLS:
            key, cells = "nudge round a cell", cells[:1]
        else:
            key = "nudge at cells" if cells else "nudge"
        return self._wording.sentence(key, step.args if step else {}, cells, (), (), ())

    def fault(self, raw: RawStep) -> Fault:
        """An engine's report of a broken rule, whose technique names the rule."""
        step = self.step(raw)
        return Fault(step.technique, step.cells, step.text)

    def translate(self, hint: H, templates: Mapping[str, str]) -> H:
        """The hint or lesson in other words. Keys that ``templates`` lacks keep their English."""
        for key, template in templates.items():
            if key not in self or not isinstance(template, str):
                raise Unsupported(
                    f"{quoted(key)} is not a key of hints.json with text as its value"
                )
            known = {
                *PLACEHOLDER.findall(self[key]),
                *(() if key.removeprefix(_LESSON).startswith("term:") else _FIELDS),
            }
            for name in sorted(set(PLACEHOLDER.findall(template)) - known):
                raise Unsupported(f"the phrase {key!r} has no placeholder {{{name}}}")
        other = type(self)(self._package, templates)
        other = other.for_lessons if isinstance(hint, Lesson) else other
        steps = tuple(map(other._retell, hint.steps))
        changes: dict[str, Any] = {}
        if isinstance(hint, Lesson):
            steps = tuple(other.brief(step, LESSON_WORDS) for step in steps)
            frames = (other.brief(other._retell(frame), FRAME_WORDS) for frame in hint.frames)
            changes = {"nudge": other.nudge(hint), "frames": tuple(frames)}
        return evolve(hint, steps=steps, text=" ".join(step.text for step in steps), **changes)

    def _retell(self, step: T) -> T:
        reasons = tuple(map(self._retell, step.reasons))
        text = self._wording.sentence(
            step.phrase, step.args, step.cells, step.places, step.removes, reasons
        )
        return evolve(step, text=text, reasons=reasons)
