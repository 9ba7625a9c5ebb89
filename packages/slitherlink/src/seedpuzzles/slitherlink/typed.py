"""Moves as people type them: sides of cells, and paths from dot to dot."""

from collections.abc import Iterator

from seedcore import UnreadableMove
from seedcore.attempt.typed import END, Notation, Words, name, numbered
from seedpuzzles.slitherlink import figure
from seedpuzzles.slitherlink.puzzle import State

_ADVICE = "write r3c5 top for a line, r3c5 top x for a cross, or r3c5 top . to erase"
_SIDES = {side[0]: side for side in figure.SIDES}
_NAMED_SIDES = r"[. ]?(top|right|bottom|left|[trbl]{1,4})(?![a-z\d])"
_STEPS = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}
_MARKS = {
    **dict.fromkeys(("1", "line", "-", "|"), "1"),
    **dict.fromkeys(("0", "x", "cross", "\u00d7"), "0"),
    **dict.fromkeys((".", "_", "erase", "clear"), "."),
}
_MARK = rf"(?: ?[=:] ?| )([10x\u00d7._|-]|line|cross|erase|clear){END}"


class _Edges(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        """The moves in a text. A side without a mark gets a line."""
        shape = len(state.puzzle.clues), len(state.puzzle.clues[0])
        words, moves = Words(text, _ADVICE, shape), []
        while words.next_move():
            sides = list(_path(words, *shape) if words.take("from ") else _sides(words))
            mark = _MARKS[found[1]] if (found := words.take(_MARK)) else "1"
            moves += [f"{side}={mark}" for side in sides]
        return moves

    def board(self, state: State) -> str:
        """The drawing, with each cell's row and column."""
        clues = state.puzzle.clues
        rows, ends = range(1, 2 * len(clues), 2), range(2, 4 * len(clues[0]), 4)
        return numbered(state.to_text(), rows, ends)


def _sides(words: Words) -> Iterator[str]:
    cells, word = words.cells(), words.need(_NAMED_SIDES)[1]
    sides = [word] if word in figure.SIDES else [_SIDES[letter] for letter in dict.fromkeys(word)]
    return (f"{name(cell)}.{side}" for cell in cells for side in sides)


def _path(words: Words, rows: int, columns: int) -> Iterator[str]:
    """The sides along some steps from a cell's top left dot."""
    start = words.cell()
    y, x = 2 * start[0], 2 * start[1]
    for number, letter in enumerate(words.need(rf" ([urdl]+){END}")[1], 1):
        down, right = _STEPS[letter]
        if not (0 <= y + 2 * down <= 2 * rows and 0 <= x + 2 * right <= 2 * columns):
            raise UnreadableMove(f"step {number} of the path from {name(start)} leaves the grid")
        cell, side = figure.flanks((y + down, x + right), rows, columns)[0]
        y, x = y + 2 * down, x + 2 * right
        yield f"{name(cell)}.{side}"


NOTATION = _Edges(
    "Type a cell and a side to draw a line: r3c2 top, or B3 t for column B, row 3. Add x for a "
    "cross, or a dot to erase. r3c2 tl is two sides, and r1c1-r1c4 top a range. from r3c2 rrdl "
    "draws from that cell's top left dot, with u, d, l and r for up, down, left and right."
)
