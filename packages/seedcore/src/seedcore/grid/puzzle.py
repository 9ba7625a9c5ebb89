"""A grid puzzle and its solution."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from attrs import field, frozen

from seedcore import batch, svg
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid import cells as grids
from seedcore.grid.drawing import Sheet
from seedcore.grid.engine import Engine
from seedcore.grid.form import Form
from seedcore.grid.layout import Layout
from seedcore.grid.places import Cells, Edges
from seedcore.phrases import Phrasebook
from seedcore.puzzle import Puzzle
from seedcore.reading import Record
from seedcore.results import Hint, Mark, Solution, Step
from seedcore.themes import Theme

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from seedcore.grid.state import GridState


@frozen(repr=False)
class GridPuzzle(Puzzle):
    """A puzzle on a grid. Get one from the game's ``generate``, ``parse`` or ``from_dict``."""

    _state: ClassVar["GridState[Self]"]
    _engine: ClassVar[Engine]
    _phrases: ClassVar[Phrasebook]
    _grows: ClassVar[Mapping[int, int]] = {}
    """Each entry that is a first part of a greater value, with that value."""

    _packed: bytes
    """The board as the engine reads it. Its layout follows the engine's form, and may change."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self._packed, bytes):
            raise InvalidPuzzle(f"use {self.game}.parse to read {quoted(self._packed)}")
        try:
            standard, fault = self._engine.admit(self._packed)
        except InvalidPuzzle as error:
            raise error._known() from None
        if fault:
            raise InvalidPuzzle(f"the givens clash: {self._phrases.step(fault).text[:-1]}")._known()
        if standard:
            object.__setattr__(self, "_packed", standard)

    @classmethod
    def _of_records(cls, records: Iterable[Record]) -> Iterator[Record]:
        """A reader's records, with puzzles in the place of their packed bytes."""
        for line, packed in records:
            yield Record(line, batch.attempt(cls, packed) if type(packed) is bytes else packed)

    @cached_property
    def _places(self) -> Cells:
        start, (least, most), width, edges = self._engine.layout(self._packed)
        values = range(least, most + 1)
        return Edges(start, values, edges) if edges else Cells(start, values, width)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self._places.shape

    @property
    def values(self) -> range:
        """What a player may write."""
        return self._places.values

    @property
    def _cells(self) -> bytes:
        """The grid before the first move."""
        return self._shown(self._places.start)

    def _shown(self, entries: bytes) -> bytes:
        """Entries as a grid. Cells are their own grid, which saves laying the puzzle out."""
        return entries

    def _upright(self) -> bytes:
        """The packed puzzle, turned the same way as all its images if the ladder could tell.

        A game overrides this if what a technique finds depends on the order in which it looks.
        """
        return self._packed

    def _field(self, key: str) -> bytes:
        """The bytes of one field of the board."""
        return Form.of(self._engine).split(self._packed)[key]

    def board(self) -> dict[str, Any]:
        """All that is needed to play, as JSON data. The game's page gives its keys."""
        return Form.of(self._engine).board(self._packed)

    @abstractmethod
    def _text(self, cells: bytes) -> str:
        """The board with these cells, for people."""

    @abstractmethod
    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        """The board with these cells, a hint and pencil marks."""

    def to_text(self) -> str:
        """A board for people, which ``parse`` reads too."""
        return self._text(self._cells)

    def _picture(self) -> Sheet:
        return self._drawing(self._cells, None, ())

    def layout(self) -> Layout:
        """Where ``to_svg`` has each cell, with its label, for a page that makes it playable."""
        layout = self._picture().layout(self._cells, self.values)
        if not layout.rules and (facts := self._phrases._facts()):
            return replace(layout, rules=facts.rules_of(self.board()))
        return layout

    def to_numpy(self) -> "NDArray[np.int8]":
        """The given cells. An empty one is 0, or -1 in games where 0 is a value."""
        return grids.to_array(self._cells, self.shape, self.values)

    def _explain(self, edition: int) -> tuple[Step, ...]:
        """The steps of the grade."""
        return tuple(map(self._phrases.step, self._engine.steps(self._packed, edition)))


@frozen(repr=False)
class EdgePuzzle(GridPuzzle):
    """A puzzle whose entries go on the edges of its cells."""

    def _shown(self, entries: bytes) -> bytes:
        return self._places.shown(entries)


@frozen(repr=False)
class GridSolution(Solution):
    """A filled grid."""

    puzzle: GridPuzzle
    _entries: bytes = field()

    @property
    def _cells(self) -> bytes:
        return self.puzzle._shown(self._entries)

    @property
    def moves(self) -> tuple[str, ...]:
        """A move for each empty place, in reading order."""
        places = self.puzzle._places
        return tuple(
            places.spell(place, value)
            for place, (given, value) in enumerate(zip(places.start, self._entries, strict=True))
            if given == grids.EMPTY != value
        )

    @property
    def rows(self) -> list[str]:
        """The grid with a character a cell."""
        return grids.to_rows(self._cells, self.puzzle.shape[1])

    def to_numpy(self) -> "NDArray[np.int8]":
        """The grid as an array."""
        return grids.to_array(self._cells, self.puzzle.shape, self.puzzle.values)

    def to_dict(self) -> dict[str, Any]:
        """The solution as JSON data."""
        return {"rows": self.rows, "moves": list(self.moves)}

    def to_line(self) -> str:
        """The rows, end to end."""
        return grids.to_line(self._cells)

    def to_text(self) -> str:
        """The filled board, for people."""
        return self.puzzle._text(self._cells)

    def to_svg(self, *, coordinates: bool = False, theme: Theme = "light") -> str:
        """The filled board as an SVG image. The options are those of the puzzle's ``to_svg``."""
        drawing = self.puzzle._drawing(self._cells, None, ())
        return drawing.to_svg(coordinates=coordinates, theme=theme)

    def to_png(self, *, width: int | None = None, **options: Any) -> bytes:
        """What ``to_svg`` draws with these options, as a PNG image. Needs the ``png`` extra."""
        return svg.to_png(self.to_svg(**options), width=width)

    def __repr__(self) -> str:
        return f"<{self.puzzle.game} solution {self.to_line()}>"

    def _repr_svg_(self) -> str:
        return self.to_svg()
