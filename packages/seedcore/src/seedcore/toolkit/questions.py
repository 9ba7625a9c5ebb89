"""A puzzle in words, for a reader who has never seen the game, and the form of its answer.

Data sets hold these words, so a released game's question never changes.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from attrs import field, frozen

from seedcore import Puzzle, registry
from seedcore.grid.cells import SYMBOLS

CELL_NAMES = "r2c5 is the cell in row 2, column 5, counting from 1 at the top left."
BLANKS = "._X\u00b7\u00d7\u25a1\u2b1c"
"""What people write for a cell that they leave empty."""


def spaced(rows: Iterable[str]) -> str:
    """Rows with a space between cells, and numbers for the letters that stand for 10 and up."""
    number = {symbol: str(value) for value, symbol in enumerate(SYMBOLS)}
    return "\n".join(" ".join(number.get(cell, cell) for cell in row) for row in rows)


def introduction(puzzle: Puzzle) -> str:
    """A first paragraph, from the game's title and rules."""
    facts = registry.game(puzzle.game).facts
    return f"Solve this {facts.title} puzzle. {facts.rules_of(puzzle.board())}"


def grid_reply(puzzle: Any, cells: str) -> str:
    """A last paragraph, which asks for the grid. ``cells`` is a plural, as "numbers"."""
    height, width = puzzle.shape
    return f"Answer with the whole grid: {height} lines of {width} {cells}, separated by spaces."


def boxed_rules(puzzle: Any) -> str:
    """The rules of a Latin square whose board has a ``box``."""
    size, (rows, columns) = puzzle.shape[0], puzzle.board()["box"]
    return (
        f"Fill the {size}x{size} grid so that each row, each column and each box holds every "
        f"number from 1 to {size} once. The boxes are {rows} rows high and {columns} columns wide."
    )


@frozen
class Question:
    """How a game's puzzle is asked and answered. The defaults suit an answer that is a grid."""

    ask: Callable[[Any], Sequence[str]]
    """A puzzle's paragraphs: the rules, the board and the form of the answer."""
    answer: Callable[[Any, Sequence[str]], str] = field(
        default=lambda puzzle, rows: spaced(rows), kw_only=True
    )
    """Writes a puzzle's solution rows in the form that ``ask`` asks for."""
    signs: Mapping[str, str] = field(factory=dict, kw_only=True, hash=False)
    """What else a reply may write in a cell, in upper case, and the symbol that each stands for."""
    shape: Callable[[Any], tuple[int, int]] = field(
        default=lambda puzzle: puzzle.shape, kw_only=True
    )
    """The rows and columns of the grid that is asked for. The game's ``check`` must read it."""
    tidy: Callable[[str], str] = field(default=str, kw_only=True)
    """Rewrites a reply before a grid is looked for in it."""
    find: Callable[[Any, str], list[str] | None] | None = field(default=None, kw_only=True)
    """If the answer is no grid: the rows of the last whole answer to a puzzle in a reply."""
