"""What the fuzzer tries on Variant Sudoku alone."""

from collections.abc import Iterator
from contextlib import suppress

from seedcore import Unsupported
from seedpuzzles.variantsudoku import Puzzle
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks


def spellings(puzzle: Puzzle) -> Iterator[str]:
    yield puzzle.to_fpuzzles()
    yield from (puzzle.to_link("sudokupad"), puzzle.to_link("f-puzzles"), puzzle.to_link("iss"))
    yield puzzle.to_iss().replace(".", "\n.")
    yield "".join(puzzle.givens) + " " + "".join(puzzle.regions)
    with suppress(Unsupported):
        yield from permalinks("solo", puzzle.to_tatham())


FUZZING = Fuzzing(spellings=spellings, ids=["variantsudoku.6x6-thermo-arrow.easy.1.A7K3Q"])
