"""The verbs that read puzzles."""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, Generic, Literal, TypeVar, overload

from attrs import evolve

from seedcore import batch, documents, reading
from seedcore.days import to_day
from seedcore.errors import InvalidPuzzle, InvalidSeed, PuzzleError, Unsupported, quoted
from seedcore.ids import ID_PATTERN, PuzzleId
from seedcore.puzzle import FORMAT, Puzzle
from seedcore.reading import Line, Record, Source, bad_lines, bare_data
from seedcore.reading.links import Links, starts_link

__all__ = ["Parsing"]

P = TypeVar("P", bound=Puzzle)

_IMPORT = re.compile(r"(?:from [\w.]+ )?import [a-z][\w.]*(?: as \w+)?\s*")
_DEEPEST = 3
"""The most objects round a board."""


class Parsing(ABC, Generic[P]):
    """The part of a game that reads JSON, ids and the game's own formats."""

    name: str
    puzzle_type: type[P]
    _longest_line = 10_000
    """The most characters in a line that ``_scan_text`` is given."""
    _reads_xml = False
    """Whether it is given XML with lines of any length."""
    _example = ""
    """The text of a small puzzle, which an error shows to someone whose format is not read."""
    _grid_key: str | None = None
    """The key of a board that a bare grid stands for, if there is one."""

    @abstractmethod
    def replay(self, puzzle_id: str | PuzzleId) -> P:
        """The puzzle that an id of this game stands for."""

    @abstractmethod
    def _from_board(self, board: Mapping[str, Any]) -> P:
        """The inverse of ``Puzzle.board``, for data that may be wrong in any way."""

    @abstractmethod
    def _scan_text(self, lines: Iterator[Line]) -> Iterable[Record]:
        """The puzzles in the game's own formats. A bad one is an error record, and is passed."""

    def _from_data(self, data: object) -> P:
        """A puzzle from a list or an array, in games that have such a form."""
        raise InvalidPuzzle(f"{quoted(data)} is not a {self.name} puzzle")

    def _plain_grid(self, grid: object) -> object:
        """A bare grid in the symbols of a board, where other programs have others."""
        return grid

    def _from_usual_line(self, text: str) -> P | None:
        """A short cut past the readers for the commonest text. None leaves it to them."""
        return None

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

    def parse(self, text: object) -> P:
        """One puzzle, from text or bytes in any known format, JSON data, a list or an array."""
        if isinstance(text, self.puzzle_type):
            return text
        if type(text) is str and (usual := self._from_usual_line(text)) is not None:
            return usual
        if isinstance(text, Puzzle):
            raise InvalidPuzzle(f"this is a {text.game} puzzle, not a {self.name} puzzle")
        if isinstance(text, str | bytes):
            return self._only(reading.lines_of(text))
        if isinstance(text, os.PathLike):
            return self._only(reading.lines(text))
        try:
            return self._from_value(text)
        except InvalidPuzzle as error:
            raise self._with_example(error, as_json=True) from None

    def _only(self, lines: Iterator[Line]) -> P:
        first, *others = (batch.value_of(record.value) for record in islice(self._scan(lines), 2))
        if others:
            cause = "the text holds more than one puzzle: use read for several"
            raise InvalidPuzzle(cause)._known()
        puzzle: P = first
        return puzzle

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

    def _example_board(self) -> dict[str, Any]:
        if not self._example:
            return {}
        first = next(iter(self._scan_text(reading.lines_of(self._example))))
        board: dict[str, Any] = batch.value_of(first.value).board()
        return board

    def _with_example(self, error: PuzzleError, *, as_json: bool) -> PuzzleError:
        """An error that may be about the format, followed by a puzzle in one that is read."""
        if type(error) is not InvalidPuzzle or error._of_known_format or not self._example:
            return error
        if as_json:
            shown = f"A board in JSON looks like this: {json.dumps(self._example_board())}"
        else:
            lines = self._example.splitlines()
            these = "these lines" if lines[1:] else "this line"
            shown = f"A file may hold {these}: " + ", ".join(f"`{line}`" for line in lines)
        return InvalidPuzzle(f"{error}. {shown}")._known()

    @overload
    def read(self, source: Source, *, errors: Literal["raise"] = "raise") -> Iterator[P]: ...
    @overload
    def read(self, source: Source, *, errors: Literal["return"]) -> Iterator[P | PuzzleError]: ...
    def read(self, source: Source, *, errors: batch.Errors = "raise") -> Iterator[P | PuzzleError]:
        """The puzzles of a path or an open file, read as they are needed.

        With ``errors="return"``, a bad puzzle's error stands in its place and reading goes on.
        """
        batch.check_errors(errors)
        outcomes = (record.value for record in self.scan(source))
        return outcomes if errors == "return" else map(batch.value_of, outcomes)

    def scan(self, source: Source) -> Iterator[Record]:
        """Like ``read`` with ``errors="return"``, with the line on which each puzzle starts."""
        return self._scan(reading.lines(source))

    def _scan(self, lines: Iterator[Line]) -> Iterator[Record]:
        """Yields at least one record. Every error's message names its line."""
        line = 0
        try:
            for record in bad_lines.sheet_errors(lines, self._scan_any):
                line, value = record
                if isinstance(value, PuzzleError):
                    record = Record(line, value.at(f"line {line}"))
                yield record
        except InvalidPuzzle as error:  # The file as a whole cannot be read any further.
            yield Record(line + 1, error if line else self._with_example(error, as_json=False))
        else:
            if not line:
                empty = InvalidPuzzle(f"the input holds no {self.name} puzzle")
                yield Record(1, self._with_example(empty, as_json=False))

    def _scan_any(self, lines: Iterator[Line]) -> Iterable[Record]:
        """Picks the reader by the first line that is neither blank nor a comment."""
        head: list[Line] = []
        text = ""
        for number, text in islice(lines, 10_000):
            head.append((number, text))
            if text.strip() and not (reading.is_comment(text) or _IMPORT.fullmatch(text)):
                break
        lines = chain(head, lines)
        if (reading.starts_json(text) or reading.starts_literal(text)) and not starts_link(text):
            values = reading.json_values(islice(lines, len(head) - 1, None), literals=True)
            values = bare_data.joined_rows(values, self._from_value)
            records = chain.from_iterable(map(self._scan_json, values))
            return self._explained(records, as_json=True)
        if ID_PATTERN.fullmatch(text.strip()):
            ids = (line for line in lines if line[1].strip() and not reading.is_comment(line[1]))
            return (Record(number, batch.attempt(self.replay, text)) for number, text in ids)
        if self._reads_xml and reading.starts_xml(text):
            return self._explained(self._scan_text(lines))
        links = Links(self.name, self._scan_text)
        return self._explained(bad_lines.long_lines(lines, links.scan, self._longest_line))

    def _explained(self, records: Iterable[Record], *, as_json: bool = False) -> Iterator[Record]:
        """A file that starts with an error may be in a format that is not read."""
        records = iter(records)
        first = [
            Record(line, self._with_example(value, as_json=as_json))
            if isinstance(value, PuzzleError)
            else Record(line, value)
            for line, value in islice(records, 1)
        ]
        return chain(first, records)

    def _scan_json(self, record: Record) -> Iterator[Record]:
        line, value = record
        if isinstance(value, PuzzleError):
            yield record
            return
        outcome = batch.attempt(self._from_value, value)
        if isinstance(outcome, PuzzleError) and (items := bare_data.collection(value)):
            for number, item in enumerate(items, 1):
                outcome = batch.attempt(self._from_value, item)
                if isinstance(outcome, PuzzleError):
                    outcome = outcome.at(f"item {number}")
                yield Record(line, outcome)
        else:
            yield Record(line, outcome)
