"""Drawing a grid: shading, lines, digits, pencil marks, hints and lessons."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Final

from seedcore import svg
from seedcore.grid.cells import BLOCKED, EMPTY, name
from seedcore.grid.layout import Field, Layout
from seedcore.lessons import Frame
from seedcore.pictured import frame_of, houses, is_supposition
from seedcore.results import Cell, Hint, Mark

_LABEL_ROOM = 20
DASHED: Final = {"stroke_dasharray": "4 3", "stroke_linecap": "butt"}
"""The outline of what is only supposed."""


class Sheet(svg.Drawing, ABC):
    """A drawing that knows where a player writes on it."""

    symbols: Mapping[int, str] = MappingProxyType({})
    """The values that are not drawn as numbers."""

    @abstractmethod
    def layout(self, givens: bytes, values: range) -> Layout:
        """Its fields, for a puzzle that starts with these cells."""

    def arrows(
        self, frame: Frame, place: Callable[[Mark], svg.Point], radius: Callable[[Mark], float]
    ) -> None:
        """A frame's chain. Until it concludes, the links of earlier frames are fainter."""
        for mark in dict.fromkeys(mark for arrow in frame.arrows for mark in arrow):
            self.keep_clear(*place(mark), radius(mark))
        concludes = (frame.removes or frame.places) and not frame.phrase.startswith("link")
        for start, end in frame.arrows:
            is_new = concludes or end[:2] in frame.cells
            clearances = radius(start), radius(end)
            self.arrow(place(start), place(end), clearances, opacity=0.9 if is_new else 0.45)

    def candidate(self, x: float, y: float, mark: Mark, pitch: float, frame: Frame) -> None:
        """A small digit as a frame shows it: removed, excluded, in its pattern, or plain."""
        value, size, half = self.symbols.get(mark[2], mark[2]), pitch * 0.78, pitch * 0.36
        slash = f"M{x - half:.1f} {y + half:.1f}l{2 * half:.1f} {-2 * half:.1f}"
        if mark in frame.removes:
            self.circle(x, y, pitch / 2, fill=svg.WRONG, stroke=svg.REMOVED, stroke_width=0.5)
            self.text(x, y, value, size, fill=svg.REMOVED, font_weight=500)
            self.path(slash, svg.REMOVED, 0.7)
        elif mark in frame.pattern:
            self.circle(x, y, pitch / 2, fill=svg.PATTERN)
            self.text(x, y, value, size, font_weight=700)
        elif mark in frame.excluded:
            self.text(x, y, value, size, fill=svg.SUPPOSED, opacity=0.7)
        else:
            self.text(x, y, value, size, fill=svg.PENCIL)
        if mark in frame.excluded and mark not in frame.removes:
            self.path(slash, svg.SUPPOSED, 0.7)


