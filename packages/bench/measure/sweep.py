"""Splits of 100,000 puzzles, ``score_answer`` on every variant, and CNF under a SAT solver."""

import json
import os
import tempfile
import time
from itertools import combinations, islice
from pathlib import Path

from pysat.formula import CNF
from pysat.solvers import Solver

import seedcore
from seedcore import Puzzle
from seedcore.grid import GridPuzzle
from seedpuzzles import bench
from seedpuzzles.bench import cpsat
from tooling.sweeps import require

SIZES = {"train": 80_000, "validation": 10_000, "test": 10_000}
MODELS = 20


def splits(name: str, variant: str, levels: str) -> None:
    """Writes the splits, and takes the keys anew from the puzzles in the files."""
    game, start = seedcore.game(name), time.process_time()
    keys = {}
    made = bench.create_splits(name, SIZES, variant=variant, levels=levels, steps=False, workers=2)
    with tempfile.TemporaryDirectory() as folder:
        for split, data in made.items():
            data.save(path := Path(folder, f"{split}.jsonl"))
            with path.open() as file:
                boards = (json.loads(line)["metadata"]["puzzle"] for line in file)
                keys[split] = {game.parse(board).canonical_key() for board in boards}
            require(len(keys[split]) == SIZES[split], f"{name} {split} repeats a puzzle")
    shared = sum(len(one & other) for one, other in combinations(keys.values(), 2))
    require(not shared, f"the splits of {name} share {shared} keys")
    seconds = time.process_time() - start
    # What a test set that merely had a seed of its own would leak.
    plain = game.generate_many(10_000, "SWEEP", variant=variant, level=levels.split(",")[0])
    seen = sum(puzzle.canonical_key() in keys["train"] for puzzle in plain)
    print(
        f"{name} {variant}: {sum(SIZES.values()):,} entries share {shared} keys, in {seconds:.0f} "
        f"CPU-seconds; {seen:,} of 10,000 puzzles of another seed are in train",
        flush=True,
    )


def same_solutions(puzzle: Puzzle) -> None:
    """CaDiCaL's models, read from the DIMACS text, are our solutions one for one."""
    game, formula = seedcore.game(puzzle.game), bench.to_cnf(puzzle)
    with Solver("cadical153", bootstrap_with=CNF(from_string=formula.to_dimacs())) as solver:
        found = [tuple(formula.rows(model)) for model in islice(solver.enum_models(), MODELS)]
    alike = len(found) == len(set(found)) == game.count(puzzle, MODELS)
    require(alike, f"the CNF of {puzzle!r} has {len(found)} models")
    require(all(game.check(puzzle, rows) for rows in found), f"a model breaks {puzzle!r}")


def outside_puzzles(name: str) -> int:
    """The smaller published puzzles, which have shapes that we do not generate."""
    root = os.environ.get("SEEDPUZZLES_CORPUS")
    files = sorted(Path(root, name).glob("*.jsonl")) if root else []
    read = [seedcore.game(name).read(file, errors="return") for file in files]
    small = ((p for p in one if isinstance(p, GridPuzzle) and p.shape[0] <= 12) for one in read)
    puzzles = [puzzle for one in small for puzzle in islice(one, 5)]
    for puzzle in puzzles:
        same_solutions(puzzle)
    return len(puzzles)


def scores(name: str, variant: str) -> int:
    """Right answers in prose score 1, and another puzzle's score 0. Gives how many were tried."""
    entries = list(bench.create_dataset(name, 8, variant=variant))
    for entry, other in zip(entries, entries[1:] + entries[:1], strict=True):
        for reply in ("It is {}. Done!", "After 2 tries:\n```\n{}\n```\n"):
            got = [bench.score_answer(reply.format(one["answer"]), entry) for one in (entry, other)]
            expected = [1, entry["answer"] == other["answer"]]
            require(got == expected, f"{entry['metadata']['id']} scores {got}")
    return len(entries)


if __name__ == "__main__":
    splits("sudoku", "9x9", "easy,medium")
    splits("sudoku", "4x4", "easy")
    for name in cpsat.GAMES:
        formulas, scored = outside_puzzles(name), 0
        for variant in seedcore.game(name).variants:
            for case in bench.Suite.seeded(name, 1, variant=variant, unsolvable=2, ambiguous=2):
                same_solutions(case.puzzle)
                formulas += 1
            scored += scores(name, variant)
        print(f"{name}: {formulas} formulas agree, {scored} entries score rightly", flush=True)
