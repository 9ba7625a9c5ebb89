"""A grid as text and as SVG."""

import math
from collections.abc import Sequence
from itertools import product

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing
from seedcore.lessons import Frame
from seedcore.pictured import frame_of, houses
from seedcore.results import Hint, Step
from seedpuzzles.starbattle.colours import colours_of
from seedpuzzles.starbattle.pieces import in_pieces, pieces

CROSS, STAR = 0, 1

_SIGNS = {CROSS: "-", STAR: "*", EMPTY: " "}
_SUPPOSING = ("short chain", "contradiction")


def _count(stars: int) -> str:
    return f"{stars} star{'s' * (stars != 1)}"


def text(stars: int, regions: list[str], cells: bytes) -> str:
    """A heading, then each cell's region, with ``*`` after it for a star and ``-`` for a cross."""
    signs = {EMPTY: ""} if cells.count(EMPTY) == len(cells) else _SIGNS
    words = [letter + signs[cell] for letter, cell in zip("".join(regions), cells, strict=True)]
    size = len(regions)
    rows = (" ".join(words[at : at + size]).rstrip() for at in range(0, len(words), size))
    return "\n".join([_count(stars), *rows])


class _Board(GridDrawing):
    unlettered: Sequence[str] = ()
    """The regions, if their letters are still to be drawn."""
    on_colour = False
    """Whether the cells are filled with colours, on which only ink is sure to stand out."""

    def add_coordinates(self) -> None:
        super().add_coordinates()
        self.letters(self.unlettered)

    def star(
        self, row: float, col: float, colour: str, *, scale: float = 1, hollow: bool = False
    ) -> None:
        x, y = self.centre(row, col)
        # A star's points reach further up than down, so its centre sits a little low.
        radius = self.unit * 0.37 * scale
        corners = (
            f"{x + reach * math.sin(turn):.1f} {y + radius * 0.09 - reach * math.cos(turn):.1f}"
            for turn, reach in (
                (n * math.pi / 5, radius * (0.42 if n % 2 else 1)) for n in range(10)
            )
        )
        fill = "none" if hollow else colour
        self.path(f"M{'L'.join(corners)}z", colour, 1.5, fill=fill, stroke_linejoin="round")

    def cross(self, row: int, col: int, colour: str, *, scale: float = 1) -> None:
        (x, y), side = self.centre(row, col), self.unit * 0.2 * scale
        steps = (
            f"M{x - side / 2:g} {y - side / 2:g}l{side:g} {side:g}m0 {-side:g}l{-side:g} {side:g}"
        )
        self.path(steps, colour, 1.6 * scale, stroke_linecap="round")

    def path(self, steps: str, stroke: str = svg.INK, width: float = 1, **style: object) -> None:
        """Borders, the only plain lines in ink, are the whole puzzle here, so they are heavier."""
        border = stroke is svg.INK and not style
        if self.on_colour and stroke is svg.FAINT:
            stroke, style = svg.INK, style | {"stroke_opacity": 0.3}
        super().path(steps, stroke, self.unit / 12 if border else width, **style)

    def colour(self, regions: Sequence[str], *, rims: bool) -> None:
        """Fills each region with its colour, or only its rim, which leaves the cells to a hint."""
        self.on_colour = not rims
        colours, unit, rim = colours_of(regions), self.unit, self.unit * 0.15
        owners = {(r, c): letter for r, row in enumerate(regions) for c, letter in enumerate(row)}
        # Where a strip towards each neighbour starts within its cell, and how long it is.
        spans = {-1: (0, rim), 0: (0, unit), 1: (unit - rim, rim)}
        shapes = dict.fromkeys(colours, "")
        for (row, col), letter in owners.items():
            x, y = self.corner(row, col)
            outward = (
                (down, across)
                for down, across in product(spans, repeat=2)
                if owners.get((row + down, col + across)) != letter
            )
            for down, across in outward if rims else [(0, 0)]:
                (top, height), (left, width) = spans[down], spans[across]
                shapes[letter] += f"M{x + left:g} {y + top:g}h{width:g}v{height:g}h{-width:g}z"
        for letter, steps in shapes.items():
            self.add("path", d=steps, fill=colours[letter])

    def ground(self, step: Step) -> None:
        """Shades a step's reason. Of a contradiction, which may cross the grid, only its end."""
        self.shade(
            step.reasons[-1].cells if step.technique == "contradiction" else step.cells, svg.REASON
        )
        if step.technique not in _SUPPOSING:
            self.shade((mark[:2] for mark in step.pattern), svg.PATTERN)
        self.shade((mark[:2] for mark in step.places), svg.TARGET)
        self.shade((mark[:2] for mark in step.removes), svg.WRONG)

    def moves(self, step: Step) -> None:
        """A step's marks, and those that would follow from what it supposes."""
        for row, col, value in step.pattern if step.technique in _SUPPOSING else ():
            if value == STAR:
                self.star(row, col, svg.ENTRY, hollow=True)
            else:
                self.circle(*self.centre(row, col), self.unit * 0.06, fill=svg.ENTRY)
        for row, col, value in step.places:
            if value == STAR:
                self.star(row, col, svg.PLACED)
            else:
                self.cross(row, col, svg.PLACED, scale=1.6)

    def teach(self, hint: Hint, frame: Frame) -> None:
        """A frame's marks, with those that are supposed in boxes."""
        for (row, col, value), colour, is_new in self.written(hint, inset=0.21):
            if value == STAR:
                self.star(row, col, colour, scale=1 if colour is svg.PLACED else 0.7)
            else:
                self.cross(row, col, colour, scale=1.6 if is_new else 1)
        self.arrows(frame, lambda mark: self.centre(*mark[:2]), lambda _: self.unit * 0.3)

    def letters(self, regions: Sequence[str]) -> None:
        """Names each region, as sentences refer to it, in the first cell of each of its pieces."""
        for (row, col), letter in pieces(regions).items():
            self.text(
                *self.corner(row + 0.2, col + 0.18), letter, self.unit * 0.26, font_weight=700
            )


