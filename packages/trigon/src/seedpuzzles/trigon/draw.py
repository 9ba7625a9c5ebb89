"""A figure and its table of triples in SVG, one above the other to suit a phone."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from seedcore import svg
from seedcore.grid import EMPTY, Field, Layout, Sheet, Tally
from seedcore.grid.drawing import DASHED
from seedcore.lessons import Frame
from seedcore.pictured import frame_of, is_supposition, named, with_reasons
from seedcore.results import Cell, Hint, Mark, Step
from seedpuzzles.trigon.figure import (
    SIDES,
    TRIPLE,
    Figure,
    Side,
    corners,
    name,
    points_up,
    triples_by_sum,
)
from seedpuzzles.trigon.ways import edge_marks, fitting, orders_left, supposing, triple_marks

_WIDTH = 360
"""A generated figure fits this, so that a phone shows it at full size."""
_LEFT, _TOP, _RIGHT = 22, 30, 8
_SHORTEST_SIDE, _LONGEST_SIDE = 47, 80
_GROUND = svg.Colour("#eef1f7", "#222938", "#ffffff")
_DOWN_GROUND = svg.Colour("#dbe1ed", "#2e374b", "#f4f4f4")
_CROSSED = svg.Colour("#8a93a5", "#747f96", "#777777")
_LISTED_TRIANGLES, _LISTED_ORDERS = 8, 12
_LINE, _ENTRY_WIDTH, _TABLE_SIZE = 19, 31, 14


class _Picture(Sheet):
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.first_row = min(row for row, _ in figure.sums)
        self.first_col = min(col for _, col in figure.sums)
        across = (figure.columns - self.first_col + 1) / 2
        room = _WIDTH - _LEFT - _RIGHT
        self.side = min(max(room / across, _SHORTEST_SIDE), _LONGEST_SIDE)
        self.rise = self.side * math.sqrt(3) / 2
        self.radius = min(self.side * 0.155, 11)
        width = max(_WIDTH, math.ceil(across * self.side - 0.01) + _LEFT + _RIGHT)
        self.left = (width + _LEFT - _RIGHT - across * self.side) / 2
        self.table_top = _TOP + (figure.rows - self.first_row) * self.rise + 34
        self.slots = _table_slots(figure.series)
        height = math.ceil(self.table_top + _LINE * max(line for line, _ in self.slots) + 16)
        super().__init__(width, height, f"Trigon, {figure.series}-series")

    def point(self, *vertices: tuple[float, float]) -> tuple[float, float]:
        """The x and y midway between some corners."""
        down, across = (sum(part) / len(vertices) for part in zip(*vertices, strict=True))
        x = self.left + (across - self.first_col) * self.side / 2
        return x, _TOP + (down - self.first_row) * self.rise

    def outline(self, vertices: Iterable[Cell]) -> str:
        return "M" + "L".join("{:.1f} {:.1f}".format(*self.point(vertex)) for vertex in vertices)

    def shade(self, triangles: Iterable[Cell], colour: str) -> None:
        if steps := "".join(self.outline(corners(*triangle)) + "z" for triangle in triangles):
            self.add("path", d=steps, fill=colour)

    def lines(self) -> None:
        """Thin shared edges, thick exposed ones, and the numbers of the rows and columns."""
        figure = self.figure
        for triangles, colour, width in ((2, svg.PENCIL, 1), (1, svg.INK, 2.2)):
            edges = (at for at in figure.edges() if len(figure.both(at)) == triangles)
            steps = "".join(self.outline(_ends(at)) for at in edges)
            self.path(steps, colour, width, stroke_linecap="round")
        for row in range(self.first_row, figure.rows):
            self.text(9, self.point((row + 0.5, 0))[1], row + 1, 11, fill=svg.PENCIL)
        for col in range(self.first_col, figure.columns):
            self.text(self.point((0, col + 1))[0], 9, col + 1, 11, fill=svg.PENCIL)

    def sums(self) -> None:
        for triangle, total in self.figure.sums.items():
            size = max(self.side * 0.25, 12) if total > 9 else self.side * 0.29
            spacing = {"letter_spacing": -0.8} if total > 9 else {}
            self.text(*self.point(*corners(*triangle)), total, size, font_weight=700, **spacing)

    def badge(self, at: Side, digit: object, ink: str, ground: str, weight: int = 500) -> None:
        """The disc on an edge, and its digit."""
        x, y = self.point(*_ends(at))
        self.circle(x, y, self.radius, fill=ground, stroke=svg.FAINT, stroke_width=0.8)
        if digit != EMPTY:
            self.text(x, y, digit, self.radius * 1.75, fill=ink, font_weight=weight)

    def pencil(self, at: Side, digits: Sequence[int], ink: str, ground: str) -> None:
        """An edge's candidates, three or four to a line."""
        x, y = self.point(*_ends(at))
        size, text = self.radius * 1.1, "".join(map(str, digits))
        half = len(text) if len(text) <= 3 else (len(text) + 1) // 2
        lines = [part for part in (text[:half], text[half:]) if part]
        width, height = half * size * 0.57 + 4, len(lines) * size * 0.9 + 4
        box = x - width / 2, y - height / 2, width, height
        self.rect(*box, rx=4, fill=ground, stroke=svg.FAINT, stroke_width=0.8)
        for number, part in enumerate(lines):
            self.text(x, y + (number - (len(lines) - 1) / 2) * size * 0.9, part, size, fill=ink)

    def supposed(self, at: Side, digit: int, *, is_new: bool) -> None:
        """A digit that holds only within a lesson, in a dashed ring."""
        x, y = self.point(*_ends(at))
        ring = {"stroke": svg.SUPPOSED, "stroke_width": 1.8 if is_new else 1, **DASHED}
        self.circle(x, y, self.radius + 1, fill=svg.TARGET if is_new else svg.PAPER, **ring)
        self.text(
            x, y, digit, self.radius * 1.75, fill=svg.SUPPOSED, font_weight=700 if is_new else 400
        )

    def weighed(self, at: Side, digits: Sequence[int], frame: Frame) -> None:
        """The candidates of an edge that a frame is about, each marked for itself."""
        (x, y), pitch = self.point(*_ends(at)), max(self.side * 0.17, 9.5)
        across = len(digits) if len(digits) <= 2 else (len(digits) + 1) // 2
        down = math.ceil(len(digits) / across)
        box = (
            x - across * pitch / 2 - 1,
            y - down * pitch / 2 - 1,
            across * pitch + 2,
            down * pitch + 2,
        )
        self.rect(*box, rx=5, fill=svg.PAPER, stroke=svg.FAINT, stroke_width=0.8)
        for number, digit in enumerate(digits):
            line, place = divmod(number, across)
            centre = x + (place - (across - 1) / 2) * pitch, y + (line - (down - 1) / 2) * pitch
            self.candidate(*centre, (at.row, 3 * at.col + at.side, digit), pitch, frame)

    def section(self, lines: int) -> tuple[float, float]:
        """Makes room for some lines under a rule at the bottom. Gives its x and y."""
        top, x = self.height + 6, (self.width - _WIDTH) / 2 + 8
        self.grow(bottom=lines * _LINE + 8)
        self.path(f"M{x:g} {top - 8:g}h{_WIDTH - 16}", svg.FAINT)
        return x, top

    def triples_left(self, lists: dict[Cell, dict[str, str | None]]) -> None:
        """Under the table, some triangles' triples. Those with a colour are struck out in it."""
        x, top = self.section(len(lists))
        for line, (triangle, triples) in enumerate(lists.items()):
            y, label = (
                top + 6 + line * _LINE,
                f"The {self.figure.sums[triangle]} at {name(triangle)}:",
            )
            self.text(x + 104, y, label, _TABLE_SIZE - 1, text_anchor="end", fill=svg.PENCIL)
            for number, (triple, colour) in enumerate(sorted(triples.items())):
                middle = x + 124 + number * _ENTRY_WIDTH
                self.text(middle, y, triple, _TABLE_SIZE, fill=colour or svg.INK)
                if colour:
                    self.path(f"M{middle - 12:g} {y:.1f}h24", colour, 1.2)

    def orders(self, triangle: Cell, ways: Sequence[Sequence[int]]) -> None:
        """Under the lists of triples, a column for each way to fill a triangle's sides."""
        x, top = self.section(1 + len(SIDES))
        title = f"The ways to fill {name(triangle)}, one to a column"
        self.text(self.width / 2, top + 6, title, _TABLE_SIZE - 1, fill=svg.PENCIL)
        top += _LINE
        for number in range(len(ways)):
            self.rect(x + 112 + number * _LINE, top - 3, 16, len(SIDES) * _LINE, rx=4, fill=_GROUND)
        for line, side in enumerate(SIDES):
            y, label = top + 6 + line * _LINE, f"{side} side:"
            self.text(x + 104, y, label, _TABLE_SIZE - 1, text_anchor="end", fill=svg.PENCIL)
            for number, way in enumerate(ways):
                self.text(x + 120 + number * _LINE, y, way[line], _TABLE_SIZE)

    def table_lines(self) -> Iterator[tuple[int, float, float, dict[str, float]]]:
        """Each sum, its x and y, and the x of the middle of each of its triples."""
        for total, group in enumerate(triples_by_sum(self.figure.series)):
            line, start = self.slots[total]
            x = (self.width - _WIDTH) / 2 + start
            entries = {triple: x + 24 + (n + 0.5) * _ENTRY_WIDTH for n, triple in enumerate(group)}
            yield total, x, self.table_top + line * _LINE, entries

    def table(self, used: set[str], marked: set[str]) -> None:
        """Each sum and its triples, with the used ones crossed off."""
        for total, x, y, entries in self.table_lines():
            self.rect(x, y - 8, 22, 16, rx=4, fill=_GROUND)
            self.text(x + 11, y, total, _TABLE_SIZE - 1, font_weight=700)
            for triple, middle in entries.items():
                if triple in marked:
                    self.rect(middle - 15, y - 8, 30, 16, rx=4, fill=svg.REASON)
                ink = _CROSSED if triple in used else svg.INK
                self.text(middle, y, triple, _TABLE_SIZE, fill=ink)
                if triple in used:
                    self.path(f"M{middle - 12:g} {y:.1f}h24", _CROSSED, 1)

    def layout(self, givens: bytes, values: range) -> Layout:
        """A field on each edge, and a tally on each triple of the table."""
        figure, fields = self.figure, []
        for at in figure.edges():
            triangles = [side.triangle for side in figure.both(at)]
            sums = " and ".join(str(figure.sums[triangle]) for triangle in triangles)
            label = f"Row {at.row + 1}, column {at.col + 1}, {SIDES[at.side]} side, "
            label += f"between {sums}" if len(triangles) == 2 else f"exposed edge of {sums}"
            given = None if (value := givens[figure.index(at)]) == EMPTY else value
            (x, y), mark = self.point(*_ends(at)), (at.row, 3 * at.col + at.side)
            fields.append(Field(str(at), label, x, y, self.side / 2, given, mark, triangles))
        fields.sort(key=lambda field: (round(field.y), field.x))
        tallies = [
            Tally(triple, x, y, _ENTRY_WIDTH, _LINE)
            for _, _, y, entries in self.table_lines()
            for triple, x in entries.items()
        ]
        return Layout(self.width, self.height, "", list(values), [], True, fields, tallies)


