"""A board from JSON data, or from the rows of a layout."""

from collections.abc import Mapping
from typing import Any

from seedcore import documents
from seedcore.errors import InvalidPuzzle, quoted
from seedpuzzles.minesweeper.cells import name
from seedpuzzles.minesweeper.formats import grids
from seedpuzzles.minesweeper.puzzle import Puzzle

LAYOUT_SYMBOLS = "*X.012345678"
_MEANING = "* for a mine or . for a safe cell"
_TO_LAYOUT = str.maketrans("X012345678", "*.........")


def read_board(board: Mapping[str, Any]) -> Puzzle:
    """The inverse of ``Puzzle.board``. A layout needs no size and no total."""
    no_guess = board.get("no_guess", False)
    if no_guess not in (True, False):
        raise InvalidPuzzle(f"no_guess is true or false, not {quoted(no_guess)}")
    layout = None
    if board.get("layout") is not None:
        layout, width = _read_layout(board["layout"])
        grids.check_size(board, width, len(layout) // width)
        board = {
            "mines": layout.count(b"*"),
            **board,
            "width": width,
            "height": len(layout) // width,
        }
    board = documents.fields(board, "the board", "width", "height", "mines")
    width, height, mines = (
        documents.integer(key, board[key]) for key in ("width", "height", "mines")
    )
    return Puzzle(
        width,
        height,
        mines,
        seed=board.get("seed"),
        no_guess=bool(no_guess),
        layout=layout,
        start=board.get("start"),
    )


def _read_layout(rows: object) -> tuple[bytes, int]:
    """Numbers may stand for safe cells, if they are right."""
    symbols, width = grids.join_rows(rows, LAYOUT_SYMBOLS, _MEANING, minus_one="*")
    layout = symbols.translate(_TO_LAYOUT)
    for index, symbol in enumerate(symbols):
        if symbol.isdigit():
            row, col = divmod(index, width)
            starts = range(max(row - 1, 0) * width, (row + 2) * width, width)
            left, right = max(col - 1, 0), min(col + 2, width)
            found = sum(layout.count("*", start + left, start + right) for start in starts)
            if found != int(symbol):
                raise InvalidPuzzle(
                    f"{name((row, col))} shows {symbol}, and the layout has {found} round it; "
                    "a mine is written *"
                )
    return layout.encode(), width
