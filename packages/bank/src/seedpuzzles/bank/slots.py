"""The places for puzzles that a plan asks for, in blocks of neighbouring positions."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple, Self, TypeAlias

from attrs import asdict, frozen

from seedcore import PuzzleId, derive
from seedcore.codes import USUAL_LENGTH

Kind: TypeAlias = tuple[str, str, str]
"""A game, a variant and a level."""


def day_of(text: str | None) -> date | None:
    """A stored day."""
    return None if text is None else date.fromisoformat(text)


@frozen
class Series:
    """What a plan wants of one level of one variant."""

    game: str
    variant: str
    level: str
    edition: int
    daily: bool
    pool: int
    fallback: str | None
    """The variant to go on with when this one has no more different puzzles."""
    first: date | None = None
    """With ``last``, its days, where they are not the plan's."""
    last: date | None = None
    repeat_after: int | None = None
    """When there are no more different puzzles, one may come again this many days from itself."""

    @property
    def kind(self) -> Kind:
        """A bank has one puzzle of a kind a day, and one pool of it."""
        return self.game, self.variant, self.level

    def __str__(self) -> str:
        return " ".join(self.kind)

    def stored(self) -> dict[str, Any]:
        """The series as JSON data. It has the keys of format 2 only if it needs them."""
        data = asdict(self)
        later = {key: data.pop(key) for key in LATER_KEYS}
        return data | {k: str(v) if isinstance(v, date) else v for k, v in later.items() if v}

    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of ``stored``."""
        return cls(**{**data, **{key: day_of(data.get(key)) for key in ("first", "last")}})


LATER_KEYS = ("first", "last", "repeat_after")


class Slot(NamedTuple):
    """A place for one puzzle."""

    seed: str
    series: Series
    place: date | int
    """A day, or an index in the pool."""
    is_secret: bool = False

    @property
    def day(self) -> date | None:
        """The day, unless the slot is in the pool."""
        return self.place if isinstance(self.place, date) else None

    def candidate(self, attempt: int = 0, variant: str | None = None, secret: str = "") -> str:
        """The id of a puzzle that may stand here. A day's first is the game's own daily."""
        series = self.series
        kind = series.game, variant or series.variant, series.level, series.edition
        if self.is_secret:
            code = derive(secret, *kind, self.place, *([attempt] if attempt else []))
        elif self.day and not attempt:
            code = str(self.day)
        else:
            # A code that people can type. Two that collide are one more repeat, and are replaced.
            code = derive(self.seed, *kind, self.place, attempt)[:USUAL_LENGTH]
        return str(PuzzleId(*kind, code))


@frozen
class Block:
    """A slot for each series at each of some places, place by place."""

    series: tuple[Series, ...]
    first: date | int
    """A day, or an index in the pool of its one series."""
    places: int
    is_secret: bool = False

    @property
    def size(self) -> int:
        """Its number of slots."""
        return self.places * len(self.series)

    @property
    def is_dated(self) -> bool:
        """Whether its places are days."""
        return isinstance(self.first, date)

    @property
    def span(self) -> range:
        """Its places as numbers. A day's is its ordinal."""
        start = self.first.toordinal() if isinstance(self.first, date) else self.first
        return range(start, start + self.places)

    def slot(self, seed: str, offset: int) -> Slot:
        """One of its slots, from 0."""
        step, index = divmod(offset, len(self.series))
        first = self.first
        place = first + timedelta(step) if isinstance(first, date) else first + step
        return Slot(seed, self.series[index], place, self.is_secret)

    def stored(self) -> dict[str, Any]:
        """The block as JSON data."""
        return {
            "series": [series.stored() for series in self.series],
            "first": str(self.first) if self.is_dated else self.first,
            "places": self.places,
            "secret": self.is_secret,
        }

    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of ``stored``."""
        first = date.fromisoformat(data["first"]) if type(data["first"]) is str else data["first"]
        series = tuple(map(Series.from_stored, data["series"]))
        return cls(series, first, data["places"], bool(data["secret"]))
