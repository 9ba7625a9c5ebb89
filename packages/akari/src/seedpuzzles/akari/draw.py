"""A grid with its walls, bulbs and light, as text and as SVG."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing
from seedcore.grid.cells import name
from seedcore.grid.layout import Layout
from seedcore.grid.marked import CROSS, Figure, MarkedDrawing
from seedcore.pictured import frame_of, is_supposition, named
from seedcore.results import Cell, Hint, Mark, Step
from seedpuzzles.akari.runs import lit, runs

BULB = 1

_BULB = Figure(
    "bulb",
    "M50 13a25 25 0 0 1 16 44q-4 4-4 11H38q0-7-4-11A25 25 0 0 1 50 13zM39 72h22v7l-6 7H45l-6-7z",
)
_LIGHT = svg.Colour("#ffeb99", "#5c4d14", "#e6e6e6")
_SUPPOSED_LIGHT = svg.Colour("#eedcfb", "#402b57", "#f2f2f2")
_WALL = svg.Colour("#1b2230", "#aeb7c9", "#000000")
_SIDES = {(-1, 0): "above", (0, -1): "on the left", (0, 1): "on the right", (1, 0): "below"}


def bulbs_in(cells: bytes, width: int) -> list[Cell]:
    """The cells that hold bulbs."""
    return [divmod(index, width) for index, value in enumerate(cells) if value == BULB]


def symbols(walls: Sequence[str], cells: bytes, light: str = ".") -> list[list[str]]:
    """Each cell's wall, ``*`` for a bulb, ``light`` if it is lit, and else ``-`` for a cross."""
    width = len(walls[0])
    rows = [list(row) for row in walls]
    for index, value in enumerate(cells):
        if value == 0:
            rows[index // width][index % width] = "-"
    bulbs = bulbs_in(cells, width)
    for sign, group in ((light, lit(walls, bulbs)), ("*", bulbs)):
        for row, col in group:
            rows[row][col] = sign
    return rows


def text(walls: Sequence[str], cells: bytes) -> str:
    """A character a cell. A tall grid that could pass for several squares has its size above it."""
    height, width = len(walls), len(walls[0])
    size = [f"{width}x{height}"] if height > width and height % width == 0 else []
    return "\n".join([*size, *map(" ".join, symbols(walls, cells))])


class _Board(MarkedDrawing):
    figures = CROSS, _BULB

    def __init__(self, walls: Sequence[str]) -> None:
        self.walls, shape = walls, (len(walls), len(walls[0]))
        title = f"Akari, {shape[1]} by {shape[0]}"
        super().__init__(shape, title, unit=44 if max(shape) <= 10 else 32, clues=self._beside)

    def _beside(self, row: int, col: int) -> str:
        words = []
        for (down, right), side in _SIDES.items():
            inside = 0 <= row + down < self.rows and 0 <= col + right < self.columns
            if inside and (wall := self.walls[row + down][col + right]) != ".":
                words.append(f"{'wall' if wall == '#' else f'wall of {wall}'} {side}")
        return ", ".join(words) or "no wall beside it"

    def layout(self, givens: bytes, values: range) -> Layout:
        width = self.columns
        beams = [[name(row * width + col, width) for row, col in run] for run in runs(self.walls)]
        return replace(super().layout(givens, values), beams=beams)

    def fill(self, cells: Iterable[Cell], colour: str) -> None:
        """As ``shade`` does, but in one shape, as there may be thousands."""
        side = self.unit
        corners = (self.corner(*cell) for cell in sorted(cells))
        if steps := "".join(f"M{x:g} {y:g}h{side:g}v{side:g}h{-side:g}z" for x, y in corners):
            self.add("path", d=steps, fill=colour)

    def masonry(self, ringed: Collection[Cell]) -> None:
        """The walls and their numbers. Those of a hint's reason have a ring."""
        walls = {
            (row, col): wall
            for row, line in enumerate(self.walls)
            for col, wall in enumerate(line)
            if wall != "."
        }
        self.fill(walls, _WALL)
        self.lines()
        for cell, wall in walls.items():
            colour = svg.INK if cell in ringed else svg.PAPER
            if cell in ringed:
                self.circle(*self.centre(*cell), self.unit * 0.4, fill=svg.PATTERN)
            if wall != "#":
                self.text(*self.centre(*cell), wall, self.unit * 0.6, fill=colour, font_weight=700)

    def reasons(self, step: Step) -> None:
        """A ring in each cell that needs light, and a dotted line along each line of sight."""
        for cell in set(named(step, "cells", "dark")):
            x, y = self.centre(*cell)
            self.circle(x, y, self.unit * 0.43, fill="none", stroke=svg.ARROW, stroke_width=2)
        ends = list(named(step, "cells", "sight"))
        for pair in dict.fromkeys(zip(ends[::2], ends[1::2], strict=True)):
            (x, y), (far_x, far_y) = (self.centre(*cell) for cell in sorted(pair))
            across, down = (self.unit * 0.27 * is_along for is_along in (x < far_x, y < far_y))
            steps = f"M{x + across:g} {y + down:g}L{far_x - across:g} {far_y - down:g}"
            self.path(steps, svg.ARROW, 2.5, stroke_dasharray="0.1 5", stroke_linecap="round")


def _bulbs(marks: Iterable[Mark]) -> list[Cell]:
    return [(row, col) for row, col, value in marks if value == BULB]


def picture(walls: Sequence[str], cells: bytes, hint: Hint | None) -> GridDrawing:
    """The grid in SVG. Light is yellow, so a hint's reason is blue."""
    board, steps, frame = _Board(walls), hint.steps if hint else (), frame_of(hint)
    light = lit(walls, bulbs_in(cells, board.columns))
    board.fill(light, _LIGHT)
    # A whole contradiction would shade half of the grid, so it shows what it supposes, and its end.
    tried = [mark for step in steps if step.technique == "contradiction" for mark in step.pattern]
    ends = [s.reasons[-1] if s.technique == "contradiction" and s.reasons else s for s in steps]
    if not frame:
        tried += [
            (r, c, 1 - v) for s in steps if s.technique == "contradiction" for r, c, v in s.places
        ]
    elif is_supposition(frame):
        tried = [*frame.supposed, *(() if frame.supposed else frame.places)]
    board.fill(lit(walls, _bulbs(tried)) - light, _SUPPOSED_LIGHT)
    reason = {cell for step in ends for cell in step.cells}
    board.fill(reason, svg.PATTERN)
    for step in steps:
        if not (frame and is_supposition(frame)):
            board.fill((mark[:2] for mark in step.places), svg.TARGET)
        board.fill((mark[:2] for mark in step.removes), svg.WRONG)
    board.masonry(reason)
    for step in ends:
        board.reasons(step)
    written = {mark[:2] for step in steps for mark in step.places}
    for row, col, value in () if frame else tried:
        if (row, col) not in written:
            board.mark((row, col), value, svg.SUPPOSED, 0.7)
    board.marks(_without_lit_crosses(cells, light, steps, board.columns), hint)
    return board


def _without_lit_crosses(
    cells: bytes, light: set[Cell], steps: Sequence[Step], width: int
) -> bytes:
    """Light says all that a cross did, unless that cross is a mistake to be shown."""
    if EMPTY not in cells and not steps:
        return cells
    hidden = light - {mark[:2] for step in steps for mark in step.removes}
    return bytes(
        EMPTY if value == 0 and divmod(index, width) in hidden else value
        for index, value in enumerate(cells)
    )
