"""Star Battle's side of the shared interface."""

import copy
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, Self, overload

from seedcore import BudgetExceeded, Facts, InvalidPuzzle, PuzzleError, batch, documents
from seedcore.arguments import whole_number
from seedcore.grid import GridGame
from seedcore.reading import Line, Record, Source
from seedcore.reading.bare_data import holder
from seedcore.toolkit import Toolkit
from seedpuzzles.starbattle.formats import answers, data, text
from seedpuzzles.starbattle.puzzle import Puzzle, State

_QUICK_BUDGET = 2000
_REGIONS_KEY = re.compile(r"colou?r_?(?:regions|grid|map)|region_?(?:grid|map)", re.IGNORECASE)


class StarBattle(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "1 star\nABCCC\nABBCC\nABBDD\nABBDD\nABBED"
    _grid_key = "regions"
    state_type = State
    facts = Facts.load("seedpuzzles.starbattle")
    toolkit = Toolkit("seedpuzzles.starbattle")

    _stars: int | None = None
    """What a caller gave as ``stars``. Only the copy that reads for that caller has it."""

    def parse(self, text: object, *, stars: int | None = None) -> Puzzle:
        """One puzzle, from text or bytes in any known format, JSON data, a list or an array.

        ``stars`` is for a grid that does not state its own: 1 for Queens. A puzzle that states
        another number is refused.
        """
        if stars is None:
            return super().parse(text)
        reader = self._reader(stars)
        return reader._held_to_stars(reader.parse(text))

    @overload
    def read(
        self, source: Source, *, errors: Literal["raise"] = "raise", stars: int | None = None
    ) -> Iterator[Puzzle]: ...
    @overload
    def read(
        self, source: Source, *, errors: Literal["return"], stars: int | None = None
    ) -> Iterator[Puzzle | PuzzleError]: ...
    def read(
        self, source: Source, *, errors: batch.Errors = "raise", stars: int | None = None
    ) -> Iterator[Puzzle | PuzzleError]:
        """The puzzles of a path or an open file, read as they are needed.

        With ``errors="return"``, a bad puzzle's error stands in its place and reading goes on.
        ``stars`` is as in ``parse``.
        """
        return super(StarBattle, self._reader(stars)).read(source, errors=errors)

    def scan(self, source: Source, *, stars: int | None = None) -> Iterator[Record]:
        """Like ``read`` with ``errors="return"``, with the line on which each puzzle starts."""
        reader = self._reader(stars)
        return map(reader._checked, super(StarBattle, reader).scan(source))

    def _reader(self, stars: int | None) -> Self:
        if stars is None:
            return self
        reader = copy.copy(self)
        reader._stars = whole_number("stars", stars, 1, data.MAX_STARS)
        return reader

    def _held_to_stars(self, puzzle: Puzzle) -> Puzzle:
        if self._stars is not None and puzzle.stars != self._stars:
            raise InvalidPuzzle(f"the puzzle gives its stars as {puzzle.stars}, not {self._stars}")
        return puzzle

    def _checked(self, record: Record) -> Record:
        try:
            if isinstance(record.value, Puzzle):
                self._held_to_stars(record.value)
        except InvalidPuzzle as error:
            return Record(record.line, error.at(f"line {record.line}"))
        return record

    def _from_value(self, value: object, depth: int = 0) -> Puzzle:
        """Other programs keep the regions under keys such as ``colorRegions``, or as text."""
        if not isinstance(value, Mapping) or "game" in value:
            return super()._from_value(value, depth)
        keys = [key for key in value if _REGIONS_KEY.fullmatch(str(key))]
        if len(keys) == 1 and "regions" not in value and not holder(value, self.name):
            value = {**value, "regions": value[keys[0]]}
        stars = value.get("stars")
        stars = None if stars is None else documents.integer("stars", stars, 1, data.MAX_STARS)
        return super(StarBattle, self._reader(stars))._from_value(value, depth)

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        board = documents.fields(board, "the board", "regions")
        stars = self._stars if board.get("stars") is None else board["stars"]
        return Puzzle(data.read_rows(board["regions"], stars))

    def _from_data(self, grid: object) -> Puzzle:
        return Puzzle(data.read_rows(grid, self._stars))

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(text.Text(self._stars, self._quick_count).scan(lines))

    def _quick_count(self, packed: bytes) -> int | None:
        try:
            return self.count(Puzzle(packed), budget=_QUICK_BUDGET)
        except BudgetExceeded:
            return None

    def _unwrap(self, puzzle: Puzzle, answer: object) -> object:
        return answers.plain(super()._unwrap(puzzle, answer))

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.starbattle import checker

        return checker.count(puzzle.regions, puzzle.stars, 2, budget)
