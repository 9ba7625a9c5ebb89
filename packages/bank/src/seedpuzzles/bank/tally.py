"""Counts by game and level, and the share of puzzles that use each technique."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, Self, TypeAlias

from attrs import asdict, frozen

import seedcore
from seedpuzzles.bank.entries import Entry
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.storage import PathLike

FORMAT = 1

_Kind: TypeAlias = tuple[str, str, str]


@frozen(kw_only=True)
class Tally:
    """The entries of one level of one variant."""

    game: str
    variant: str
    level: str
    puzzles: int
    dated: int
    """How many have a day. The others are in the pool."""
    replaced: int
    """How many are not their slot's first choice."""
    techniques: Mapping[str, float]
    """The share of the puzzles that use each technique, from 0 to 1, simplest first."""


class Panel(NamedTuple):
    """The levels of one variant, side by side."""

    name: str
    levels: Sequence[Tally]
    shares: Mapping[str, Sequence[float]]


@frozen
class Stats:
    """What a bank holds. It prints as a table."""

    title: str
    tallies: tuple[Tally, ...]
    """In the order of the plan."""

    @classmethod
    def _of(cls, plan: Plan, entries: Iterable[Entry]) -> Self:
        counts: dict[_Kind, Counter[str]] = defaultdict(Counter)
        uses: dict[_Kind, Counter[str]] = defaultdict(Counter)
        for entry in entries:
            kind = entry.game, entry.variant, entry.level
            counts[kind].update(puzzles=1, dated=bool(entry.day), replaced=bool(entry.replaced))
            uses[kind].update(name for name, times in entry.grade.techniques.items() if times)
        series = plan._all_series
        order = [(s.game, v, s.level) for s in series for v in (s.variant, s.fallback) if v]
        variants, tallies = [kind[:2] for kind in order], []
        for kind in sorted(counts, key=lambda k: (variants.index(k[:2]), order.index(k))):
            (game, variant, level), count = kind, counts[kind]
            ladder = seedcore.game(game).techniques if game in seedcore.games() else ()
            shares = {name: uses[kind][name] / count["puzzles"] for name in [*ladder, *uses[kind]]}
            numbers = {name: int(number) for name, number in count.items()}
            tallies.append(
                Tally(game=game, variant=variant, level=level, techniques=shares, **numbers)
            )
        return cls(plan.title, tuple(tallies))

    @property
    def puzzles(self) -> int:
        """How many there are in all."""
        return sum(tally.puzzles for tally in self.tallies)

    def to_dict(self) -> dict[str, Any]:
        """The statistics as JSON data."""
        tallies = [asdict(tally) for tally in self.tallies]
        return {"format": FORMAT, "title": self.title, "puzzles": self.puzzles, "tallies": tallies}

    def plot(self, path: PathLike) -> None:
        """Draws a PNG, SVG or PDF, by the ending of ``path``. Needs the ``plot`` extra."""
        from seedpuzzles.bank import plot

        plot.draw(self._heading(), list(self._panels()), path)

    def _heading(self) -> str:
        return f"{self.title}: {self.puzzles:,} puzzles"

    def _panels(self) -> Iterator[Panel]:
        for name, group in groupby(self.tallies, lambda tally: f"{tally.game} {tally.variant}"):
            levels = list(group)
            techniques = dict.fromkeys(key for tally in levels for key in tally.techniques)
            shares = {key: [tally.techniques.get(key, 0) for tally in levels] for key in techniques}
            yield Panel(name, levels, {key: row for key, row in shares.items() if any(row)})

    def __str__(self) -> str:
        tables = [self._heading()]
        for name, levels, shares in self._panels():
            rows = [[name, *(tally.level for tally in levels)]]
            for count in ("puzzles", "dated", "replaced"):
                rows.append([f"  {count}", *(f"{getattr(tally, count):,}" for tally in levels)])
            rows += [[f"  uses {key}", *map(percent, row)] for key, row in shares.items()]
            left = max(len(row[0]) for row in rows)
            width = max(len(cell) for row in rows for cell in row[1:]) + 2
            lines = (row[0].ljust(left) + "".join(c.rjust(width) for c in row[1:]) for row in rows)
            tables.append("\n".join(lines))
        return "\n\n".join(tables)


def percent(share: float) -> str:
    """A share in which 0% means none and 100% means all."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"
