"""Reading and writing Calcudoku. A reader gives the bytes of ``cages.pack``."""

import re

from seedcore import InvalidPuzzle
from seedcore.grid import EMPTY
from seedcore.reading import PADDING, Row, Scanner, is_blank
from seedpuzzles.calcudoku.cages import FORM
from seedpuzzles.calcudoku.formats import diagram, keen, lists

_DIAGRAM, _MAP, _CLUES, _CAGE = "diagram", "map", "clues", "cage"


class Text(Scanner[bytes]):
    """Diagrams, maps of letters, lists of cages and game ids. A row's one cell is its kind."""

    by_shape = False
    size_lines = True
    sizes = range(FORM.sizes[0], FORM.sizes[1] + 1)

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def is_data(self, text: str) -> bool:
        return diagram.is_part(text.strip(PADDING))

    def read_line(self, text: str) -> bytes | None:
        return None if self.read_row(text) else keen.find(text)

    def read_row(self, text: str) -> list[str] | None:
        if self.is_data(text):
            return [_DIAGRAM]
        # A short number is a size, and never a title.
        if lists.is_cage(text) or re.fullmatch("[0-9]{1,2}", text.strip(PADDING)):
            return [_CAGE]
        if lists.labels(text):
            return [_MAP]
        if lists.is_clues(
            text, after_map=bool(self.rows) and self.rows[-1].cells[0] in (_MAP, _CLUES)
        ):
            return [_CLUES]
        return [] if is_blank(text) else None

    def starts_grid(self, row: Row) -> bool:
        last, kind = self.rows[-1], row.cells[0]
        if last.cells[0] != kind:
            return (last.cells[0], kind) != (_MAP, _CLUES)
        if kind == _DIAGRAM:
            return all(diagram.is_border(one.text.strip(PADDING)) for one in (last, row))
        return kind == _CAGE and row.gap == "blank"

    def read_grid(self, rows: list[Row]) -> bytes | None:
        kind, texts = rows[-1].cells[0], [row.text.strip(PADDING) for row in rows]
        if kind == _CAGE:
            return lists.read_cages(texts)
        if kind == _DIAGRAM:
            packed, cells = diagram.read(texts)
            if set(cells) != {EMPTY}:
                raise InvalidPuzzle("the diagram has entries; a given digit is a cage of one cell")
            return packed
        count = sum(row.cells[0] == _MAP for row in rows)
        # One or two words that stand alone are a title, though their letters could be labels.
        if count == len(rows) < FORM.sizes[0]:
            return None
        return lists.read_map([row.text for row in rows[:count]], texts[count:])