class GridDrawing(Sheet):
    """A drawing with a grid of square cells. ``left`` to ``bottom`` leave room for clues.

    With ``coordinates=False`` it has no coordinates to add: it draws its own, or moves use none.
    ``rules``, ``signs``, ``letters`` and ``clues``, which words a cell's clues, are only for the
    layout. Without ``rules``, the layout has those of the game's ``facts.json``.
    """

    def __init__(
        self,
        shape: tuple[int, int],
        title: str,
        *,
        unit: float = 48,
        left: float = 0,
        top: float = 0,
        right: float = 0,
        bottom: float = 0,
        coordinates: bool = True,
        rules: str = "",
        signs: Sequence[str] = (),
        letters: Sequence[str] = (),
        clues: Callable[[int, int], str] | None = None,
    ) -> None:
        margin = 6
        self._rules, self._signs, self._letters, self._clues = rules, signs, letters, clues
        # Labels stand beside the grid where they can, so they go opposite the clues.
        self._labels_right, self._labels_below = bool(left and not right), bool(top and not bottom)
        self._has_coordinates = coordinates
        self.rows, self.columns = shape
        self._filled: set[Cell] = set()
        self.unit, self.left, self.top = unit, left + margin, top + margin
        super().__init__(
            self.left + self.columns * unit + right + margin,
            self.top + self.rows * unit + bottom + margin,
            title,
        )

    def layout(self, givens: bytes, values: range) -> Layout:
        """A field for each cell that is not blocked."""
        fields = []
        for index, value in enumerate(givens):
            if value != BLOCKED:
                row, col = cell = divmod(index, self.columns)
                clues = f", {self._clues(row, col)}" if self._clues else ""
                words = name(index, self.columns), f"Row {row + 1}, column {col + 1}{clues}"
                given = None if value == EMPTY else value
                fields.append(Field(*words, *self.centre(*cell), self.unit, given, cell, [cell]))
        size, signs, letters = (self.width, self.height), list(self._signs), list(self._letters)
        return Layout(*size, self._rules, list(values), signs, False, fields, [], letters)

    def corner(self, row: float, col: float) -> tuple[float, float]:
        """The x and y of a cell's top left corner."""
        return self.left + col * self.unit, self.top + row * self.unit

    def centre(self, row: float, col: float) -> tuple[float, float]:
        """The x and y of a cell's centre."""
        return self.corner(row + 0.5, col + 0.5)

    def add_coordinates(self) -> None:
        """``r1`` for each row and ``c1`` for each column, which cannot be taken for clues."""
        if not self._has_coordinates:
            return
        size, room = min(13, self.unit * 0.46), _LABEL_ROOM
        wide = room + 0.55 * size * (len(str(self.rows)) - 1)
        x = self.width + wide / 2 - 3 if self._labels_right else 2 - wide / 2
        y = self.height + room / 2 - 3 if self._labels_below else 3 - room / 2
        self.grow(**{"right" if self._labels_right else "left": wide})
        self.grow(**{"bottom" if self._labels_below else "top": room})
        for row in range(self.rows):
            self.text(x, self.centre(row, 0)[1], f"r{row + 1}", size, fill=svg.PENCIL)
        for col in range(self.columns):
            self.text(self.centre(0, col)[0], y, f"c{col + 1}", size, fill=svg.PENCIL)

    def shade(self, cells: Iterable[Cell], colour: str) -> None:
        """Fills cells with a colour."""
        for cell in cells:
            self.rect(*self.corner(*cell), self.unit, self.unit, fill=colour)

    def house_cells(self, frame: Frame, box: tuple[int, int] | None = None) -> Iterator[Cell]:
        """The cells of the houses that a frame names, and of others that its subset clears."""

        def homes(row: int, col: int) -> set[tuple[str, int]]:
            own = {("row", row + 1), ("column", col + 1)}
            return own | {("box", row // box[0] * box[0] + col // box[1] + 1)} if box else own

        names = set(houses(frame))
        if frame.phrase == "naked subset":
            shared = set.intersection(*(homes(*cell) for cell in frame.cells))
            for row, col, _ in frame.removes:
                if not homes(row, col) & names:
                    names |= homes(row, col) & shared
        for row in range(self.rows):
            for col in range(self.columns):
                if homes(row, col) & names:
                    yield row, col

    def shade_hint(self, hint: Hint | None, box: tuple[int, int] | None = None) -> None:
        """Fills the houses that a frame names, the cells of a reason, then those of its move."""
        if hint is None:
            return
        if frame := frame_of(hint):
            self.shade(self.house_cells(frame, box), svg.HOUSE)
        self.shade(hint.cells, svg.REASON)
        for step in hint.steps:
            if not (frame and is_supposition(frame)):
                self.shade((mark[:2] for mark in step.places), svg.TARGET)
            if step.technique == "mistake":
                self.shade((mark[:2] for mark in step.removes), svg.WRONG)

    def shade_pattern(self, frame: Frame) -> None:
        """Fills the cells of a frame's pattern, in a game that has no candidates to ring."""
        placed = {mark[:2] for mark in frame.places}
        self.shade((mark[:2] for mark in frame.pattern if mark[:2] not in placed), svg.PATTERN)

    def lines(self, region: Callable[[int, int], object] = lambda row, col: 0) -> None:
        """Thin lines between cells, and thick ones round the grid and between regions."""
        unit, (x, y) = self.unit, self.corner(0, 0)
        width, height = self.columns * unit, self.rows * unit
        thin = [f"M{x:g} {y + row * unit:g}h{width:g}" for row in range(1, self.rows)]
        thin += [f"M{x + col * unit:g} {y:g}v{height:g}" for col in range(1, self.columns)]
        thick = [f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"]
        for row in range(self.rows):
            for col in range(self.columns):
                start = "M{:g} {:g}".format(*self.corner(row, col))
                if row and region(row, col) != region(row - 1, col):
                    thick.append(f"{start}h{unit:g}")
                if col and region(row, col) != region(row, col - 1):
                    thick.append(f"{start}v{unit:g}")
        self.path("".join(thin), svg.FAINT, 1)
        self.path("".join(thick), svg.INK, max(1.5, unit / 18))

    def digits(self, givens: bytes, cells: bytes, hint: Hint | None = None) -> None:
        """The givens in ink, the entries in the player's colour, and a hint's move."""
        size = self.unit * 0.58
        self._filled = {
            divmod(at, self.columns) for at, value in enumerate(cells) if value != EMPTY
        }
        for index, value in enumerate(cells):
            if value not in (EMPTY, BLOCKED):
                given = givens[index] != EMPTY
                style = {"font_weight": 500} if given else {"fill": svg.ENTRY}
                symbol = self.symbols.get(value, value)
                self.text(*self.centre(*divmod(index, self.columns)), symbol, size, **style)
        for (row, col, value), colour, is_new in self.written(hint):
            symbol, weight = self.symbols.get(value, value), 700 if is_new else 400
            self.text(*self.centre(row, col), symbol, size, fill=colour, font_weight=weight)

    def written(self, hint: Hint | None, inset: float = 0.13) -> Iterator[tuple[Mark, str, bool]]:
        """What a hint writes, with its colour and whether this step writes it.

        It draws a dashed box round each supposed entry, ``inset`` of a cell from the cell's edge.
        """
        frame = frame_of(hint)
        if not (frame and is_supposition(frame)):
            yield from ((mark, svg.PLACED, True) for mark in _placed(hint))
            return
        for mark in dict.fromkeys(frame.supposed + frame.places):
            (x, y), gap, is_new = self.corner(*mark[:2]), self.unit * inset, mark in frame.places
            side = self.unit - 2 * gap
            box = {"stroke": svg.SUPPOSED, "stroke_width": 2 if is_new else 1, **DASHED}
            self.rect(
                x + gap, y + gap, side, side, rx=3, fill=svg.TARGET if is_new else "none", **box
            )
            yield mark, svg.SUPPOSED, is_new

    def pencil_marks(
        self,
        marks: Sequence[Mark],
        highest: int,
        hint: Hint | None = None,
        *,
        inset: float = 0,
        margin: float | None = None,
    ) -> None:
        """Small digits: those of a hint's pattern ringed, and those that it removes struck out.

        ``inset`` keeps the top of each cell free, as for a cage's sum, and ``margin`` a rim all
        round it.
        """
        steps, frame = hint.steps if hint else (), frame_of(hint)
        pattern = {mark for step in steps for mark in step.pattern}
        removed = {mark for step in steps for mark in step.removes}
        placed = {mark[:2] for mark in _placed(hint)}
        across = math.isqrt(highest - 1) + 1
        room = self.unit * 0.9 if margin is None else self.unit - 2 * margin
        pitch = (room - inset) / across

        def place(mark: Mark) -> svg.Point:
            x, y = self.centre(*mark[:2])
            if mark[:2] in placed:
                return x, y
            down, along = (n - (across - 1) / 2 for n in divmod(mark[2] - 1, across))
            return x + along * pitch, y + inset / 2 + down * pitch

        if frame:
            placed |= self._filled | {mark[:2] for mark in frame.supposed}
            for mark in frame.pattern + frame.removes:
                self.keep_clear(*place(mark), pitch * 0.6)
            self.arrows(
                frame, place, lambda mark: self.unit * 0.3 if mark[:2] in placed else pitch / 2
            )
            marks = list(dict.fromkeys([*marks, *frame.pattern, *frame.removes, *frame.excluded]))
        for mark in marks:
            if mark[:2] in placed:  # The hint's digit takes the whole cell.
                continue
            (x, y), value, size = place(mark), mark[2], pitch * 0.78
            if frame:
                if 1 <= value <= highest:
                    self.candidate(x, y, mark, pitch, frame)
            elif mark in removed:
                self.circle(x, y, pitch / 2, fill=svg.WRONG)
                self.text(x, y, value, size, fill=svg.REMOVED, font_weight=700)
                half = pitch * 0.33
                self.path(f"M{x - half:g} {y + half:g}l{2 * half:g} {-2 * half:g}", svg.REMOVED)
            elif mark in pattern:
                self.circle(x, y, pitch / 2, fill=svg.PATTERN)
                self.text(x, y, value, size, font_weight=700)
            else:
                self.text(x, y, value, size, fill=svg.PENCIL)


def _placed(hint: Hint | None) -> list[Mark]:
    return [mark for step in (hint.steps if hint else ()) for mark in step.places]
