"""For each game, the calls that keep it busy for longest."""

import os
import tempfile
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from itertools import repeat
from typing import Any

import seedcore
from seedcore import Puzzle
from tooling.samples import HUGE, Call, samples_of


def read(name: str, source: object) -> Puzzle:
    """The puzzle of a board, a text or an id in a game's samples."""
    board = {"game": name, "board": source} if isinstance(source, dict) else source
    puzzle: Puzzle = seedcore.game(name).parse(board)
    return puzzle


@cache
def hardest(name: str) -> Puzzle:
    """The puzzle on which ``count`` or else ``solve`` runs longest, of those that we found."""
    return read(name, samples_of(name).hardest())


def largest(name: str) -> dict[str, Any]:
    """The last level of the variant with the largest number in its name."""
    variants = seedcore.game(name).variants
    variant = max(variants, key=lambda v: int("".join(filter(str.isdigit, v)) or 0))
    levels = [level for level in variants[variant] if level not in seedcore.game(name).facts.luck]
    return {"variant": variant, "level": levels[-1]}


def _drain(items: Callable[[], Iterable[object]]) -> None:
    for _ in items():
        pass


def afresh(variable: str, call: Call) -> Call:
    """The call, with an empty folder for the cache that the variable names."""
    os.environ[variable] = tempfile.mkdtemp(dir=os.environ["SEEDPUZZLES_CACHE"])
    return call


def _verify(name: str) -> Call:
    game = seedcore.game(name)
    game.verify(game.generate(1))  # Compiles the checker, which is no search.
    source = samples_of(name).hardest_to_verify or hardest(name)
    return partial(game.verify, game.parse(source), budget=HUGE)


def _first_verify(name: str) -> Call:
    game = seedcore.game(name)
    call = afresh("NUMBA_CACHE_DIR", partial(game.verify, game.generate(1)))
    import_module("numba")  # Otherwise the import would take all of the time that is watched.
    return call


def _deductions(name: str) -> Call:
    game: Any = seedcore.game(name)
    each = partial(game.deductions, hardest(name), budget=HUGE)
    return lambda: [each(technique) for technique in game.techniques if technique != "guess"]


def _array(verb: str, workers: int, puzzle: Callable[[], Any], **options: object) -> Call:
    import numpy as np

    grid = puzzle().to_numpy()
    grids = np.broadcast_to(grid, (2_000_000, *grid.shape))
    return partial(getattr(seedcore.game(puzzle().game), verb), grids, workers=workers, **options)


def calls(name: str) -> dict[str, Callable[[], Call]]:
    """By label, a function that prepares a call. The preparation is not measured."""
    game: Any = seedcore.game(name)
    counts = game.facts.kind == "deduction"
    kind = largest(name)

    def fair() -> Any:
        return game.generate("A7K3Q", **kind)

    def single(verb: str, puzzle: Callable[[], Puzzle], *more: object) -> Call:
        return partial(getattr(game, verb), puzzle(), *more, budget=HUGE)

    def many(verb: str, workers: int, puzzle: Callable[[], Puzzle], *more: object) -> Call:
        options = {"budget": HUGE, "workers": workers, "errors": "return"}
        return partial(getattr(game, verb), repeat(puzzle()), *more, **options)

    def made(workers: int) -> Call:
        return partial(_drain, partial(game.generate_many, HUGE, 1, workers=workers, **kind))

    def own(prepare: Callable[[Any], Call]) -> Call:
        return prepare(hardest(name))

    hard = partial(hardest, name)
    found: dict[str, Callable[[], Call]] = {
        "generate": lambda: fair,
        **{verb: partial(single, verb, hard) for verb in ("solve", "grade", "hint")},
        "steps": lambda: lambda: list(game.grade(fair()).steps),
        "verify": partial(_verify, name),
        "first verify": partial(_first_verify, name),
    }
    if counts:
        found["count"] = partial(single, "count", hard, None)
        found["deductions"] = partial(_deductions, name)
    for workers in (1, 2):
        on = f"on {workers}"
        found[f"generate_many {on}"] = partial(made, workers)
        found[f"solve_many {on}"] = partial(many, "solve_many", workers, hard)
        found[f"grade_many {on}"] = partial(many, "grade_many", workers, fair if counts else hard)
        if counts:
            found[f"count_many {on}"] = partial(many, "count_many", workers, hard, None)
        if samples_of(name).takes_arrays:
            endless = partial(_array, "count_many", workers, hard, limit=None, budget=HUGE)
            found[f"count_many of an array {on}"] = endless
            found[f"solve_many of an array {on}"] = partial(_array, "solve_many", workers, fair)
    for label, prepare in samples_of(name).long_calls.items():
        found[label] = partial(own, prepare)
    return found


def commands(name: str, file: str) -> dict[str, list[str]]:
    """Arguments of ``seedpuzzles``, by label. The file holds the hardest puzzle many times."""
    search = ["count", name, f"--limit={HUGE}"]
    if seedcore.game(name).facts.kind != "deduction":
        search = ["solve", name]
    options = [f"--{option}={value}" for option, value in largest(name).items()]
    return {
        f"seedpuzzles {search[0]}": [*search, file, f"--budget={HUGE}", "--workers=2"],
        "seedpuzzles generate": ["generate", name, f"--count={HUGE}", "--workers=2", *options],
    }
