"""The coach command."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from seedcore import Lesson, Puzzle, State, batch, reading
from seedcore.game import AnyGame
from seedpuzzles.cli import wording
from seedpuzzles.cli.inputs import read_option
from seedpuzzles.cli.output import UsageError
from seedpuzzles.cli.solving import hint_arguments, stream


def coach(options: Namespace) -> bool:
    """Teach one step: where to look, the reason, and the move."""
    if [options.entries, options.removed, *(options.inputs or ["-"])].count("-") > 1:
        raise UsageError("only one of the puzzle, --entries and --removed can come from stdin")
    entries = read_option(options.entries)
    lines = reading.whole(read_option(options.removed) or b"", "what is ruled out")
    removed = "\n".join(text for _, text in lines if not reading.is_comment(text))

    def work(game: AnyGame, puzzles: list[Any]) -> Sequence[Any]:
        extras = hint_arguments(game, options)
        if removed.strip() and game.facts.kind != "deduction":
            raise UsageError(f"{game.name} is a game of moves, with nothing to rule out")

        def one(puzzle: Any) -> tuple[State[Any], Lesson]:
            state = game.start(puzzle, entries)
            if not options.peek:
                return state, game.coach(state, removed, **extras)
            hint = game.hint(state, **extras)
            return state, Lesson.of(hint, game.phrases.nudge(hint))

        return [batch.attempt(one, puzzle) for puzzle in puzzles]

    def render(
        _puzzle: Puzzle, result: tuple[State[Any], Lesson], form: str
    ) -> str | list[str] | dict[str, Any]:
        state, lesson = result
        if form == "json":
            return lesson.to_dict()
        if form == "line":
            moves, removes = ", ".join(lesson.moves), ", ".join(lesson.removes)
            return f"{moves}\t{lesson.technique}\t{lesson.text}\t{removes}"
        if form == "text":
            return "\n".join([lesson.nudge, *wording.reasons(lesson), wording.result(lesson)])
        shown = lesson.frames if "{n}" in (options.output or "") else [lesson]
        looks = {"removed": removed, "coordinates": True, "theme": options.theme}
        return [state.to_svg(hint=one, **looks) for one in shown]

    return stream(options, work, render)
