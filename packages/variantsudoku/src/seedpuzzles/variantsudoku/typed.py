"""The board as a player sees it in a terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve

from seedcore.attempt.typed import GridNotation
from seedcore.attempt.typed.boards import numbered
from seedcore.grid import GridState
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.formats import text


def _walled(rows: Sequence[str], regions: Sequence[str]) -> Iterator[str]:
    """A jigsaw with its walls drawn. A cell takes four characters and two lines."""
    size = len(rows)

    def region(row: int, col: int) -> str:
        return regions[row][col] if 0 <= row < size and 0 <= col < size else ""

    for row in range(size + 1):
        above = cells = ""
        for col in range(size + 1):
            own, left, up = region(row, col), region(row, col - 1), region(row - 1, col)
            above += " " if own == left == up == region(row - 1, col - 1) else "+"
            above += "   " if own == up else "---"
            cells += f"{' ' if own == left else '|'} {rows[row][col] if own else ' '} "
        yield above.rstrip()
        if row < size:
            yield cells.rstrip()


class _Board(GridNotation):
    def board(self, state: GridState[Any]) -> str:
        """The constraints, and then the numbered grid, which stays nearest to the prompt."""
        parts, size = state.puzzle._parts, state.puzzle.size
        lines = map(text.statement, parts.constraints)
        if geometry.has_boxes(parts.regions) or not geometry.are_joined(parts.regions, size):
            bare = type(state.puzzle)(evolve(parts, constraints=[]).pack())
            grid = super().board(evolve(state, puzzle=bare))
        else:
            walls = "\n".join(_walled(state.rows, state.puzzle.regions))
            grid = numbered(walls, range(1, 2 * size, 2), range(2, 4 * size, 4))
        return "\n\n".join(filter(None, ["\n".join(lines), grid]))


NOTATION = _Board(meaning="Hints number the regions in the reading order of their first cells.")
