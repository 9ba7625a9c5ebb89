"""The child process: gives every verb of a game half a second on each of its slow inputs.

``python -m tooling.interrupts.timed GAME CLOCK`` prints a line of JSON for each call: its label,
how it ended, and how long it took. ``CLOCK`` names the function of ``time`` that both sets the
deadline and judges it.
"""

import gc
import io
import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any

import seedcore
from seedcore import Attempt, BudgetExceeded, Puzzle, PuzzleError, deadlines
from seedpuzzles.cli.app import main as command
from tooling.interrupts.calls import hardest, largest, read
from tooling.samples import HUGE, Call, samples_of

SECONDS = 0.5
_LIMITS: dict[str, Any] = {"budget": HUGE, "seconds": SECONDS}


def inputs(name: str) -> dict[str, Puzzle]:
    """The slow puzzles of a game, by label. Grades and hints go far only on a fair one."""
    samples = samples_of(name)
    found = {
        "the hardest": hardest(name),
        "the largest": seedcore.game(name).generate("A7K3Q", **largest(name)),
    }
    if samples.hardest_to_verify:
        found["the hardest to verify"] = read(name, samples.hardest_to_verify)
    found |= {label: read(name, source()) for label, source in samples.slow.items()}
    return {label: puzzle for puzzle, label in {p: n for n, p in found.items()}.items()}


def _steps(grades: list[seedcore.Grade]) -> None:
    for grade in grades:
        list(grade.steps)


def _run_command(name: str, verb: str, puzzle: Puzzle) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "puzzle.json")).write_text(json.dumps(puzzle.to_dict()), "utf-8")
        output, errors = io.TextIOWrapper(io.BytesIO()), io.StringIO()
        with redirect_stdout(output), redirect_stderr(errors):
            command([*verb.split(), name, str(file), f"--budget={HUGE}", f"--seconds={SECONDS}"])
    if "the time ran out" in errors.getvalue():
        raise BudgetExceeded(errors.getvalue(), SECONDS)


def _verbs(name: str, puzzle: Puzzle) -> Iterator[tuple[str, Call]]:
    game: Any = seedcore.game(name)
    counts = game.facts.kind == "deduction"

    def verb(label: str, *arguments: object, **options: object) -> Call:
        return partial(getattr(game, label), *arguments, **options, **_LIMITS)

    def graded(edition: int, grades: list[seedcore.Grade]) -> None:
        grades.append(verb("grade", puzzle, edition=edition)())  # type: ignore[arg-type]

    for label in ("solve", "verify"):
        yield label, verb(label, puzzle)
    for edition in game.editions:
        grades: list[seedcore.Grade] = []
        yield f"grade {edition}", partial(graded, edition, grades)
        yield f"steps {edition}", partial(_steps, grades)
        for label in ("hint", "coach"):
            yield f"{label} {edition}", verb(label, puzzle, edition=edition)
    yield "an attempt's hint", partial(Attempt(puzzle).hint, **_LIMITS)
    yield "an attempt's coach", partial(Attempt(puzzle).coach, **_LIMITS)
    yield "solve_many on 1", verb("solve_many", [puzzle])
    yield "grade_many on 2", verb("grade_many", [puzzle] * 2, workers=2)
    yield "seedpuzzles grade", partial(_run_command, name, "grade --steps", puzzle)
    if counts:
        yield "count", verb("count", puzzle, None)
        yield "count_many on 2", verb("count_many", [puzzle] * 2, None, workers=2)
        yield "effort", verb("effort", puzzle)
        for technique in game.techniques:
            if technique != "guess":
                yield f"deductions by {technique}", verb("deductions", puzzle, technique)
    if samples_of(name).takes_arrays:
        grids = puzzle.to_numpy()[None].repeat(2, 0)  # type: ignore[attr-defined]
        yield "count_many of an array on 2", verb("count_many", grids, None, workers=2)


def _limited(call: Call) -> object:
    """Passes ``seconds`` to a call that takes it, and puts any other in a ``time_limit``."""
    if "seconds" in signature(call).parameters:
        return partial(call, seconds=SECONDS)()  # type: ignore[call-arg]
    with seedcore.time_limit(SECONDS):
        return call()


def calls(name: str) -> Iterator[tuple[str, Call]]:
    """Each call with its label. What comes between two calls is not measured."""
    game = seedcore.game(name)
    yield "first verify", partial(_limited, partial(game.verify, game.generate(1)))
    game.verify(game.generate(1))
    gc.freeze()  # As the manual tells a service to, or each full collection would walk numba.
    for label, prepare in samples_of(name).long_calls.items():
        if label not in samples_of(name).untimed:
            yield label, partial(_limited, prepare(hardest(name)))
    for where, puzzle in inputs(name).items():
        for label, call in _verbs(name, puzzle):
            yield f"{label} of {where}", call


def _join() -> None:
    for thread in threading.enumerate():
        if thread is not threading.main_thread():
            thread.join()


def main(name: str, clock: Callable[[], float]) -> None:
    """Runs the calls in turn."""
    deadlines.clock = clock
    os.environ.setdefault("NUMBA_CACHE_DIR", os.environ["SEEDPUZZLES_CACHE"])  # An empty one.
    for label, call in calls(name):
        start, ending = clock(), "returned"
        try:
            call()
        except PuzzleError as error:
            ending = "ran out" if getattr(error, "seconds", None) else type(error).__name__
        print(json.dumps([label, ending, took := clock() - start]), flush=True)
        _join()
        if took > SECONDS / 5:
            gc.collect()  # What a long call left behind must not count against the next.


if __name__ == "__main__":
    main(sys.argv[1], getattr(time, sys.argv[2]))
