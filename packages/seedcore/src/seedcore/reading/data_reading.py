"""Puzzles from JSON and Python data."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from attrs import evolve

from seedcore import documents
from seedcore.days import to_day
from seedcore.errors import InvalidPuzzle, InvalidSeed, Unsupported, quoted
from seedcore.ids import PuzzleId
from seedcore.puzzle import FORMAT, Puzzle
from seedcore.reading import bare_data

__all__ = ["DataReading"]

P = TypeVar("P", bound=Puzzle)

_DEEPEST = 3
"""The most objects round a board."""


class DataReading(ABC, Generic[P]):
    """The part of a game that reads our documents, and boards and grids without their wrapper."""

    name: str
    puzzle_type: type[P]
    _grid_key: str | None = None
    """The key of a board that a bare grid stands for, if there is one."""

    @abstractmethod
    def parse(self, text: object) -> P:
        """One puzzle in any form. Data may hold it as text."""

    @abstractmethod
    def _example_board(self) -> dict[str, Any]:
        """A board that shows the game's keys. It is empty if the game has no example."""

    @abstractmethod
    def _from_board(self, board: Mapping[str, Any]) -> P:
        """The inverse of ``Puzzle.board``, for data that may be wrong in any way."""

    def _from_data(self, data: object) -> P:
        """A puzzle from a list or an array, in games that have such a form."""
        raise InvalidPuzzle(f"{quoted(data)} is not a {self.name} puzzle")

    def _plain_grid(self, grid: object) -> object:
        """A bare grid in the symbols of a board, where other programs have others."""
        return grid

    def from_dict(self, data: Mapping[str, Any]) -> P:
        """The inverse of ``puzzle.to_dict()``. Only ``game`` and ``board`` are needed.

        An id is taken on trust. To prove it, compare the puzzle with ``replay(puzzle.id)``.
        """
        data = documents.fields(data, "a puzzle", "game", "board")
        if str(data["game"]).strip().lower() != self.name:
            raise InvalidPuzzle(f"the puzzle's game is {quoted(data['game'])}, not {self.name!r}")
        version = documents.integer("format", data.get("format", FORMAT), 1)
        if version > self.puzzle_type._newest_format:
            raise Unsupported(f"format {version} is newer than this version reads; upgrade")
        puzzle = self._from_board(documents.fields(data["board"], "the board"))
        name, day = data.get("id"), data.get("day")
        # Other people's collections have ids of their own, which replay nothing.
        if not (isinstance(name, str) and name.lower().startswith(f"{self.name}.")):
            return puzzle
        try:
            spec = PuzzleId.parse(name)
            return evolve(puzzle, id=str(spec), secret_day=None if day is None else to_day(day))
        except InvalidSeed as error:
            raise InvalidPuzzle(str(error)) from None

    def _from_value(self, value: object, depth: int = 0) -> P:
        """A puzzle from a value in JSON or Python data, with or without our wrapper."""
        if depth > _DEEPEST:
            raise InvalidPuzzle(f"the puzzle is nested more than {_DEEPEST} deep")
        if isinstance(value, str):
            return self.parse(value)
        if not isinstance(value, Mapping):
            return self._from_data(self._plain_grid(value))
        data = documents.fields(value, "a puzzle")
        named = data.get("game")
        if isinstance(data.get("board"), Mapping) or (named is not None and "format" in data):
            return self.from_dict(data | {"game": self.name if named is None else named})
        if isinstance(named, str) and named.strip().lower() != self.name:
            raise InvalidPuzzle(f"the puzzle's game is {quoted(named)}, not {self.name!r}")._known()
        puzzle = self._from_keys(data, depth)
        bare_data.refuse_lost_rules(data, puzzle)
        return puzzle

    def _from_keys(self, data: dict[str, Any], depth: int) -> P:
        """A puzzle from a board's own keys, or from the key that holds it."""
        own = self._grid_key
        key = own if own and bare_data.may_be_puzzle(data.get(own)) else None
        key = key or bare_data.holder(data, self.name)
        if key is None or (own is None and data.keys() & self._example_board().keys()):
            return self._from_board(data)
        # The keys beside a grid may change its rules, so they are read as the board's.
        held, others = data[key], {k: item for k, item in data.items() if k not in (key, own)}
        if isinstance(held, Mapping):
            return self._from_value(others | documents.fields(held, repr(key)), depth + 1)
        if own and not isinstance(held, str):
            return self._from_board(others | {own: self._plain_grid(held)})
        puzzle = self._from_value(held, depth + 1)
        changed = self._from_board(puzzle.board() | others) if others else puzzle
        return puzzle if changed == puzzle else changed
