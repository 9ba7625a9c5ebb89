"""Puzzles in the formats that games read and do not write."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from seedcore.grid.cells import SYMBOLS
from seedpuzzles import lightsout, minesweeper, sudoku


def _table(rows: Iterable[Iterable[object]], separator: str) -> str:
    return "\n".join(separator.join(map(str, row)) for row in rows)


def _sheets(rows: list[Any]) -> Iterator[str]:
    yield json.dumps(rows)
    yield _table(rows, ",")
    yield "My puzzle;;\n" + _table(rows, ";")
    yield "\n\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def _hex(bits: str) -> str:
    return "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, len(bits), 4))


def _sudoku(puzzle: Any) -> Iterator[str]:
    yield from _sheets(puzzle.to_numpy().tolist())
    if puzzle.size != 9:
        return
    line, solved = puzzle.to_line(), sudoku.solve(puzzle).to_line()
    yield f'id,puzzle,solution\n1,"{line}",{solved}'
    yield f"[Puzzle]\n{_table(puzzle.givens, '')}\n[State]\n{_table(puzzle.givens, '')}"
    yield f'<opensudoku>\n<game data="{line.replace(".", "0")}"/>\n</opensudoku>'
    saved = "".join("0|-|1|" if cell == "." else f"{cell}|-|0|" for cell in line)
    yield f'<opensudoku><game data="version: 1&#10;{saved}"/></opensudoku>'
    marks = ["123456789" if cell == "." else cell for cell in line]
    yield _table((marks[at : at + 9] for at in range(0, 81, 9)), " ")
    yield "".join(mark.ljust(9, ".") for mark in marks)


def _killer(puzzle: Any) -> Iterator[str]:
    if puzzle.size != 9:
        return
    yield "".join(
        f".Cage~{total}" + "".join(f"~R{cell // 9 + 1}C{cell % 9 + 1}" for cell in cells)
        for total, cells in puzzle.cages
    )
    signs = {}
    for total, cells in puzzle.cages:
        reached = [cells[0]]
        signs[cells[0]] = (SYMBOLS + "abcdefghij")[total]
        for cell in reached:
            for step, arrow in ((1, "<"), (-1, ">"), (9, "^"), (-9, "v")):
                if cell + step in cells and cell + step not in reached:
                    reached.append(cell + step)
                    signs[cell + step] = arrow
    yield "".join(signs[cell] for cell in range(81))


def _nonogram(puzzle: Any) -> Iterator[str]:
    height, width = puzzle.shape
    clues = _table((clue or [0] for clue in puzzle.rows + puzzle.columns), " ")
    yield f"{width} {height}\n{clues}"
    yield f"{height}\n{width}\n{clues}"
    yield json.dumps([[(row * col) % 3 % 2 for col in range(width)] for row in range(height)])


def _minesweeper(puzzle: Any) -> Iterator[str | bytes]:
    rows, data = minesweeper.layout(puzzle), puzzle.to_mbf()
    yield from (data, data.hex(" "), "\n".join(rows), json.dumps(rows), _table(rows, ";"))
    yield minesweeper.parse(rows).to_text()
    bits = _hex("".join(rows).translate(str.maketrans(".*", "01")))
    yield f"{puzzle.width}x{puzzle.height}:u{bits}"
    yield f"{puzzle.width}x{puzzle.height}:m{bits}"


def _lightsout(puzzle: Any) -> Iterator[str]:
    yield from _sheets(list(puzzle.lights))
    dark = lightsout.start(lightsout.parse(["0" * puzzle.width] * puzzle.height))
    effects = "".join("".join(dark.play(move).lights) for move in dark.legal_moves())
    yield f"{puzzle.width}x{puzzle.height}:{_hex(effects)},{_hex(''.join(puzzle.lights))}"


def _sliding(puzzle: Any) -> Iterator[str]:
    yield from _sheets(list(puzzle.tiles))
    yield f"{puzzle.size}x{puzzle.size}:{puzzle.to_line().replace(' ', ',')}"


def _freecell(puzzle: Any) -> Iterator[str]:
    yield f"Game #{puzzle.number}"
    yield _table(([pile[row] for pile in puzzle.columns if pile[row:]] for row in range(7)), " ")
    piles = ([":", *(card for card in pile if card[0] not in "A2")] for pile in puzzle.columns)
    yield f"Foundations: H-2 C-2 D-2 S-A\nFreecells: 2S - - -\n{_table(piles, ' ')}"


def _wordsearch(puzzle: Any) -> Iterator[str]:
    yield "\n".join([_table(puzzle.rows, ","), "", *(f"- {word}" for word in puzzle.words)])
    yield "Title: \u00c9t\u00e9\n\u00c9 T \u00c9\n\u0915\u093f \u1e9e \u05d0\nWords: \u00e9t\u00e9"


SPELLINGS: dict[str, Callable[[Any], Iterable[str | bytes]]] = {
    "2048": lambda puzzle: _sheets(list(puzzle.tiles)),
    "freecell": _freecell,
    "kakuro": lambda puzzle: [
        json.dumps(puzzle.grid),
        _table(map(str.split, str(puzzle).splitlines()), ";"),
    ],
    "killer": _killer,
    "lightsout": _lightsout,
    "minesweeper": _minesweeper,
    "nonogram": _nonogram,
    "sliding": _sliding,
    "starbattle": lambda puzzle: [f"stars: {puzzle.stars}\n{_table(puzzle.regions, ',')}"],
    "sudoku": _sudoku,
    "takuzu": lambda puzzle: [*_sheets(puzzle.givens), "".join(puzzle.givens)],
    "typeslide": lambda puzzle: [*_sheets(list(puzzle.rows)), puzzle.to_link()],
    "wordsearch": _wordsearch,
}
"""By game. One that is not here starts from what it writes."""
