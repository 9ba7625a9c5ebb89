"""What the fuzzer tries on Calcudoku alone."""

from collections.abc import Iterator
from string import ascii_letters

from seedcore.grid.cells import name
from seedpuzzles.calcudoku import Puzzle
from seedpuzzles.calcudoku.formats import clues, keen
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks


def _spellings(puzzle: Puzzle) -> Iterator[str]:
    """The forms that are read and not written."""
    size, cages = puzzle.size, puzzle.cages
    if not keen.obstacle(size, cages):
        yield from permalinks("keen", puzzle.to_tatham())
    lists = ([clues.write(cage), *(name(cell, size) for cell in cage.cells)] for cage in cages)
    yield "\n".join(map(" ".join, lists))
    lettered = list(zip(ascii_letters, cages, strict=False))
    letters = {cell: letter for letter, cage in lettered for cell in cage.cells}
    rows = (" ".join(letters[row * size + col] for col in range(size)) for row in range(size))
    yield "\n".join([*rows, *(f"{letter} {clues.write(cage)}" for letter, cage in lettered)])


FUZZING = Fuzzing(spellings=_spellings)
