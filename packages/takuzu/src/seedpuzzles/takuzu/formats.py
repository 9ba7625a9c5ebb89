"""Reading and writing Takuzu.

A reader gives packed bytes: the rows, the columns, 1 if twin lines are forbidden, then the cells.
"""

import math
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import BLOCKED, from_rows
from seedcore.grid import cells as grids
from seedcore.notations import tatham
from seedcore.reading import Row, Scanner

MAX_SIZE = 32

_TATHAM = re.compile(r"(?<![\w.])(\d{1,4})x(\d{1,4})(u?)(?:d[a-z])?([:#])([^\s,;\"']+)", re.I)
_WHOLE_LINE = re.compile(rf"(?<![^\s,;\"])[\d.*_?-]{{{MAX_SIZE + 1},}}(?![^\s,;\"])")
_TWINS_ALLOWED = re.compile(r"(?<!no )\btwin(?:s| lines) allowed", re.IGNORECASE)


def _check_size(height: int, width: int) -> None:
    for count, lines, across in ((height, "rows", "column"), (width, "columns", "row")):
        if not 2 <= count <= MAX_SIZE:
            raise InvalidPuzzle(f"a Takuzu has from 2 to {MAX_SIZE} {lines}, not {count}")
        if count % 2:
            raise InvalidPuzzle(
                f"the grid has {count} {lines}, an odd number, "
                f"so no {across} can hold as many 0s as 1s"
            )


def _pack(height: int, width: int, distinct_lines: bool, rows: object) -> bytes:
    _check_size(height, width)
    cells = from_rows(rows, height, width, range(2))
    if BLOCKED in cells:
        raise InvalidPuzzle(f"{grids.name(cells.index(BLOCKED), width)} cannot be '#'")
    return bytes([height, width, distinct_lines]) + cells


def _width(rows: list[Any]) -> int:
    """The length that most rows have, so that an error names the odd one out."""
    lengths = [
        len("".join(row.split()) if isinstance(row, str) else grids.as_list(row, "a row"))
        for row in rows[:1000]
    ]
    return max(lengths, key=lengths.count, default=0)


def read_grid(grid: object, distinct_lines: bool = True) -> bytes:
    """Rows, or the cells of a square in one flat list."""
    items = grids.as_list(grid, "a Takuzu")
    first = items[0] if items else ""
    if isinstance(first, list | tuple) or grids.is_array(first) or _is_row_text(first):
        return _pack(len(items), _width(items), distinct_lines, items)
    size = math.isqrt(len(items))
    if size * size != len(items):
        raise InvalidPuzzle(f"{len(items)} cells do not fill a square grid")
    return _pack(size, size, distinct_lines, items)


def _is_row_text(item: object) -> bool:
    return isinstance(item, str) and len(item.strip()) > 1


def read_board(board: Mapping[str, Any]) -> bytes:
    """``{"givens": [...], "distinct_lines": true}``. Without the flag, twins are forbidden."""
    if board.get("givens") is None:
        raise InvalidPuzzle("the board has no 'givens'")
    flag = board.get("distinct_lines", True)
    spelled = str(flag).strip().lower() if isinstance(flag, str) or flag in (0, 1) else ""
    if spelled not in ("true", "false", "1", "0"):
        raise InvalidPuzzle(f"'distinct_lines' is true or false, not {quoted(flag)}")
    return read_grid(board["givens"], spelled in ("true", "1"))


class Text(Scanner[bytes]):
    """Grids, squares on one line, and the ids of Tatham's Unruly."""

    def read_grid(self, rows: list[Row]) -> bytes:
        """Only its heading can tell an oblong from a square that has lost rows."""
        cells = [row.cells for row in rows]
        height, width = len(cells), _width(cells)
        if height != width and self.size not in ((width, height), (height, width)):
            even = height % 2 == width % 2 == 0
            advice = f"; if that is meant, write {width}x{height} above it" if even else ""
            raise InvalidPuzzle(f"the grid is {height} rows of {width} cells, not a square{advice}")
        return _pack(height, width, not _TWINS_ALLOWED.search(self.heading), cells)

    def read_line(self, text: str) -> bytes | None:
        """A game id, or a square grid that is too long to be a row."""
        if game_id := _TATHAM.search(unquote(text)):
            return _read_tatham(*game_id.groups())
        words = [word for word in _WHOLE_LINE.findall(text) if word.strip("-")]
        if not words:
            return None
        unsolved = [word for word in words if not word.isdigit()]
        if len(set(unsolved)) > 1:
            raise InvalidPuzzle("the line has more than one puzzle; give each its own line")
        return read_grid(list((unsolved or words)[0]), not _TWINS_ALLOWED.search(text))


def _read_tatham(width: str, height: str, distinct: str, separator: str, description: str) -> bytes:
    tatham.refuse_seed(separator, "Unruly")
    _check_size(int(height), int(width))
    cells, count = tatham.read_skips(description), int(height) * int(width)
    # The last letter places a given just past the grid.
    if len(cells) <= count:
        raise InvalidPuzzle(
            f"the game id is cut short: it ends after {len(cells)} of {count} cells"
        )
    if len(cells) > count + 1:
        raise InvalidPuzzle(f"the game id has more than the {count} cells of its grid")
    return bytes([int(height), int(width), bool(distinct)]) + cells[:count]


def write_tatham(packed: bytes) -> str:
    """A game id for Unruly."""
    height, width, distinct_lines = packed[:3]
    return f"{width}x{height}{'u' * distinct_lines}:{tatham.write_skips(packed[3:])}"
