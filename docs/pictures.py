"""Directives that draw with the engines while the manual is built, so no picture can go stale.

``{rules} GAME`` states a game's rules, and ``{puzzle} ID`` draws a puzzle.

``{technique} GAME NAME`` finds a position whose hint begins with that technique, and shows it with
its sentence; ``:level:`` and ``:variant:`` say where to look. With ``:midway:`` it is drawn in the
middle of a solve, for techniques that rest on eliminations. With ``:position:``, a puzzle on one
line, it shows the latest edition's first instance there, for techniques that are seldom needed.

``{lesson} ID [TECHNIQUE]`` follows the coach through a puzzle, and shows a lesson's nudge and its
frames. Of the lessons of that technique with at least ``:frames:`` frames, it takes the shortest.
With ``:puzzle:``, which has an outside puzzle on one line, a game's name stands in place of the id,
and the lesson is that of its latest edition. ``:first:`` shows only that many frames.
"""

from itertools import islice
from typing import Any, ClassVar, NamedTuple

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import seedcore
from seedcore import Hint, Puzzle
from seedcore.game import AnyGame
from seedcore.results import Mark
from seedcore.svg import escape
from seedcore.testing.lessons import follow

_PUZZLES_TRIED = 2000
_EXAMPLES_COMPARED = 3


class Example(NamedTuple):
    """A step's sentence, and its SVG."""

    text: str
    picture: str


def _figure(picture: str, caption: str) -> list[nodes.Node]:
    html = f'<figure class="puzzle">{picture}<figcaption>{caption}</figcaption></figure>'
    return [nodes.raw("", html, format="html")]


def _opening_a_hint(game: AnyGame, puzzle: Puzzle, technique: str) -> Example | None:
    """The first position on the way through a puzzle whose hint begins with the technique."""
    state = game.start(puzzle)
    while not (state.solved or state.lost):
        hint = game.hint(state)
        first = Hint.from_steps(hint.steps[:1], ()) if len(hint.steps) > 1 else hint
        if first.technique == technique:
            return Example(first.text, state.to_svg(hint=first))
        state = state.play_all(hint.moves)
    return None


def _midway(game: AnyGame, puzzle: Puzzle, technique: str) -> Example | None:
    """The technique's first use in grading, with the candidates that earlier steps have left."""
    state, removed = game.start(puzzle), set[Mark]()
    for step in game.grade(puzzle).steps:
        # A contradiction with one reason shows no way to its dead end.
        if step.technique == technique and len(step.reasons) != 1:
            left = [mark for mark in state.candidates() if mark not in removed]
            return Example(
                step.text, state.to_svg(hint=Hint.from_steps([step], ()), candidates=left)
            )
        removed.update(step.removes)
        state = state.play_all(f"r{row + 1}c{col + 1}={value}" for row, col, value in step.places)
    return None


def _in_position(game: Any, text: str, technique: str) -> Example:
    """The technique's first instance in a puzzle as it is given."""
    state = game.start(text)
    step = game.deductions(state, technique, edition="latest")[0]
    return Example(step.text, state.to_svg(hint=Hint.from_steps([step], ()), candidates=True))


class Rules(SphinxDirective):
    """A game's rules, from its facts."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        """One paragraph."""
        return [nodes.paragraph(text=seedcore.game(self.arguments[0]).facts.rules)]


class PuzzlePicture(SphinxDirective):
    """The puzzle of an id."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        """Draws it."""
        name = self.arguments[0]
        return _figure(seedcore.replay(name).to_svg(), f"<code>{escape(name)}</code>")


class TechniquePicture(SphinxDirective):
    """A worked example of a technique."""

    required_arguments = 2
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Any]] = {
        "level": directives.unchanged_required,
        "variant": directives.unchanged_required,
        "midway": directives.flag,
        "position": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        """Draws the briefest of the first few examples."""
        game, technique = seedcore.game(self.arguments[0]), self.arguments[1]
        if "position" in self.options:
            example = _in_position(game, self.options["position"], technique)
            return _figure(example.picture, escape(example.text))
        find = _midway if "midway" in self.options else _opening_a_hint
        kind = {name: value for name, value in self.options.items() if name != "midway"}
        puzzles = game.generate_many(_PUZZLES_TRIED, "DEMES", **kind)
        using = (puzzle for puzzle in puzzles if technique in game.grade(puzzle).techniques)
        found = filter(None, (find(game, puzzle, technique) for puzzle in using))
        choices = list(islice(found, _EXAMPLES_COMPARED))
        if not choices:
            raise self.error(f"none of {_PUZZLES_TRIED} puzzles shows {technique}")
        briefest = min(choices, key=lambda example: len(example.text))
        return _figure(briefest.picture, escape(briefest.text))


class LessonPictures(SphinxDirective):
    """A lesson with its frames."""

    required_arguments = 1
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Any]] = {
        "frames": directives.positive_int,
        "first": directives.positive_int,
        "puzzle": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        """The nudge, then a figure for each frame."""
        name, *technique = self.arguments
        text, least = self.options.get("puzzle"), self.options.get("frames", 1)
        puzzle = seedcore.game(name).parse(text) if text else seedcore.replay(name)
        game = seedcore.game(puzzle.game)
        edition = game.editions[-1] if text else None
        found = [
            (state, removed, lesson)
            for state, removed, lesson in follow(game, game.start(puzzle), edition=edition)
            if technique in ([], [lesson.technique]) and len(lesson.frames) >= least
        ]
        if not found:
            raise self.error(f"{name} has no such lesson with {least} or more frames")
        state, removed, lesson = min(found, key=lambda one: len(one[2].frames))
        shown: list[nodes.Node] = [nodes.paragraph("", "", nodes.emphasis(text=lesson.nudge))]
        for number, frame in enumerate(lesson.frames[: self.options.get("first")], 1):
            picture = state.to_svg(hint=frame, removed=removed, coordinates=True)
            place = f"{number}. " if len(lesson.frames) > 1 else ""
            shown += _figure(picture, place + escape(frame.text))
        return shown


def setup(app: Sphinx) -> dict[str, bool]:
    """Registers the directives."""
    app.add_directive("rules", Rules)
    app.add_directive("puzzle", PuzzlePicture)
    app.add_directive("technique", TechniquePicture)
    app.add_directive("lesson", LessonPictures)
    return {"parallel_read_safe": True}