def picture(
    stars: int, regions: list[str], cells: bytes, hint: Hint | None, *, coloured: bool
) -> GridDrawing:
    """The grid in SVG, under a row of as many stars as each house takes."""
    size = len(regions)
    title = f"Star Battle, {size} by {size}, {_count(stars)} in each row, column and region"
    unit = 48 if size <= 10 else 36
    board = _Board(
        (size, size),
        title,
        unit=unit,
        top=unit * 0.6,
        signs=("cross", "star"),
        clues=lambda row, col: f"region {regions[row][col]}",
    )
    steps, frame = hint.steps if hint else (), frame_of(hint)
    if frame:
        names = {term for term, _ in houses(frame)}
        every = (divmod(index, size) for index in range(size**2))
        board.shade(((r, c) for r, c in every if f"region {regions[r][c]}" in names), svg.HOUSE)
        board.shade_hint(hint)
        board.shade_pattern(frame)
    for step in () if frame else steps:
        board.ground(step)
    if coloured:
        board.colour(regions, rims=bool(steps))
    board.lines(lambda row, col: regions[row][col])
    for number in range(stars):
        board.star(-0.85, size - 0.75 - number * 0.5, svg.INK, scale=0.55)
    colour = svg.ENTRY if EMPTY in cells and not board.on_colour else svg.INK
    for index, value in enumerate(cells):
        if value == STAR:
            board.star(*divmod(index, size), colour)
        elif value == CROSS and (EMPTY in cells or steps):
            board.cross(*divmod(index, size), svg.INK if board.on_colour else svg.PENCIL)
    if hint and frame:
        board.teach(hint, frame)
    for step in () if frame else steps:
        board.moves(step)
    # Without colour, only the letters show which pieces belong together.
    if steps or in_pieces(regions):
        board.letters(regions)
    else:
        board.unlettered = regions
    return board
