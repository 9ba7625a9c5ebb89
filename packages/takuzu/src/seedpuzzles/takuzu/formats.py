"""Reading and writing Takuzu."""

import re
from urllib.parse import unquote

from seedcore import InvalidPuzzle
from seedcore.grid import Form, to_rows
from seedcore.grid.fields.lines import measure_rows
from seedcore.notations import tatham
from seedcore.reading import Row, Scanner
from seedpuzzles.takuzu import _engine

FORM = Form.of(_engine)
MAX_SIZE = FORM.sizes[1]

_TATHAM = re.compile(r"(?<![\w.])(\d{1,4})x(\d{1,4})(u?)(?:d[a-z])?([:#])([^\s,;\"']+)", re.I)
_WHOLE_LINE = re.compile(rf"(?<![^\s,;\"])[\d.*_?-]{{{MAX_SIZE + 1},}}(?![^\s,;\"])")
_TWINS_ALLOWED = re.compile(r"(?<!no )\btwin(?:s| lines) allowed", re.IGNORECASE)


def _pack(rows: object, distinct_lines: bool) -> bytes:
    return FORM.pack({"givens": rows, "distinct_lines": distinct_lines})


class Text(Scanner[bytes]):
    """Grids, squares on one line, and the ids of Tatham's Unruly."""

    def read_grid(self, rows: list[Row]) -> bytes:
        """Only its heading can tell an oblong from a square that has lost rows."""
        cells = [row.cells for row in rows]
        height, width = measure_rows(cells)
        if height != width and self.size not in ((width, height), (height, width)):
            even = height % 2 == width % 2 == 0
            advice = f"; if that is meant, write {width}x{height} above it" if even else ""
            raise InvalidPuzzle(f"the grid is {height} rows of {width} cells, not a square{advice}")
        return _pack(cells, not _TWINS_ALLOWED.search(self.heading))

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
        return _pack(list((unsolved or words)[0]), not _TWINS_ALLOWED.search(text))


def _read_tatham(width: str, height: str, distinct: str, separator: str, description: str) -> bytes:
    tatham.refuse_seed(separator, "Unruly")
    FORM.head(int(height), int(width))
    cells, count = tatham.read_skips(description), int(height) * int(width)
    # The last letter places a given just past the grid.
    if len(cells) <= count:
        raise InvalidPuzzle(
            f"the game id is cut short: it ends after {len(cells)} of {count} cells"
        )
    if len(cells) > count + 1:
        raise InvalidPuzzle(f"the game id has more than the {count} cells of its grid")
    return _pack(to_rows(cells[:count], int(width)), bool(distinct))


def write_tatham(shape: tuple[int, int], distinct_lines: bool, cells: bytes) -> str:
    """A game id for Unruly."""
    height, width = shape
    return f"{width}x{height}{'u' * distinct_lines}:{tatham.write_skips(cells)}"
