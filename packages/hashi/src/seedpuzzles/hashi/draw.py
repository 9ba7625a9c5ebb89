"""Islands and bridges as SVG, with hints and lessons."""

from collections.abc import Collection, Mapping, Sequence

from seedcore import svg
from seedcore.grid import GridDrawing
from seedcore.grid.drawing import DASHED
from seedcore.grid.layout import Field, Layout
from seedcore.pictured import frame_of
from seedcore.results import Cell, Hint, Mark, Step
from seedpuzzles.hashi.spans import Span, numbers_of, spans_of, totals

_UNIT = 36
_RAIL = 3.4
"""How far each bridge of a pair lies from the middle."""
_SUPPOSING = ("starved island", "fenced-in group", "contradiction")


class Chart(GridDrawing):
    """The sea of one puzzle."""

    def __init__(self, rows: Sequence[str]) -> None:
        height, width = len(rows), len(rows[0])
        super().__init__((height, width), f"Hashi, {width} by {height}", unit=_UNIT)
        self.numbers, self.spans = numbers_of(rows), spans_of(rows)
        self.by_spot = {spot: span for span in self.spans for spot in span.spots}
        # Islands that touch are drawn smaller, so that their bridges show.
        self.radius = _UNIT * (0.43 if all(span.sea() for span in self.spans) else 0.32)

    def layout(self, givens: bytes, values: range) -> Layout:
        """A line for each span, with its button beside its first island."""

        def island(cell: Cell) -> str:
            return f"the {self.numbers[cell]} at row {cell[0] + 1}, column {cell[1] + 1}"

        fields = []
        for span in self.spans:
            label, ends = f"From {island(span.one)} to {island(span.other)}", self._ends(span)
            x, y = self._along(span, _UNIT * (0.75 if span.sea() else 0.5))
            place = x, y, 0.7 * _UNIT, None, span.spots[0], list(span)
            fields.append(Field(span.name, label, *place, ends, self.radius))
        signs = ["cross", "line", "double line"]
        return Layout(self.width, self.height, "", list(values), signs, True, fields, [])

    def _ends(self, span: Span) -> list[svg.Point]:
        return [self.centre(*end) for end in span]

    def _along(self, span: Span, distance: float) -> svg.Point:
        x, y = self.centre(*span.one)
        return (x + distance, y) if span.is_across else (x, y + distance)

    def _middle(self, span: Span) -> svg.Point:
        return self._along(span, _UNIT * (len(span.sea()) + 1) / 2)

    def line(
        self, span: Span, colour: str, width: float, aside: float = 0, **style: object
    ) -> None:
        """A stroke from the middle of one island to that of the other."""
        (x, y), (last_x, last_y) = self._ends(span)
        dx, dy = (0, aside) if span.is_across else (aside, 0)
        self.path(f"M{x + dx:g} {y + dy:g}L{last_x + dx:g} {last_y + dy:g}", colour, width, **style)

    def guide(self, span: Span, colour: str = svg.PENCIL) -> None:
        """A dotted line, which shows the span that a note is about."""
        self.line(span, colour, 1.2, stroke_dasharray="0.1 4", stroke_linecap="round")

    def cross(self, span: Span, colour: str) -> None:
        """The note that a span has no bridge."""
        (x, y), arm = self._middle(span), 4.5
        self.guide(span, colour)
        steps = f"M{x - arm:g} {y - arm:g}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"
        self.path(steps, colour, 2, stroke_linecap="round")

    def single(self, span: Span, colour: str) -> None:
        """The note that a span has no second bridge."""
        x, y = self._middle(span)
        self.guide(span, colour)
        self.rect(x - 10, y - 7, 20, 14, rx=5, fill=svg.PAPER, stroke=colour)
        self.text(x, y, "\u22641", 11, fill=colour, font_weight=700)

    def bridges(self, span: Span, styles: Sequence[tuple[str, Mapping[str, object]]]) -> None:
        """One bridge or two, each with its colour and its other attributes."""
        for index, (colour, style) in enumerate(styles):
            self.line(span, colour, 2.4, _RAIL * (2 * index + 1 - len(styles)), **style)

    def water(self, bridged: Collection[Cell]) -> None:
        """A dot in each open cell, which helps the eye along rows and columns."""
        cells = ((row, col) for row in range(self.rows) for col in range(self.columns))
        open_cells = (cell for cell in cells if cell not in self.numbers and cell not in bridged)
        dots = "".join("M{:g} {:g}h0.01".format(*self.centre(*cell)) for cell in open_cells)
        self.path(dots, svg.FAINT, 2.6, stroke_linecap="round")

    def islands(self, fills: Mapping[Cell, str], ringed: Collection[Cell]) -> None:
        """The numbers in their circles, over the ends of the bridges."""
        for cell, number in self.numbers.items():
            x, y = self.centre(*cell)
            rim = {"stroke": svg.INK, "stroke_width": 3.2 if cell in ringed else 1.6}
            self.circle(x, y, self.radius, fill=fills.get(cell, svg.PAPER), **rim)
            self.text(x, y, number, self.radius * 1.25, font_weight=500)


