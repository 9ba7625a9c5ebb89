"""Puzzle ids: ``game.variant.level.edition.seed``."""

import re
from datetime import date
from typing import NamedTuple, Self

from seedcore.codes import to_code
from seedcore.days import to_day
from seedcore.errors import InvalidSeed, quoted
from seedcore.random import Random

__all__ = ["ID_PATTERN", "PuzzleId"]

ID_PATTERN = re.compile(
    r"([a-z0-9-]{1,40})\.([a-z0-9-]{1,80})\.([a-z][a-z0-9-]{0,39})\.([1-9]\d{0,5})\.([\w-]{1,40})",
    re.IGNORECASE | re.ASCII,
)


class PuzzleId(NamedTuple):
    """All that decides a puzzle. Its text is safe in a URL and in a file name.

    >>> PuzzleId.parse("sudoku.9x9.hard.1.2026-12-25").day
    datetime.date(2026, 12, 25)
    """

    game: str
    variant: str
    level: str
    edition: int
    seed: str
    """A code, or a day as ``YYYY-MM-DD``."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads an id in any letter case."""
        match = ID_PATTERN.fullmatch(text.strip()) if isinstance(text, str) else None
        if match is None:
            raise InvalidSeed(
                f"{quoted(text)} is not a puzzle id, which looks like game.variant.level.1.A7K3Q"
            )
        game, variant, level, edition, seed = match.groups()
        is_day = re.fullmatch(r"\d{4}-\d\d-\d\d", seed)
        seed = str(to_day(seed)) if is_day else to_code(seed)
        return cls(game.lower(), variant.lower(), level.lower(), int(edition), seed)

    def __str__(self) -> str:
        game, variant, level, edition, seed = self
        return f"{game}.{variant}.{level}.{edition}.{seed}"

    @property
    def code(self) -> str | None:
        """The seed, if it is a code."""
        return None if "-" in self.seed else self.seed

    @property
    def day(self) -> date | None:
        """The seed, if it is a day."""
        return date.fromisoformat(self.seed) if "-" in self.seed else None

    def random(self) -> Random:
        """The puzzle's stream. The newline keeps one id from being a repetition of another."""
        return Random(f"{self}\n")
