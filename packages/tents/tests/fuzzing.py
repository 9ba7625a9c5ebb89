"""What the fuzzer tries on Tents alone."""

from collections.abc import Iterator
from typing import Any

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks, table


def _spellings(puzzle: Any) -> Iterator[str]:
    rows, columns, grid = puzzle.rows, puzzle.columns, table(puzzle.trees, " ")
    yield from permalinks("tents", puzzle.to_tatham())
    yield from puzzlinks(puzzle.to_puzzlink())
    yield f"{grid}\nrows: {table([rows], ' ')}\ncolumns: {table([columns], ', ')}"
    lines = [[*trees, count] for trees, count in zip(puzzle.trees, rows, strict=True)]
    yield table([*lines, columns], " ")
    yield table([*lines, [*columns, ""]], ";").replace(".", "")


FUZZING = Fuzzing(spellings=_spellings)
