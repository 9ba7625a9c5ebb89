"""Data without our wrapper, which can be read because the caller has named the game."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from seedcore import batch
from seedcore.errors import InvalidPuzzle, PuzzleError
from seedcore.puzzle import Puzzle
from seedcore.reading.text_lines import Record

__all__ = ["collection", "holder", "is_row", "joined_rows", "may_be_puzzle", "refuse_lost_rules"]

_HOLDERS = ("puzzle", "board", "grid", "quiz", "question", "problem", "matrix")
_LISTS = ("puzzles", "boards", "grids")
_RULES = re.compile(
    r"cages?|regions|jigsaw|diagonals?|thermo(?:meter)?s|arrows|signs|less|inequalities"
    r"|constraints|relations|anti.?k(?:night|ing)"
)
_NAME = re.compile(r"(?=.*[^\W\d_]{3})(?!.*[/:\n]).{0,40}")
_MOST_ROWS = 256


def holder(data: Mapping[str, Any], game: str) -> str | None:
    """The key under which an object keeps its puzzle, if it has one of the usual ones."""
    keys = [key for key in (*_HOLDERS, game) if may_be_puzzle(data.get(key))]
    if len(keys) > 1:  # As in {"puzzle": "Monday", "grid": [...]}.
        keys = [k for k in keys if not (isinstance(data[k], str) and _NAME.fullmatch(data[k]))]
    if len(keys) > 1:
        raise InvalidPuzzle(f"both {keys[0]!r} and {keys[1]!r} could hold the puzzle; keep one")
    return keys[0] if keys else None


def may_be_puzzle(value: object) -> bool:
    """Whether a key's value is more than a number or a flag."""
    return isinstance(value, str | list | tuple | Mapping) or getattr(value, "ndim", 0) > 0


def refuse_lost_rules(data: Mapping[str, Any], puzzle: Puzzle) -> None:
    """Refuses another program's key for a further rule, which the puzzle was read without."""
    for key, value in data.items():
        is_set = len(value) if isinstance(value, str | list | Mapping) else value is True
        if is_set and _RULES.fullmatch(key) and key not in puzzle.board():
            raise InvalidPuzzle(f"a {puzzle.game} board has no {key!r}; it would be another puzzle")


def collection(value: object) -> list[Any]:
    """The puzzles of a list or of ``{"puzzles": [...]}``. A list of one puzzle's rows has none."""

    def whole(item: object) -> bool:
        if isinstance(item, list):
            return len(item) > 32 or any(isinstance(part, list) for part in item)
        return isinstance(item, dict) or (isinstance(item, str) and len(item) > 32)

    if isinstance(value, dict):
        lists = [item for key, item in value.items() if key.lower() in _LISTS]
        return lists[0] if len(lists) == 1 and isinstance(lists[0], list) else []
    return value if isinstance(value, list) and any(map(whole, value)) else []


def joined_rows(records: Iterable[Record], read: Callable[[Any], object]) -> Iterator[Record]:
    """The records, with the rows of a grid that was printed a list a line as one list.

    Such a list can also be a whole puzzle, as nine tiles are. Those stay apart.
    """

    def is_whole(record: Record) -> bool:
        puzzle = batch.attempt(read, record.value)
        # A row of symbols would pass for a grid of one column, or of two by two.
        return not isinstance(puzzle, PuzzleError) and getattr(puzzle, "shape", (3, 3))[1] > 2

    def settled(run: list[Record]) -> list[Record]:
        if len(run) < 2:
            return run
        grid = Record(run[0].line, [record.value for record in run])
        return [grid] if is_whole(grid) or not any(map(is_whole, run)) else run

    run: list[Record] = []
    for record in records:
        fits = is_row(record.value)
        if run and not (fits and record.line == run[-1].line + 1 and len(run) < _MOST_ROWS):
            yield from settled(run)
            run = []
        if fits and (run or not is_whole(record)):
            run.append(record)
        else:
            yield record
    yield from settled(run)


def is_row(value: object) -> bool:
    """Whether a value is a flat list, short enough for a row of a grid."""
    return (
        isinstance(value, list)
        and 1 < len(value) <= 32
        and not any(isinstance(cell, list | dict) for cell in value)
    )
