"""Compares ``sudoku.rating`` with skfr, whose program the variable ``SKFR`` names."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from seedpuzzles import sudoku
from seedpuzzles.bench import run_command
from tooling.benchmarks import support
from tooling.ranks import spearman
from tooling.sweeps import require

TARGET = 0.90


def skfr(program: str, puzzles: Sequence[sudoku.Puzzle]) -> list[float]:
    """Its ratings. It reads ``NAME.txt``, and adds ``ED=7.1/...`` in ``NAME_rat.txt``."""
    with tempfile.TemporaryDirectory() as folder:
        lines = "".join(f"{puzzle.to_line()}\n" for puzzle in puzzles)
        Path(folder, "p.txt").write_text(lines, "ascii")
        run_command([program, f"--input={Path(folder, 'p')}"])
        rated = Path(folder, "p_rat.txt").read_text("ascii").splitlines()
    if len(rated) != len(puzzles):
        raise RuntimeError(f"skfr rated {len(rated)} of {len(puzzles)} puzzles")
    return [float(line.partition("ED=")[2].partition("/")[0]) for line in rated]


def _sets() -> Iterator[tuple[str, list[sudoku.Puzzle]]]:
    for edition in sudoku.editions:
        puzzles = sudoku.generate_many(1000, "RATED", level="evil", edition=edition)
        yield f"`evil`, edition {edition}", list(puzzles)
    levels = list(sudoku.variants["9x9"])[:-1]
    easier = (sudoku.generate_many(250, "RATED", level=level) for level in levels)
    yield "`easy` to `expert`, edition 1", [puzzle for level in easier for puzzle in level]
    yield "Every fifth of top1465", list(sudoku.read(support.corpus("sudoku/top1465.txt")))[::5]


def main() -> None:
    """Prints the manual's table."""
    program = os.environ.get("SKFR") or sys.exit("set SKFR to the path of skfr")
    print("| Puzzles | Count | Spearman | The same | Within 0.2 |\n|---|---|---|---|---|")
    for name, puzzles in _sets():
        ours, theirs = list(map(sudoku.rating, puzzles)), skfr(program, puzzles)
        gaps = [round(10 * abs(a - b)) for a, b in zip(ours, theirs, strict=True)]
        same, near = (sum(gap <= most for gap in gaps) / len(gaps) for most in (0, 2))
        rho = spearman(ours, theirs)
        print(f"| {name} | {len(gaps):,} | {rho:.3f} | {same:.1%} | {near:.1%} |", flush=True)
        require(rho >= TARGET, f"the correlation is below {TARGET}")


if __name__ == "__main__":
    main()
