"""Reading and writing Killer Sudoku. A reader gives the bytes of ``cages.pack``."""

import re

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.reading import PADDING, Row, Scanner, is_blank
from seedcore.reading.size_check import box_shapes
from seedpuzzles.killer.cages import FORM
from seedpuzzles.killer.formats import codes, diagram, solo

_TALLEST = 100


class Text(Scanner[bytes]):
    """Diagrams, whose lines are taken whole, and the forms that fit on one line."""

    by_shape = False
    size_lines = True
    sizes = tuple(FORM.sizes)
    remark = None  # A name such as "Killer # 7" may stand before a code.
    table_header = re.compile(r'(?:^|[,;\t]) ?"?(?:puzzle|code|game.?id)"?(?:[,;\t]|$)', re.I)

    def is_data(self, text: str) -> bool:
        return diagram.is_part(text.strip(PADDING))

    def read_line(self, text: str) -> bytes | None:
        """A line may also hold a name, a solution, or the puzzle's other forms."""
        if self.is_data(text := text.strip()):
            return None
        readers = (solo.find, codes.find_numbers, codes.find_arrows, codes.find_lists)
        found = {packed for read in readers for packed in read(text)}
        if len(found) > 1:
            raise InvalidPuzzle("the line has more than one puzzle; give each its own line")
        if not found and re.search(r"[\d.:]{30}|\dx\d\w*:", text):
            raise InvalidPuzzle(f"{quoted(text)} has no cages in a known format")
        return found.pop() if found else None

    def read_row(self, text: str) -> list[str] | None:
        if self.is_data(text):
            return [text.strip(PADDING)]
        return [] if is_blank(text) else None

    def starts_grid(self, row: Row) -> bool:
        """A diagram ends when it is square. No two borders follow each other within one."""
        two_borders = all(diagram.is_border(one.cells[0]) for one in (self.rows[-1], row))
        return (
            two_borders
            or len(self.rows) == diagram.height(self.rows[0].cells[0])
            or len(self.rows) > _TALLEST
        )

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return box_shapes(*found[:2])

    def read_grid(self, rows: list[Row]) -> bytes:
        packed, cells = diagram.read([row.cells[0] for row in rows])
        if set(cells) != {EMPTY}:
            raise InvalidPuzzle("the diagram has entries, and a Killer Sudoku has no givens")
        return packed
