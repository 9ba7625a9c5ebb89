"""The verbs that read puzzles."""

import json
import os
import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, Literal, TypeVar, overload

from seedcore import batch, reading
from seedcore.errors import InvalidPuzzle, PuzzleError
from seedcore.ids import ID_PATTERN, PuzzleId
from seedcore.puzzle import Puzzle
from seedcore.reading import Line, Record, Source, bad_lines, bare_data
from seedcore.reading.data_reading import DataReading
from seedcore.reading.links import Links, starts_link

__all__ = ["Parsing"]

P = TypeVar("P", bound=Puzzle)

_IMPORT = re.compile(r"(?:from [\w.]+ )?import [a-z][\w.]*(?: as \w+)?\s*")


class Parsing(DataReading[P]):
    """The part of a game that reads JSON, ids and the game's own formats."""

    _longest_line = 10_000
    """The most characters in a line that ``_scan_text`` is given."""
    _reads_xml = False
    """Whether it is given XML with lines of any length."""
    _example = ""
    """The text of a small puzzle, which an error shows to someone whose format is not read."""

    @abstractmethod
    def replay(self, puzzle_id: str | PuzzleId) -> P:
        """The puzzle that an id of this game stands for."""

    @abstractmethod
    def _scan_text(self, lines: Iterator[Line]) -> Iterable[Record]:
        """The puzzles in the game's own formats. A bad one is an error record, and is passed."""

    def _from_usual_line(self, text: str) -> P | None:
        """A short cut past the readers for the commonest text. None leaves it to them."""
        return None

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
