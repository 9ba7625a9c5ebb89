"""A puzzle in a bank."""

import json
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import Any

from attrs import field, frozen

import seedcore
from seedcore import Grade, Puzzle
from seedpuzzles.bank.storage import Record


@frozen(kw_only=True)
class Entry:
    """A puzzle in a bank. Only ``puzzle`` and ``effort`` need the game to be installed."""

    position: int
    """Its place in the bank, from 0."""
    id: str
    """What ``seedcore.replay`` makes the puzzle from."""
    game: str
    variant: str
    level: str
    day: date | None
    """None in the pool."""
    number: int | None
    """The day's daily number. It is 0 or below before the plan's ``number_one``."""
    replaced: str | None
    """Why it is not the first choice: ``repeat``, ``ran out``, ``unproved`` or ``again``."""
    _record: Record = field(repr=False)

    @cached_property
    def puzzle(self) -> Puzzle:
        """The puzzle. A daily has its ``day``, even if its id holds a code."""
        data = json.loads(self._record.puzzle)
        is_coded = self.day and seedcore.PuzzleId.parse(self.id).day is None
        return seedcore.from_dict(data | {"day": str(self.day)} if is_coded else data)

    @cached_property
    def effort(self) -> int:
        """How long a person takes over it, by the installed game's model. It is not stored."""
        return seedcore.game(self.game).effort(self.puzzle)

    @property
    def solution(self) -> dict[str, Any]:
        """JSON data that the game's ``check`` and ``start`` take: ``rows``, or else ``moves``."""
        return dict(json.loads(self._record.solution))

    @property
    def grade(self) -> Grade:
        """The grade, without its steps."""
        return Grade(**json.loads(self._record.grade))

    def to_dict(self) -> dict[str, Any]:
        """The entry as JSON data, from which ``seedcore.from_dict`` reads the puzzle."""
        record = self._record
        grade = json.loads(record.grade)
        return {
            **json.loads(record.puzzle),
            "variant": self.variant,
            "level": self.level,
            "day": str(self.day) if self.day else None,
            "number": self.number,
            "key": record.puzzle_key,
            "tier": grade["tier"],
            "score": grade["score"],
            "techniques": grade["techniques"],
            "solution": self.solution,
        }


def by_effort(entries: Iterable[Entry]) -> list[Entry]:
    """The entries game by game, as the games first come, and each game's from the least effort."""
    games: dict[str, list[Entry]] = {}
    for entry in entries:
        games.setdefault(entry.game, []).append(entry)
    return [one for each in games.values() for one in sorted(each, key=lambda one: one.effort)]
