"""The grid as SVG: dots, clues, lines and crosses, and what a hint marks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from seedcore import svg
from seedcore.grid import EMPTY, Field, GridDrawing, Layout
from seedcore.grid.drawing import DASHED
from seedcore.pictured import frame_of, is_supposition, named
from seedcore.results import Cell, Hint, Mark, Step
from seedpuzzles.slitherlink import figure
from seedpuzzles.slitherlink.figure import CROSS, LINE

_UNIT, _RIM = 44, 10
_TOWARDS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
"""The x and y of each corner of a cell, clockwise from the top right."""


class _Lattice(GridDrawing):
    def __init__(self, clues: Sequence[str]) -> None:
        rows, columns = len(clues), len(clues[0])
        title, rim = f"Slitherlink, {columns} by {rows}", _RIM
        super().__init__(
            (rows, columns), title, unit=_UNIT, left=rim, top=rim, right=rim, bottom=rim
        )
        self.clues = clues

    def point(self, spot: Cell) -> svg.Point:
        """The middle of a dot, an edge or a cell."""
        return self.corner(spot[0] / 2, spot[1] / 2)

    def layout(self, givens: bytes, values: range) -> Layout:
        """A field for each edge, as wide as the distance to the nearest others."""
        fields = []
        for edge in figure.edges(self.rows, self.columns):
            flanks = figure.flanks(edge, self.rows, self.columns)
            (row, col), side = flanks[0]
            label = "; ".join(
                f"Row {r + 1}, column {c + 1}, {its} side, {self._clue_in_words(r, c)}"
                for (r, c), its in flanks
            )
            words, size = (f"r{row + 1}c{col + 1}.{side}", label), round(_UNIT * 0.7, 1)
            cells, ends = [cell for cell, _ in flanks], list(map(self.point, figure.ends(edge)))
            fields.append(Field(*words, *self.point(edge), size, None, edge, cells, ends))
        return Layout(self.width, self.height, "", [*values], ["cross", "line"], False, fields, [])

    def _clue_in_words(self, row: int, col: int) -> str:
        return "no clue" if (clue := self.clues[row][col]) == "." else f"clue {clue}"

    def marks(self, marks: Iterable[Mark], colour: str, weight: float = 1, **style: object) -> None:
        """Lines and crosses in one colour. ``style`` is for the lines."""
        lines, crosses = [], []
        for y, x, value in marks:
            if value == LINE:
                ends = (self.point(dot) for dot in figure.ends((y, x)))
                lines.append("M" + "L".join(f"{across:g} {down:g}" for across, down in ends))
            else:
                across, down = self.point((y, x))
                crosses.append(f"M{across - 4:g} {down - 4:g}l8 8m0-8l-8 8")
        if lines:
            self.path("".join(lines), colour, 4 * weight, **{"stroke_linecap": "round"} | style)
        if crosses:
            self.path("".join(crosses), colour, 1.5 * weight, stroke_linecap="round")

    def halos(self, marks: Iterable[Mark], colour: str) -> None:
        """A ground under some lines and crosses."""
        marks = list(dict.fromkeys(marks))
        self.marks((mark for mark in marks if mark[2] == LINE), colour, 3.2)
        for y, x, value in marks:
            if value == CROSS:
                self.circle(*self.point((y, x)), 8.5, fill=colour)

    def trip(self, step: Step) -> None:
        """A dotted way from cell to cell, across the edges that a step names."""
        numbers, steps = list(named(step, "numbers", "trip")), []
        for y, x in dict.fromkeys(zip(numbers[::2], numbers[1::2], strict=True)):
            across, down = self.point((y, x))
            for way in (-1, 1):
                is_on_grid = (
                    0 < (x if y % 2 else y) + way < 2 * (self.columns if y % 2 else self.rows)
                )
                reach = way * (_UNIT / 2 if is_on_grid else _RIM + 4)
                steps.append(f"M{across:g} {down:g}{'h' if y % 2 else 'v'}{reach:g}")
        if steps:
            self.path(
                "".join(steps), svg.ARROW, 2.2, stroke_linecap="round", stroke_dasharray="0.1 4.4"
            )

    def counts(self, step: Step, name: str, colour: str) -> None:
        """An arc in each corner that a step names, with the numbers of lines that it can have."""
        numbers = list(named(step, "numbers", name))
        corners: dict[tuple[int, ...], int] = {}
        for at in range(0, len(numbers), 4):
            corners[tuple(numbers[at : at + 3])] = numbers[at + 3]
        for (row, col, corner), counts in corners.items():
            (x, y), (right, down) = self.centre(row, col), _TOWARDS[corner]
            x, y = x + right * _UNIT / 2, y + down * _UNIT / 2
            arc = (
                f"M{x - 19 * right:g} {y:g}A19 19 0 0 {int(right == down)} {x:g} {y - 19 * down:g}"
            )
            self.path(f"{arc}V{y:g}z", colour, 1, fill=svg.PAPER)
            label = "/".join(str(count) for count in range(3) if counts >> count & 1)
            self.text(x - 9 * right, y - 7 * down, label, 9, fill=colour, font_weight=700)

    def ground(self, hint: Hint) -> None:
        """What lies under the entries: the cells and edges of the reason, and any mistake."""
        self.shade(hint.cells, svg.REASON)
        for step in hint.steps:
            self.halos(step.pattern, svg.PATTERN)
            self.halos(step.removes, svg.WRONG)
            self.halos(step.places, svg.TARGET)
            self.counts(step, "corners", svg.PENCIL)
            self.counts(step, "new corner", svg.ARROW)
            self.trip(step)

    def conclusions(self, hint: Hint, entries: set[Mark]) -> None:
        """What a hint writes, supposes or finds wrong, and the dot that it is about."""
        frame = frame_of(hint)
        placed = {mark for step in hint.steps for mark in step.places}
        supposed: set[Mark] = set()
        if frame and is_supposition(frame):
            supposed, placed = {*frame.supposed, *placed}, set()
        if hint.technique != "guess":  # Whose pattern is both marks of its edge.
            imagined = {mark for step in hint.steps for mark in step.pattern} - entries - supposed
            self.marks(sorted(imagined), svg.SUPPOSED, stroke_dasharray="0.1 7")
        for y, x, value in sorted(supposed):
            self.marks([(y, x, value)], svg.SUPPOSED, 1.1, **DASHED)
            if value == CROSS:
                left, top = self.point((y, x))
                self.circle(left, top, 8.5, fill="none", stroke=svg.SUPPOSED, **DASHED)
        self.marks(sorted(placed), svg.PLACED, 1.3)
        for step in hint.steps:
            self.marks(step.removes, svg.REMOVED, 1.3)
            for dot in step.args.get("dot", ("", ()))[1]:
                self.circle(*self.point(dot), 6, fill="none", stroke=svg.ARROW, stroke_width=2)


def picture(
    clues: Sequence[str], cells: bytes, hint: Hint | None, notes: Sequence[Mark]
) -> GridDrawing:
    """The grid with its entries. Crosses are left out once every edge is decided."""
    drawing, width = _Lattice(clues), 2 * len(clues[0]) + 1
    entries = [(*divmod(at, width), value) for at, value in enumerate(cells) if value <= LINE]
    if hint:
        drawing.ground(hint)
    # An edge that could be either says nothing.
    choices = Counter(note[:2] for note in notes)
    drawing.marks((note for note in notes if choices[note[:2]] == 1), svg.PENCIL, 0.5, **DASHED)
    if hint or EMPTY in cells:
        drawing.marks((mark for mark in entries if mark[2] == CROSS), svg.PENCIL)
    drawing.marks((mark for mark in entries if mark[2] == LINE), svg.ENTRY)
    if hint:
        drawing.conclusions(hint, set(entries))
    for row in range(drawing.rows + 1):
        for col in range(drawing.columns + 1):
            drawing.circle(*drawing.corner(row, col), 2.4, fill=svg.INK)
    for cell, clue in figure.numbers(clues):
        drawing.text(*drawing.point(cell), clue, _UNIT * 0.52, font_weight=500)
    return drawing
