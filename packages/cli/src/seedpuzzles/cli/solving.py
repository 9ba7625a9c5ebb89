"""The commands that stream puzzles through a verb: rules, solve, count, grade and hint."""

import sys
import textwrap
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

import seedcore
from seedcore import Grade, Hint, Puzzle, PuzzleError, Solution, State, batch
from seedcore.editions import named
from seedcore.game import AnyGame
from seedcore.toolkit.requests import passing
from seedpuzzles.cli.inputs import Inputs, Item, read_option
from seedpuzzles.cli.output import Output, to_json


def stream(
    options: Namespace,
    work: Callable[[AnyGame, list[Any]], Sequence[Any]],
    render: Callable[[Puzzle, Any, str], str | list[str] | dict[str, Any]],
) -> bool:
    """Applies ``work`` to runs of puzzles, and writes each result or reports its error."""
    game = seedcore.game(options.game)
    work(game, [])  # Bad options are reported once, before any input is read.
    timed = batch.each_within(options.seconds, partial(work, game))
    inputs = Inputs(game, options.inputs, options)

    def run(items: list[Item]) -> list[tuple[Item, Any]]:
        return list(zip(items, timed([item.puzzle for item in items]), strict=True))

    chunks = batch.chunks(run, inputs, options.workers)
    with Output(options, inputs=options.inputs) as output, closing(chunks):
        for chunk in chunks:
            for item, result in chunk:
                if isinstance(result, PuzzleError):
                    output.fail(item.complaint(result))
                    continue
                shown = render(item.puzzle, result, output.format)
                shown = record(item, shown) if isinstance(shown, dict) else shown
                for page in [shown] if isinstance(shown, str) else shown:
                    output.write(page)
            if sys.stderr.isatty():
                output.estimate(inputs.share(chunk[-1][0]))
    return output.succeeded


def record(item: Item, result: dict[str, Any]) -> str:
    """A result in JSON, with the input that it belongs to."""
    return to_json({"source": item.source, "line": item.line, "id": item.puzzle.id} | result)


def edition_argument(game: AnyGame, options: Namespace) -> dict[str, Any]:
    """The argument that names an edition. One that the game lacks is refused once, up front."""
    return passing(named(options.edition, game.name, game.editions))


def rules(options: Namespace) -> bool:
    """State a game's rules, or those of particular puzzles."""
    game = seedcore.game(options.game)
    facts = game.facts
    if not facts.rules:
        raise seedcore.Unsupported(f"{game.name} does not state its rules")

    def render(text: str, form: str) -> str | dict[str, Any]:
        if form == "json":
            return {"game": game.name, "title": facts.title, "rules": text}
        return text if form == "line" else f"{facts.title}\n\n{textwrap.fill(text, 79)}"

    if options.inputs:
        return stream(
            options,
            lambda game, puzzles: puzzles,
            lambda puzzle, _, form: render(facts.rules_of(puzzle.board()), form),
        )
    with Output(options) as output:
        shown = render(facts.rules, output.format)
        output.write(shown if isinstance(shown, str) else to_json(shown))
    return True


def solve(options: Namespace) -> bool:
    """Solve puzzles."""

    def render(puzzle: Puzzle, solution: Solution, form: str) -> str | dict[str, Any]:
        if form == "json":
            return solution.to_dict()
        if form in ("svg", "png"):
            return str(seedcore.game(puzzle.game).start(puzzle, solution.moves).to_svg())
        return solution.to_line() if form == "line" else solution.to_text()

    return stream(
        options,
        lambda game, puzzles: game.solve_many(puzzles, budget=options.budget, errors="return"),
        render,
    )


def count(options: Namespace) -> bool:
    """Count the solutions of puzzles, up to a limit."""

    def work(game: AnyGame, puzzles: list[Any]) -> Sequence[Any]:
        if game.facts.kind != "deduction":
            raise seedcore.Unsupported(f"{game.name} is a game of moves, and has no count")
        return game.count_many(puzzles, options.limit, budget=options.budget, errors="return")

    def render(_puzzle: Puzzle, found: int, form: str) -> str | dict[str, Any]:
        if form == "json":
            return {"count": found, "limit": options.limit}
        return f"{found} or more" if form == "text" and found == options.limit else str(found)

    return stream(options, work, render)


def grade(options: Namespace) -> bool:
    """Grade puzzles by the techniques that they need."""

    def render(_puzzle: Puzzle, grade: Grade, form: str) -> str | dict[str, Any]:
        if form == "json":
            return grade.to_dict(steps=options.steps)
        if form == "line":
            return f"{grade.level}\t{grade.tier}\t{grade.score}"
        steps = enumerate(grade.steps if options.steps else (), 1)
        return "\n".join([str(grade), *(f"{n:>4}. {s.technique}: {s.text}" for n, s in steps)])

    def work(game: AnyGame, puzzles: list[Any]) -> Sequence[Any]:
        edition = edition_argument(game, options)
        grades = game.grade_many(puzzles, budget=options.budget, errors="return", **edition)
        if options.steps and options.seconds is not None:  # Finding them counts towards the time.
            for found in grades:
                if isinstance(found, Grade):
                    list(found.steps)
        return grades

    return stream(options, work, render)


def hint_arguments(game: AnyGame, options: Namespace) -> dict[str, Any]:
    """The keywords of ``hint`` that the options ask for."""
    if options.peek and not game.facts.peeks:
        raise seedcore.Unsupported(f"hints of {game.name} cannot peek")
    peek = {"peek": True} if options.peek else {}
    return {"budget": options.budget, **edition_argument(game, options), **peek}


def hint(options: Namespace) -> bool:
    """Give a next move and its reason."""
    entries = read_option(options.entries)

    def work(game: AnyGame, puzzles: list[Any]) -> Sequence[Any]:
        extras = hint_arguments(game, options)

        def one(puzzle: Any) -> tuple[State[Any], Hint]:
            state = game.start(puzzle, entries)
            return state, game.hint(state, **extras)

        return [batch.attempt(one, puzzle) for puzzle in puzzles]

    def render(_puzzle: Puzzle, result: tuple[State[Any], Hint], form: str) -> str | dict[str, Any]:
        state, hint = result
        if form == "json":
            return hint.to_dict()
        if form in ("svg", "png"):
            return state.to_svg(hint=hint)
        moves = ", ".join(hint.moves)
        if form == "line":
            return f"{moves}\t{hint.technique}\t{hint.text}"
        reasons = [step.text for step in hint.steps] or [hint.text]
        return "\n  ".join([f"{moves} ({hint.technique})", *reasons])

    return stream(options, work, render)
