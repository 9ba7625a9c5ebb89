"""Drawing a grid: shading, lines, digits, pencil marks and hints."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from seedcore import svg
from seedcore.grid.cells import BLOCKED, EMPTY, name
from seedcore.grid.layout import Field, Layout
from seedcore.results import Cell, Hint, Mark


class Sheet(svg.Drawing, ABC):
    """A drawing that knows where a player writes on it."""

    @abstractmethod
    def layout(self, givens: bytes, values: range) -> Layout:
        """Its fields, for a puzzle that starts with these cells."""


class GridDrawing(Sheet):
    """A drawing with a grid of square cells. ``left`` to ``bottom`` leave room for clues.

    ``rules``, ``signs`` and ``clues``, which words a cell's clues, are only for the layout.
    Without ``rules``, the layout has those of the game's ``facts.json``.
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
        rules: str = "",
        signs: Sequence[str] = (),
        clues: Callable[[int, int], str] | None = None,
    ) -> None:
        margin = 6
        self._rules, self._signs, self._clues = rules, signs, clues
        self.rows, self.columns = shape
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
        signs = list(self._signs)
        return Layout(self.width, self.height, self._rules, list(values), signs, False, fields, [])

    def corner(self, row: float, col: float) -> tuple[float, float]:
        """The x and y of a cell's top left corner."""
        return self.left + col * self.unit, self.top + row * self.unit

    def centre(self, row: float, col: float) -> tuple[float, float]:
        """The x and y of a cell's centre."""
        return self.corner(row + 0.5, col + 0.5)

    def shade(self, cells: Iterable[Cell], colour: str) -> None:
        """Fills cells with a colour."""
        for cell in cells:
            self.rect(*self.corner(*cell), self.unit, self.unit, fill=colour)

    def shade_hint(self, hint: Hint | None) -> None:
        """Fills the cells of a hint's reason, then those of its move."""
        if hint is None:
            return
        self.shade(hint.cells, svg.REASON)
        for step in hint.steps:
            self.shade((mark[:2] for mark in step.places), svg.TARGET)
            if step.technique == "mistake":
                self.shade((mark[:2] for mark in step.removes), svg.WRONG)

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
        for index, value in enumerate(cells):
            if value not in (EMPTY, BLOCKED):
                given = givens[index] != EMPTY
                style = {"font_weight": 500} if given else {"fill": svg.ENTRY}
                self.text(*self.centre(*divmod(index, self.columns)), value, size, **style)
        for row, col, value in _placed(hint):
            self.text(*self.centre(row, col), value, size, fill=svg.PLACED, font_weight=700)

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
        steps = hint.steps if hint else ()
        pattern = {mark for step in steps for mark in step.pattern}
        removed = {mark for step in steps for mark in step.removes}
        placed = {mark[:2] for mark in _placed(hint)}
        across = math.isqrt(highest - 1) + 1
        room = self.unit * 0.9 if margin is None else self.unit - 2 * margin
        pitch = (room - inset) / across
        for mark in marks:
            row, col, value = mark
            if (row, col) in placed:  # The hint's digit takes the whole cell.
                continue
            x, y = self.centre(row, col)
            down, along = (n - (across - 1) / 2 for n in divmod(value - 1, across))
            x, y, size = x + along * pitch, y + inset / 2 + down * pitch, pitch * 0.78
            if mark in removed:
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