def picture(
    rows: Sequence[str], entries: Mapping[Span, int], hint: Hint | None, candidates: Sequence[Mark]
) -> Chart:
    """The board. Candidates show as the spans that are still open, or that can take only one."""
    chart, frame, steps = Chart(rows), frame_of(hint), hint.steps if hint else ()

    def by_span(marks: Sequence[Mark]) -> dict[Span, int]:
        return {chart.by_spot[row, col]: n for row, col, n in marks if (row, col) in chart.by_spot}

    is_supposed = bool(frame and frame.technique in _SUPPOSING and not _concludes(frame))
    is_mistake = bool(hint and hint.technique == "mistake")
    new = by_span([mark for step in steps for mark in step.places])
    removed = by_span([mark for step in steps for mark in step.removes])
    supposed = by_span(frame.supposed) if frame else {}
    shown = {**entries, **supposed, **new}
    colour = svg.SUPPOSED if is_supposed else svg.PLACED

    bridged = {cell for span, count in shown.items() if count for cell in span.sea()}
    chart.water(bridged)
    for span in (*new, *removed):
        ground = svg.WRONG if is_mistake and span in removed else svg.TARGET
        chart.line(span, ground, 0.55 * _UNIT)
    for span, count in shown.items():
        own = svg.REMOVED if is_mistake and span in removed else svg.ENTRY
        if count:
            later = (colour if span in new else svg.SUPPOSED, DASHED if is_supposed else {})
            drawn = entries.get(span, 0)
            chart.bridges(span, [(own, {}) if at < drawn else later for at in range(count)])
        elif span in new or span in supposed:
            chart.cross(span, colour)
        elif own != svg.ENTRY:
            chart.cross(span, own)
        elif bridged.isdisjoint(span.sea()):  # On a bridge, it would seem to be about that.
            chart.cross(span, svg.PENCIL)

    singles = dict.fromkeys(
        _notes(chart, {**entries, **supposed}, candidates, not hint), svg.PENCIL
    )
    singles |= dict.fromkeys(by_span(frame.excluded) if frame else (), svg.SUPPOSED)
    if not is_mistake:
        singles |= dict.fromkeys(removed, colour)
    for span, tint in singles.items():
        chart.single(span, tint)

    fills = dict.fromkeys(hint.cells if hint else (), svg.REASON)
    subject = steps[-1].args["island"][1] if steps and "island" in steps[-1].args else ()
    chart.islands(fills, fills.keys() & subject)
    return chart


def _notes(
    chart: Chart, entries: Mapping[Span, int], candidates: Sequence[Mark], guides: bool
) -> list[Span]:
    """Gives the spans whose second bridge is ruled out, and may draw the other open ones."""
    options: dict[Span, set[int]] = {}
    for row, col, value in candidates:
        if span := chart.by_spot.get((row, col)):
            options.setdefault(span, set()).add(value)
    built, singles = totals(entries), []
    for span, values in options.items():
        drawn = entries.get(span, 0)
        room = min(chart.numbers[end] - built.get(end, 0) for end in span)
        if values == {drawn, 1} and drawn + room >= 2:
            singles.append(span)
        elif guides and not drawn and max(values):
            chart.guide(span)
    return singles


def _concludes(frame: Step) -> bool:
    """Whether a frame is a supposition's last, or the whole of it."""
    return frame.phrase in _SUPPOSING or frame.phrase.endswith((": so", ": in brief"))