def _ends(at: Side) -> list[Cell]:
    return [corner for side, corner in enumerate(corners(*at.triangle)) if side != at.side]


def _table_slots(series: int) -> list[tuple[int, float]]:
    """Each sum's line and x. In two columns where they fit, since long lines then meet short."""
    widths = [24 + _ENTRY_WIDTH * len(group) for group in triples_by_sum(series)]
    half = (len(widths) + 1) // 2
    left, right = max(widths[:half]), max(widths[half:])
    if left + right > _WIDTH - 4:
        return [(line, (_WIDTH - max(widths)) / 2) for line in range(len(widths))]
    gap = (_WIDTH - left - right) / 3
    return [(n % half, gap if n < half else 2 * gap + left) for n in range(len(widths))]


def _by_edge(figure: Figure, marks: Iterable[Mark]) -> dict[Side, list[int]]:
    edges: dict[Side, list[int]] = {}
    for at, value in edge_marks(figure, marks):
        edges.setdefault(at, []).append(value)
    return edges


def _named_triples(steps: Sequence[Step]) -> set[str]:
    texts = (items[0] for step in steps for kind, items in step.args.values() if kind == "text")
    return {triple for text in texts for triple in text.split("/")}


def _on_first_sides(figure: Figure, marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple((at.row, 3 * at.col + at.side, digit) for at, digit in edge_marks(figure, marks))


def _teach_edges(drawing: _Picture, cells: bytes, frame: Frame, candidates: Sequence[Mark]) -> None:
    """The edges in a frame. Only the narrowed edges of its own triangles show candidates."""
    figure = drawing.figure
    own = evolve(
        frame,
        pattern=_on_first_sides(figure, frame.pattern),
        removes=_on_first_sides(figure, frame.removes),
        excluded=_on_first_sides(figure, frame.excluded),
    )
    placed, supposed = _by_edge(figure, frame.places), _by_edge(figure, frame.supposed)
    marked, left = _by_edge(figure, own.pattern + own.removes), _by_edge(figure, candidates)
    pencilled = _by_edge(figure, [*candidates, *own.pattern, *own.removes, *own.excluded])
    for at in figure.edges():
        digit = cells[index := figure.index(at)]
        is_near = any(side.triangle in frame.cells for side in figure.both(at))
        is_narrowed = 0 < len(left.get(at, ())) <= figure.series
        if at in supposed or (at in placed and is_supposition(frame)):
            drawing.supposed(at, (supposed | placed)[at][0], is_new=at in placed)
        elif at in placed:
            drawing.badge(at, placed[at][0], svg.PAPER, svg.PLACED, 700)
        elif figure.start[index] != EMPTY:
            drawing.badge(at, digit, svg.PAPER, svg.INK)
        elif digit == EMPTY and (at in marked or (is_near and is_narrowed)):
            drawing.weighed(at, sorted(set(pencilled[at])), own)
        else:
            drawing.badge(at, digit, svg.ENTRY, svg.PAPER)
    drawing.arrows(
        frame, lambda mark: drawing.point(*_ends(Side.at(*mark[:2]))), lambda _: drawing.radius
    )


def _teach_triples(
    drawing: _Picture, cells: bytes, frame: Frame, candidates: Sequence[Mark]
) -> None:
    """The table with the triples that a frame names, and what its triangles can still take."""
    figure = drawing.figure
    args = (arg for step in with_reasons(frame) for arg in step.args.values())
    texts = (items[0] for kind, items in args if kind == "text")
    cells = supposing(figure, cells, frame.supposed)
    drawing.table(figure.used(cells), set(re.findall(r"\b\d{3}\b", " ".join(texts))))
    losers = [triangle for triangle, _ in triple_marks(figure, frame.removes)]
    shown = list(dict.fromkeys([*frame.cells, *losers]))[:_LISTED_TRIANGLES]
    lists: dict[Cell, dict[str, str | None]] = {triangle: {} for triangle in shown}
    for marks, colour in (
        (fitting(figure, cells), _CROSSED),
        (candidates, None),
        (frame.removes, svg.REMOVED),
    ):
        for triangle, triple in triple_marks(figure, marks):
            if triangle in lists:
                lists[triangle][triple] = colour
    if any(lists.values()):
        drawing.triples_left(lists)
    # A digit ruled out of one side leaves some orders of a triple and not others.
    narrowed = (step for step in frame.reasons if step.phrase == "side: ruled out")
    for triangle in dict.fromkeys(t for step in narrowed for t in named(step, "cells", "triangle")):
        if 1 < len(ways := orders_left(figure, cells, triangle, candidates)) <= _LISTED_ORDERS:
            drawing.orders(triangle, ways)


def picture(figure: Figure, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
    """The figure with these entries, a hint and pencil marks."""
    drawing, steps = _Picture(figure), hint.steps if hint else ()
    drawing.shade(figure.sums, _GROUND)
    drawing.shade((t for t in figure.sums if not points_up(*t)), _DOWN_GROUND)
    drawing.shade(hint.cells if hint else (), svg.REASON)
    crossed = (mark for step in steps for mark in step.removes if mark[2] >= TRIPLE)
    drawing.shade(dict.fromkeys(Side.at(*mark[:2]).triangle for mark in crossed), svg.TARGET)
    drawing.lines()
    if (frame := frame_of(hint)) and not (frame.technique == "mistake" and frame.removes):
        _teach_edges(drawing, cells, frame, candidates)
        drawing.sums()  # Over the edges, whose candidates can reach them.
        _teach_triples(drawing, cells, frame, candidates)
        return drawing
    drawing.sums()
    placed = _by_edge(figure, (mark for step in steps for mark in step.places))
    wrong = _by_edge(figure, (m for s in steps if s.technique == "mistake" for m in s.removes))
    pencilled = _by_edge(figure, candidates)
    pattern = {at: kept for step in steps for at, kept in _by_edge(figure, step.pattern).items()}
    for at in figure.edges():
        index = figure.index(at)
        if at in placed:
            drawing.badge(at, placed[at][0], svg.PAPER, svg.PLACED, 700)
        elif at in wrong:
            drawing.badge(at, cells[index], svg.REMOVED, svg.WRONG, 700)
        elif figure.start[index] != EMPTY:
            drawing.badge(at, cells[index], svg.PAPER, svg.INK)
        elif at in pattern:
            drawing.pencil(at, pattern[at], svg.INK, svg.PATTERN)
        elif at in pencilled:
            drawing.pencil(at, pencilled[at], svg.PENCIL, svg.PAPER)
        else:
            drawing.badge(at, cells[index], svg.ENTRY, svg.PAPER)
    drawing.table(figure.used(cells), _named_triples(steps))
    return drawing
