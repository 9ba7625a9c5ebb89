"""Counts damaged puzzles of each type of constraint with the engine, the checker and CP-SAT.

Nine in ten are 6x6, and the rest 9x9. They come from the generator where it makes the type, and
from constraints drawn at random onto solved grids. ``Decisive`` is how many would have another
count without their constraints of that type.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from packages.variantsudoku.measure.drawn import Board, drawn, read, walk
from seedcore import InvalidPuzzle, Random, Unsupported
from seedpuzzles import variantsudoku
from seedpuzzles.bench import cpsat
from seedpuzzles.variantsudoku import Puzzle, checker, spoilers
from seedpuzzles.variantsudoku.kinds import BY_TYPE
from tooling.sweeps import require

LIMIT = 10
"""Counts are compared up to this."""
_COPIES = 4
"""The damaged copies of one puzzle."""
_VARIANTS = {
    **{kind: (kind,) for kind in ("thermo", "arrow", "whisper", "renban", "anti-knight")},
    **dict.fromkeys(("white dot", "black dot"), ("kropki",)),
    **dict.fromkeys(("x", "v"), ("xv",)),
    **dict.fromkeys(("odd", "even"), ("odd-even",)),
    "distinct": ("diagonal", "windoku"),
}


def _sound(kind: str, size: int, seed: int, random: Random) -> Puzzle:
    if seed % 2 and kind in _VARIANTS:
        variant = f"{size}x{size}-{random.choice(_VARIANTS[kind])}"
        with suppress(Unsupported):
            return variantsudoku.generate(seed, variant=variant, level="medium")
    return drawn([kind], size, random)


def _bend(board: Board, kind: str, size: int, random: Random) -> None:
    """Changes a sum, turns a line round, or moves a constraint."""
    if not (own := [one for one in board["constraints"] if one["type"] == kind and "cells" in one]):
        return
    one = random.choice(own)
    if random.below(2):
        one["cells"] = walk(kind, size, random)
    elif "sum" in one:
        one["sum"] += random.choice((-1, 1))
    else:
        one["cells"].reverse()


def damaged(kind: str, size: int) -> Iterator[Puzzle]:
    """Puzzles that have a type of constraint, after one to three changes."""
    for seed in count():
        random = Random(f"{kind} {size} {seed}")
        puzzle = _sound(kind, size, seed, random)
        for _ in range(_COPIES):
            board = puzzle.board()
            for _ in range(1 + random.below(3)):
                if (way := random.below(4)) == 0:
                    _bend(board, kind, size, random)
                else:
                    spoilers.SPOILERS[way > 1](board, puzzle, random)
            if board != puzzle.board() and any(one["type"] == kind for one in board["constraints"]):
                with suppress(InvalidPuzzle):  # The flaw shows without a search.
                    yield read(board)


def row(kind: str, each: int) -> str:
    """Counts the puzzles of one type three times."""
    large, counts, decisive = each // 10, Counter[int](), 0
    for puzzle in (*islice(damaged(kind, 6), each - large), *islice(damaged(kind, 9), large)):
        ours = variantsudoku.count(puzzle, limit=LIMIT)
        others = cpsat.count(puzzle, LIMIT)[0], checker.count(puzzle._parts, LIMIT, 10**8)[0]
        require(others == (ours, ours), f"we count {ours}, not {others}: {puzzle.to_line()}")
        counts[min(ours, 2)] += 1
        rest = [one for one in puzzle.constraints if one["type"] != kind]
        without = read(puzzle.board() | {"constraints": rest})
        decisive += variantsudoku.count(without, limit=LIMIT) != ours
    require(counts[0] > 0 < counts[2], f"the damage to {kind} is all of one kind: {counts}")
    return f"| `{kind}` | {counts[0]} | {counts[1]} | {counts[2]} | {decisive} |"


def main() -> None:
    """Prints a row for each type."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=200, help="puzzles of each type")
    each = parser.parse_args().each
    print("| Type | No solution | One | Several | Decisive |")
    for kind in BY_TYPE:
        print(row(kind, each), flush=True)


if __name__ == "__main__":
    main()
