"""For each game, the calls that keep it busy for longest."""

import io
import os
import tempfile
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from itertools import groupby, product, repeat
from typing import Any, TypeAlias

import seedcore
from seedcore import Puzzle, Random

Call: TypeAlias = Callable[[], object]

HUGE = 10**15
"""A budget that no search uses up."""

_LATTICE = ["?" * 21, "?2" * 10 + "?"] * 49 + ["?" * 21]
_DENSEST = "minesweeper.no-guess-100x100-3996.custom.1.A7K3Q"


def _kakuro() -> dict[str, object]:
    """Open squares of 8 by 8, as many as fit."""
    sums, row = [[0, 0], *[[40, 0]] * 8] * 7, [[0, 40], *[0] * 8] * 7
    return {"grid": [sums, *[row] * 8] * 7}


def _nonogram() -> dict[str, object]:
    """A sparse random picture of the largest size, on which lines alone settle nothing."""
    random = Random("nonogram")
    picture = [[random.below(3) == 0 for _ in range(200)] for _ in range(200)]
    rows, columns = (
        [[len(list(run)) for filled, run in groupby(line) if filled] for line in lines]
        for lines in (picture, zip(*picture, strict=True))
    )
    return {"rows": rows, "columns": columns}


def _trigon() -> dict[str, object]:
    """The largest series as one strip with rising sums."""
    board = seedcore.game("trigon").generate(1, variant="6-series", level="hard").board()
    sums = sorted(total for _, _, total in board["triangles"])
    return {"series": 6, "triangles": [[0, col, total] for col, total in enumerate(sums)]}


def _near_misses() -> list[str]:
    return ["A" * 30 + "".join(end) for end in product("BCDEFGHIJKLMNOPQR", repeat=2)]


_HARDEST: dict[str, Callable[[], object]] = {
    "2048": lambda: {"tiles": [[2, 2, 0, 0], *[[0] * 4] * 3], "seed": "A", "goal": 131072},
    "freecell": lambda: 11982,
    "kakuro": _kakuro,
    "killer": lambda: {"box": [3, 3], "cages": []},
    "klondike": lambda: "klondike.draw-3.any.1.2224H",
    "lightsout": lambda: ["1" * 61] * 61,
    "minesweeper": lambda: _DENSEST,
    "nonogram": _nonogram,
    "skyscrapers": lambda: {side: [0] * 9 for side in ("top", "bottom", "left", "right")},
    "sliding": lambda: "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1",
    "starbattle": lambda: {"stars": 6, "regions": [chr(ord("A") + n) * 25 for n in range(25)]},
    "sudoku": lambda: "." * 256,
    "takuzu": lambda: ["." * 32] * 32,
    "trigon": _trigon,
    "typeslide": lambda: "AAAAD/DEEEE/GHIIL/NNOOR/RSSTW",
    "wordsearch": lambda: {"rows": ["A" * 50] * 50, "words": _near_misses()},
}

# Where the checker refuses the hardest puzzle, or has finished it before the engine starts.
_HARDEST_TO_VERIFY: dict[str, object] = {
    "kakuro": "kakuro.16x16.expert.1.A7K3Q",
    "lightsout": ["1" * 59] * 59,
    "sliding": "sliding.5x5.expert.1.A7K3Q",
    "starbattle": "starbattle.14x14-3.expert.1.A7K3Q",
    "takuzu": ["." * 24] * 24,
    "typeslide": "typeslide.5x5.hard.1.A7K3Q",
}


@cache
def hardest(name: str) -> Puzzle:
    """The puzzle on which ``count`` or else ``solve`` runs longest, of those that we found."""
    source = _HARDEST[name]()
    board = {"game": name, "board": source} if isinstance(source, dict) else source
    puzzle: Puzzle = seedcore.game(name).parse(board)
    return puzzle


def _largest(name: str) -> dict[str, Any]:
    """The last level of the variant with the largest number in its name."""
    variants = seedcore.game(name).variants
    variant = max(variants, key=lambda v: int("".join(filter(str.isdigit, v)) or 0))
    levels = [level for level in variants[variant] if level not in seedcore.game(name).facts.luck]
    return {"variant": variant, "level": levels[-1]}


def _drain(items: Callable[[], Iterable[object]]) -> None:
    for _ in items():
        pass


def _afresh(variable: str, call: Call) -> Call:
    """The call, with an empty folder for the cache that the variable names."""
    os.environ[variable] = tempfile.mkdtemp(dir=os.environ["SEEDPUZZLES_CACHE"])
    return call


def _verify(name: str) -> Call:
    game = seedcore.game(name)
    game.verify(game.generate(1))  # Compiles the checker, which is no search.
    return partial(
        game.verify, game.parse(_HARDEST_TO_VERIFY.get(name, hardest(name))), budget=HUGE
    )


def _first_verify(name: str) -> Call:
    game = seedcore.game(name)
    call = _afresh("NUMBA_CACHE_DIR", partial(game.verify, game.generate(1)))
    import_module("numba")  # Otherwise the import would take all of the time that is watched.
    return call


