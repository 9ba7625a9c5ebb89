"""A plan, and the numbered slots that it asks to have filled."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Self

from attrs import field, frozen

from seedpuzzles.bank.slots import LATER_KEYS, Block, Series, Slot, day_of

_DAYS = ("first_day", "last_day", "number_one")


@frozen(kw_only=True)
class Plan:
    """What a bank is to hold. Get one from ``read_plan``."""

    title: str
    seed: str
    """The code that decides the pools and the replacements."""
    first_day: date | None
    last_day: date | None
    number_one: date | None
    """The day whose daily number is 1."""
    _series: tuple[Series, ...]
    _layout: tuple[Block, ...] = field(default=(), eq=False, repr=False)
    """A bank's blocks, if it has grown or is secret, so that they do not follow from the rest."""

    def _days_of(self, series: Series) -> range:
        """The ordinals of the days on which a series has a puzzle."""
        first, last = series.first or self.first_day, series.last or self.last_day
        if not (series.daily and first and last):
            return range(0)
        return range(first.toordinal(), last.toordinal() + 1)

    def _wanted(self) -> Iterator[Block]:
        """Day by day, and then the pools."""
        spans = [(series, span) for series in self._series if (span := self._days_of(series))]
        cuts = sorted({end for _, span in spans for end in (span.start, span.stop)})
        for start, stop in pairwise(cuts):
            if daily := tuple(series for series, span in spans if start in span):
                yield Block(daily, date.fromordinal(start), stop - start)
        yield from (Block((series,), 0, series.pool) for series in self._series if series.pool)

    @cached_property
    def _blocks(self) -> tuple[Block, ...]:
        return self._layout or tuple(self._wanted())

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((block.size for block in self._blocks), initial=0))

    @property
    def size(self) -> int:
        """How many puzzles the plan asks for."""
        return self._starts[-1]

    def _placed(self) -> Iterator[tuple[Block, range]]:
        """Each block with its positions."""
        return zip(self._blocks, (range(*ends) for ends in pairwise(self._starts)), strict=True)

    def _slot(self, position: int) -> Slot:
        index = bisect_right(self._starts, position) - 1
        return self._blocks[index].slot(self.seed, position - self._starts[index])

    @cached_property
    def _all_series(self) -> list[Series]:
        """The plan's own, and then those of the earlier plans whose slots a bank has kept."""
        kept = (series for block in self._blocks for series in block.series)
        return list(dict.fromkeys([*self._series, *kept]))

    @property
    def _format(self) -> int:
        """The oldest format of a bank that can hold it."""
        is_later = any(getattr(series, key) for series in self._series for key in LATER_KEYS)
        return 2 if self._layout or is_later else 1

    def _stored(self) -> dict[str, Any]:
        """The plan as a bank keeps it, with no default left to a later version of a game."""
        days = {name: str(day) if (day := getattr(self, name)) else None for name in _DAYS}
        series = [series.stored() for series in self._series]
        data = {"title": self.title, "seed": self.seed, **days, "series": series}
        return data | {"blocks": [one.stored() for one in self._layout]} if self._layout else data

    @classmethod
    def _from_stored(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            title=str(data["title"]),
            seed=str(data["seed"]),
            series=tuple(map(Series.from_stored, data["series"])),
            layout=tuple(map(Block.from_stored, data.get("blocks", ()))),
            **{name: day_of(data[name]) for name in _DAYS},
        )
