"""The verbs that read puzzles."""

import os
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
from seedcore.reading import Line, Record, Source, bad_lines
from seedcore.reading.links import Links, starts_link

__all__ = ["Parsing"]

P = TypeVar("P", bound=Puzzle)


class Parsing(ABC, Generic[P]):
    """The part of a game that reads JSON, ids and the game's own formats."""

    name: str
    puzzle_type: type[P]
    _longest_line = 10_000
    """The most characters in a line that ``_scan_text`` is given."""
    _reads_xml = False
    """Whether it is given XML with lines of any length."""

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
        if isinstance(text, Mapping):
            return self.from_dict(text)
        if isinstance(text, str | bytes):
            lines = reading.lines_of(text)
        elif isinstance(text, os.PathLike):
            lines = reading.lines(text)
        else:
            return self._from_data(text)
        first, *others = map(batch.value_of, (r.value for r in islice(self._scan(lines), 2)))
        if others:
            raise InvalidPuzzle("the text holds more than one puzzle: use read for several")
        puzzle: P = first
        return puzzle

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
            yield Record(line + 1, error)
        else:
            if not line:
                yield Record(1, InvalidPuzzle(f"the input holds no {self.name} puzzle"))

    def _scan_any(self, lines: Iterator[Line]) -> Iterable[Record]:
        """Picks the reader by the first line that is neither blank nor a comment."""
        head: list[Line] = []
        text = ""
        for number, text in islice(lines, 10_000):
            head.append((number, text))
            if text.strip() and not reading.is_comment(text):
                break
        lines = chain(head, lines)
        if reading.starts_json(text) and not starts_link(text):
            return chain.from_iterable(map(self._scan_json, reading.json_values(lines)))
        if ID_PATTERN.fullmatch(text.strip()):
            ids = (line for line in lines if line[1].strip() and not reading.is_comment(line[1]))
            return (Record(number, batch.attempt(self.replay, text)) for number, text in ids)
        if self._reads_xml and reading.starts_xml(text):
            return self._scan_text(lines)
        links = Links(self.name, self._scan_text)
        return bad_lines.long_lines(lines, links.scan, self._longest_line)

    def _scan_json(self, record: Record) -> Iterator[Record]:
        line, value = record
        if isinstance(value, PuzzleError):
            yield record
            return
        outcome = batch.attempt(self.parse, value)
        if isinstance(outcome, PuzzleError) and _is_collection(value):
            for number, item in enumerate(value, 1):
                outcome = batch.attempt(self.parse, item)
                if isinstance(outcome, PuzzleError):
                    outcome = outcome.at(f"item {number}")
                yield Record(line, outcome)
        else:
            yield Record(line, outcome)


def _is_collection(value: object) -> bool:
    """Whether a JSON value is a list of puzzles, rather than a list of one puzzle's rows."""

    def whole(item: object) -> bool:
        if isinstance(item, list):
            return len(item) > 32 or any(isinstance(part, list) for part in item)
        return isinstance(item, dict) or (isinstance(item, str) and len(item) > 32)

    return isinstance(value, list) and any(map(whole, value))
