"""Islands and bridges as SVG, with hints and lessons."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from seedcore import svg
from seedcore.grid import GridDrawing
from seedcore.grid.drawing import DASHED
from seedcore.grid.layout import Field, Layout
from seedcore.pictured import frame_of, is_supposition
from seedcore.results import Cell, Hint, Mark
from seedpuzzles.hashi.spans import Span, numbers_of, spans_of, totals

_UNIT = 36
_RAIL = 3.4
"""How far each bridge of a pair lies from the middle."""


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
        """A line for each span, with its button beside its first island, clear of all others."""

        def island(cell: Cell) -> str:
            return f"the {self.numbers[cell]} at row {cell[0] + 1}, column {cell[1] + 1}"

        fields = []
        for span in self.spans:
            label, ends = f"From {island(span.one)} to {island(span.other)}", self._ends(span)
            x, y = self._along(span, _UNIT * (0.56 if span.sea() else 0.5))
            place = x, y, 0.62 * _UNIT, None, span.spots[0], list(span)
            fields.append(Field(span.name, label, *place, ends, self.radius))
        signs = ["cross", "line", "double line"]
        return Layout(self.width, self.height, "", list(values), signs, False, fields, [])

    def _ends(self, span: Span) -> list[svg.Point]:
        return [self.centre(*end) for end in span]

    def _along(self, span: Span, distance: float) -> svg.Point:
        x, y = self.centre(*span.one)
        return (x + distance, y) if span.is_across else (x, y + distance)

    def _middle(self, span: Span) -> svg.Point:
        return self._along(span, _UNIT * (len(span.sea()) + 1) / 2)

    def line(
        self, span: Span, colour: str, width: float, asides: Iterable[float] = (0,), **style: object
    ) -> None:
        """Strokes from the middle of one island to that of the other, each moved aside."""
        (x, y), (last_x, last_y) = self._ends(span)
        shifts = ((0, aside) if span.is_across else (aside, 0) for aside in asides)
        steps = (f"M{x + dx:g} {y + dy:g}L{last_x + dx:g} {last_y + dy:g}" for dx, dy in shifts)
        self.path("".join(steps), colour, width, **style)

    def guide(self, span: Span, colour: str = svg.PENCIL, **style: object) -> None:
        """A dotted line, which shows the span that a note is about."""
        dotted = {"stroke_dasharray": "0.1 4", "stroke_linecap": "round"}
        self.line(span, colour, 1.2, (0,), **(style or dotted))

    def cross(self, span: Span, colour: str, **style: object) -> None:
        """The note that a span has no bridge."""
        (x, y), arm = self._middle(span), 4.5
        self.guide(span, colour, **style)
        steps = f"M{x - arm:g} {y - arm:g}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"
        self.path(steps, colour, 2, stroke_linecap="round")

    def single(self, span: Span, colour: str, **style: object) -> None:
        """The note that a span has no second bridge."""
        x, y = self._middle(span)
        self.guide(span, colour)
        self.rect(x - 10, y - 7, 20, 14, rx=5, fill=svg.PAPER, stroke=colour, **style)
        self.text(x, y, "\u22641", 11, fill=colour, font_weight=700)

    def bridges(self, span: Span, which: range, total: int, colour: str, **style: object) -> None:
        """Some of a span's one or two bridges."""
        self.line(span, colour, 2.4, [_RAIL * (2 * at + 1 - total) for at in which], **style)

    def water(self, doubles: Iterable[Span]) -> None:
        """A dot in each cell, which helps the eye along a line, but none between two bridges."""
        cells = ((row, col) for row in range(self.rows) for col in range(self.columns))
        sea = (self.centre(*cell) for cell in cells if cell not in self.numbers)
        dots = "".join(f"M{x:g} {y:g}h0.01" for x, y in sea)
        self.path(dots, svg.FAINT, 2.4, stroke_linecap="round")
        for span in doubles:
            self.line(span, svg.PAPER, 2 * _RAIL)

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

    def on_spans(marks: Iterable[Mark]) -> list[tuple[Span, int]]:
        return [(chart.by_spot[r, c], n) for r, c, n in marks if (r, c) in chart.by_spot]

    supposed = on_spans(frame.supposed if frame else ())
    new = on_spans(mark for step in steps for mark in step.places)
    removed = [span for span, _ in on_spans(mark for step in steps for mark in step.removes)]
    wrong = removed if hint and hint.technique == "mistake" else []
    shown = {**entries, **dict(supposed + new)}
    chart.water(span for span, count in shown.items() if count == 2)
    for span in dict.fromkeys([*dict(new), *removed]):
        chart.line(span, svg.WRONG if span in wrong else svg.TARGET, 0.55 * _UNIT)

    bridged = {cell for span, count in shown.items() if count for cell in span.sea()}
    for span, count in entries.items():
        if count:
            colour = svg.REMOVED if span in wrong else svg.ENTRY
            chart.bridges(span, range(count), max(count, shown[span]), colour)
        elif span in wrong or bridged.isdisjoint(span.sea()):  # Else it seems to strike a bridge.
            chart.cross(span, svg.REMOVED if span in wrong else svg.PENCIL)

    is_trial = bool(frame and is_supposition(frame))
    colour, style = (svg.SUPPOSED, DASHED) if is_trial else (svg.PLACED, {})
    drawn, tried = dict(entries), []
    for span, count in supposed + new:
        if count > drawn.get(span, 0):
            chart.bridges(span, range(drawn.get(span, 0), count), shown[span], colour, **style)
        elif count:
            tried.append(span)
        else:
            chart.cross(span, colour, **style)
        drawn[span] = count

    singles = dict.fromkeys(
        _notes(chart, {**entries, **dict(supposed)}, candidates, not hint), svg.PENCIL
    )
    singles |= dict.fromkeys(dict(on_spans(frame.excluded if frame else ())), svg.SUPPOSED)
    singles |= {span: colour for span in (*removed, *tried) if span not in wrong}
    for span, tint in singles.items():
        chart.single(span, tint, **(style if span in tried else {}))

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
