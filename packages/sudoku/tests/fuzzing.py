"""What the fuzzer tries on Sudoku alone."""

from collections.abc import Iterator
from typing import Any

from seedpuzzles import sudoku
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks, sheets, table, with_blanks


def _spellings(puzzle: Any) -> Iterator[str]:
    yield from sheets(puzzle.to_numpy().tolist())
    yield from with_blanks(puzzle.givens, "-1", "x")
    if puzzle.size == 4:
        large = sudoku.generate("A7K3Q", variant="12x12", level="easy").givens
        yield "".join(large)
        yield "\n".join(large).translate(str.maketrans("123456789ABC", "0123456789AB"))
    if puzzle.size != 9:
        return
    yield from puzzlinks(puzzle.to_puzzlink())
    yield from permalinks("solo", puzzle.to_tatham())
    line, solved = puzzle.to_line(), sudoku.solve(puzzle).to_line()
    yield f'id,puzzle,solution\n1,"{line}",{solved}'
    yield f"[Puzzle]\n{table(puzzle.givens, '')}\n[State]\n{table(puzzle.givens, '')}"
    yield f'<opensudoku>\n<game data="{line.replace(".", "0")}"/>\n</opensudoku>'
    saved = "".join("0|-|1|" if cell == "." else f"{cell}|-|0|" for cell in line)
    yield f'<opensudoku><game data="version: 1&#10;{saved}"/></opensudoku>'
    saved = "".join("0|0|0|0|1|" if cell == "." else f"{cell}|0|0|0|0|" for cell in line)
    yield f'<opensudoku><game cells_data="version: 5&#10;{saved}"/></opensudoku>'
    marks = ["123456789" if cell == "." else cell for cell in line]
    yield table((marks[at : at + 9] for at in range(0, 81, 9)), " ")
    yield "".join(mark.ljust(9, ".") for mark in marks)


FUZZING = Fuzzing(spellings=_spellings, ids=["sudoku.9x9.hard.1.A7K3Q"])
