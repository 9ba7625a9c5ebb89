"""The grid on which constraints draw themselves."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from string import ascii_lowercase

from seedcore import svg
from seedcore.grid import GridDrawing
from seedcore.grid.outlines import loops
from seedpuzzles.variantsudoku.geometry import pieces

UNIT = 54
CAPTION = 22
"""The height of a line below the grid."""
GREY = svg.Colour("#d3d7de", "#434c5f", "#d4d4d4")

_LABEL_SIZE = 12
_LABEL_WIDTH = 6.8
"""Of one character."""


class Canvas(GridDrawing):
    """A square grid. Cells are numbers, and lengths are parts of a cell's side."""

    _letters_used = _captions = 0

    @cached_property
    def _fences(self) -> Counter[int]:
        """How many outlines each cell has so far."""
        return Counter()

    @cached_property
    def _labels(self) -> defaultdict[int, list[str]]:
        """What each cell has in its corner."""
        return defaultdict(list)

    def caption(self, text: str) -> None:
        """Words on the next free line below the grid."""
        x, y = self.corner(self.rows, self.columns / 2)
        self.text(x, y + CAPTION * (self._captions + 0.75), text, 16, font_weight=500)
        self._captions += 1

    def middle(self, *cells: int) -> svg.Point:
        """The centre of a cell, or the point between two."""
        rows, columns = zip(*(divmod(cell, self.columns) for cell in cells), strict=True)
        return self.centre(sum(rows) / len(cells), sum(columns) / len(cells))

    def stroke(self, points: Sequence[svg.Point], colour: str, width: float) -> None:
        """A line with round ends and corners."""
        steps = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        self.path(steps, colour, width * UNIT, stroke_linecap="round", stroke_linejoin="round")

    def line(self, cells: Sequence[int], colour: str, width: float) -> None:
        """A line through the centres of cells."""
        self.stroke([self.middle(cell) for cell in cells], colour, width)

    def outline(self, cells: Sequence[int], inset: float) -> str:
        """The path that runs just inside a group of cells."""
        places = [divmod(cell, self.columns) for cell in sorted(cells)]
        return "".join(
            "M" + "L".join("{:.1f} {:.1f}".format(*self.corner(*point)) for point in loop) + "z"
            for loop in loops(places, inset)
        )

    def fence(self, cells: Sequence[int], label: str = "") -> None:
        """A dashed outline. One that shares a cell with an earlier one lies further in."""
        depth = max(self._fences[cell] for cell in cells)
        for cell in cells:
            self._fences[cell] = depth + 1
        steps = self.outline(cells, 0.085 + 0.06 * (depth % 3))
        self.path(steps, svg.INK, 1, stroke_dasharray="3 2.5", stroke_linecap="butt")
        self.label(cells, label)

    def label(self, cells: Sequence[int], label: str = "") -> None:
        """Gives a group a label. If it is in pieces, each gets a letter as well."""
        parts = pieces(cells, self.columns)
        if len(parts) > 1:
            turn, letter = divmod(self._letters_used, len(ascii_lowercase))
            label += ascii_lowercase[letter] * (turn + 1)
            self._letters_used += 1
        for first, *_ in parts if label else ():
            self._labels[first].append(label)

    def write_labels(self) -> None:
        """Writes them in their corners, over any outlines."""
        for cell, labels in self._labels.items():
            (x, y), text = self.corner(*divmod(cell, self.columns)), " ".join(labels)
            width = len(text) * _LABEL_WIDTH + 2
            self.rect(x + 2.5, y + 2.5, width, _LABEL_SIZE, rx=2, fill=svg.PAPER)
            self.text(x + 2.5 + width / 2, y + 8.5, text, _LABEL_SIZE, font_weight=700)