def _deductions(name: str) -> Call:
    game: Any = seedcore.game(name)
    each = partial(game.deductions, hardest(name), budget=HUGE)
    return lambda: [each(technique) for technique in game.techniques if technique != "guess"]


def _cpsat(name: str) -> Call:
    from seedpuzzles.bench import cpsat

    cpsat.count(seedcore.game(name).generate(1))  # An earlier search must leave Ctrl-C as it was.
    return partial(cpsat.count, hardest(name), HUGE)


def _array(verb: str, workers: int, puzzle: Callable[[], Any], **options: object) -> Call:
    import numpy as np

    grid = puzzle().to_numpy()
    grids = np.broadcast_to(grid, (2_000_000, *grid.shape))
    return partial(getattr(seedcore.game(puzzle().game), verb), grids, workers=workers, **options)


def _from_image() -> Call:
    from PIL import Image

    from seedpuzzles import nonogram

    random, file = Random("noise"), io.BytesIO()
    noise = bytes(0 if random.below(4) == 0 else 255 for _ in range(3600))
    Image.frombytes("L", (60, 60), noise).save(file, "PNG")
    return partial(nonogram.from_image, file.getvalue(), size=60)


def _own_verbs(name: str) -> dict[str, Callable[[], Call]]:
    game: Any = seedcore.game(name)

    def call(verb: str, *arguments: object, **options: object) -> Callable[[], Call]:
        return lambda: partial(getattr(game, verb), *arguments, **options)

    def on_hardest(verb: str, **options: object) -> Callable[[], Call]:
        return lambda: partial(getattr(game, verb), hardest(name), **options)

    match name:
        case "2048":
            return {"advise": on_hardest("advise", budget=HUGE)}
        case "freecell":
            return {"winnability": on_hardest("winnability", budget=HUGE)}
        case "klondike":
            return {
                "winnability": on_hardest("winnability", budget=HUGE),
                "hint that peeks": on_hardest("hint", budget=HUGE, peek=True),
            }
        case "lightsout":
            return {
                "walkthrough": on_hardest("walkthrough", budget=HUGE),
                "solve_any": on_hardest("solve_any"),
                "refute": on_hardest("refute"),
                "quiet_patterns": call("quiet_patterns", 64),
            }
        case "minesweeper":
            return {
                "layout": on_hardest("layout"),
                "probabilities": call("probabilities", _LATTICE, 500, budget=HUGE),
                "advise": call("advise", _LATTICE, 500, budget=HUGE),
            }
        case "nonogram":
            return {"from_image": _from_image}
        case "sliding":
            return {"prepare": partial(_afresh, "SEEDPUZZLES_CACHE", game.prepare)}
        case "trigon":  # One search serves every game's model.
            return {"CP-SAT": partial(_cpsat, name)}
        case "typeslide":
            words = ["ABOUT", "OTHER", "WHICH", "THEIR", "THERE"]
            return {"make": call("make", words, level="hard", seed=1), "campaign": call("campaign")}
        case "wordsearch":
            crowd = ["".join(letters) for letters in product("AB", repeat=8)]
            return {"make": call("make", crowd, level="expert", seed=1, size=50)}
    return {}


def calls(name: str) -> dict[str, Callable[[], Call]]:
    """By label, a function that prepares a call. The preparation is not measured."""
    game: Any = seedcore.game(name)
    counts = game.facts.kind == "deduction"
    largest = _largest(name)

    def fair() -> Any:
        return game.generate("A7K3Q", **largest)

    def single(verb: str, puzzle: Callable[[], Puzzle], *more: object) -> Call:
        return partial(getattr(game, verb), puzzle(), *more, budget=HUGE)

    def many(verb: str, workers: int, puzzle: Callable[[], Puzzle], *more: object) -> Call:
        options = {"budget": HUGE, "workers": workers, "errors": "return"}
        return partial(getattr(game, verb), repeat(puzzle()), *more, **options)

    def made(workers: int) -> Call:
        return partial(_drain, partial(game.generate_many, HUGE, 1, workers=workers, **largest))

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
        if name in ("sudoku", "takuzu"):  # The games whose puzzles are whole in an array.
            endless = partial(_array, "count_many", workers, hard, limit=None, budget=HUGE)
            found[f"count_many of an array {on}"] = endless
            found[f"solve_many of an array {on}"] = partial(_array, "solve_many", workers, fair)
    return found | _own_verbs(name)


def commands(name: str, file: str) -> dict[str, list[str]]:
    """Arguments of ``seedpuzzles``, by label. The file holds the hardest puzzle many times."""
    search = ["count", name, f"--limit={HUGE}"]
    if seedcore.game(name).facts.kind != "deduction":
        search = ["solve", name]
    options = [f"--{option}={value}" for option, value in _largest(name).items()]
    return {
        f"seedpuzzles {search[0]}": [*search, file, f"--budget={HUGE}", "--workers=2"],
        "seedpuzzles generate": ["generate", name, f"--count={HUGE}", "--workers=2", *options],
    }
