"""The verbs that make puzzles."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import chain, count, islice
from typing import Generic, TypeVar

from attrs import evolve

from seedcore import batch, editions
from seedcore.arguments import listed, whole_number
from seedcore.codes import MAX_LENGTH, derive, new_code, to_code
from seedcore.days import Zone, to_day, today
from seedcore.editions import UNNAMED, Choice, Variants
from seedcore.errors import InvalidSeed, Unsupported, quoted
from seedcore.ids import PuzzleId
from seedcore.puzzle import Puzzle
from seedcore.results import Facts

__all__ = ["Making"]

P = TypeVar("P", bound=Puzzle)

# With this many repeats in a row, `distinct=True` takes the variant to be used up.
_MAX_REPEATS = 10_000


class Making(ABC, Generic[P]):
    """The part of a game that turns seeds into puzzles."""

    name: str
    """The game's id, as in its entry point and its puzzles' ids."""
    facts: Facts
    variants: Variants
    """Each variant's levels in any edition, easiest first. The first variant is the default."""
    editions: tuple[int, ...] = (1,)
    """The installed editions, oldest first."""

    def variants_of(self, edition: Choice) -> Variants:
        """The variants and levels of one edition. The first variant is its default."""
        self._named(edition)
        return self.variants

    def _named(self, edition: object) -> int | None:
        return editions.named(edition, self.name, self.editions)

    @abstractmethod
    def _generate(self, spec: PuzzleId) -> P:
        """The puzzle of an id whose variant, level and edition are on offer."""

    def _generate_chunk(self, specs: list[PuzzleId]) -> Sequence[P]:
        """The puzzles of ids that differ only in their seeds."""
        return [self._generate(spec) for spec in specs]

    def _variant(self, name: str) -> tuple[str, tuple[str, ...]]:
        """A variant's standard spelling and its levels. Override this to read options."""
        if name not in self.variants:
            raise Unsupported(f"{self.name} has no variant {quoted(name)}; {self._offer()}")
        return name, self.variants[name]

    def _daily_rule(
        self, day: date, variant: str | None, level: str | None
    ) -> tuple[str | None, str | None]:
        """The variant and level of a day's puzzle, given what the caller chose, if anything."""
        return variant, level

    def _offer(self) -> str:
        pairs = (f"{name} ({listed(levels)})" for name, levels in self.variants.items())
        return f"it has {listed(pairs)}"

    def _levels_in(self, edition: int, variant: str) -> tuple[str, ...]:
        """One edition's levels of a variant. A game overrides this if its options differ."""
        own = self.variants_of(edition)
        # A variant with options is in no edition's list, and every edition takes it.
        listed_apart = variant in self.variants and own is not self.variants
        return own.get(variant, ()) if listed_apart else self._variant(variant)[1]

    def _teaches_in(self, edition: int, variant: str) -> Mapping[str, str]:
        """The level of each technique that a variant can teach."""
        return {}

    def teaches(self, variant: str | None = None, edition: Choice = "latest") -> Mapping[str, str]:
        """What ``technique=`` takes for a variant, simplest first, each with its puzzles' level."""
        _, variant, _, number = self._kind(variant, None, edition)
        return self._teaches_in(number, variant)

    def _spec(
        self,
        seed: str,
        variant: str | None,
        level: str | None,
        edition: Choice,
        technique: str | None = None,
    ) -> PuzzleId:
        """The id of a request, which is checked only the first time that it is made."""
        try:
            kind = _known_kind(self, variant, level, edition, technique)
        except TypeError:  # An argument cannot be hashed, and this names it.
            kind = self._kind(variant, level, edition, technique)
        return tuple.__new__(PuzzleId, (*kind, seed))

    def _kind(
        self, variant: str | None, level: str | None, edition: Choice, technique: str | None = None
    ) -> tuple[str, str, str, int]:
        """An id less its seed, in standard spelling and with the defaults filled in."""
        for name, value in (("variant", variant), ("level", level), ("technique", technique)):
            if not isinstance(value, str | None):
                raise Unsupported(f"a {name} is text, not {quoted(value)}; {self._offer()}")
        named, refusals = self._named(edition), []
        for number in self.editions if named is None else (named,):
            try:
                if technique is None:
                    return self.name, *self._offered(number, variant, level), number
                return self.name, *self._teaching(number, variant, level, technique), number
            except Unsupported as refusal:
                refusals.append(refusal)
        # The latest edition teaches the most, so its refusal lists what can be had.
        raise refusals[0 if technique is None else -1]

    def _offered(self, edition: int, variant: str | None, level: str | None) -> tuple[str, str]:
        """A variant and a level in standard spelling, if this edition has them."""
        if variant is None:
            variant = next(iter(self.variants_of(edition)))
        variant, anywhere = self._variant(variant.strip().lower())
        levels = self._levels_in(edition, variant)
        if level is None:
            usual = levels or anywhere
            level = self.facts.default_level if self.facts.default_level in usual else usual[0]
        level = level.strip().lower()
        if level not in anywhere:
            raise Unsupported(
                f"{self.name} {variant} has no level {quoted(level)}; {self._offer()}"
            )
        if level not in levels:
            others = (n for n in self.editions if level in self._levels_in(n, variant))
            raise Unsupported(
                f"edition {edition} of {self.name} has no {level} {variant}; "
                f"it is in edition {listed(others)}"
            )
        return variant, level

    def _teaching(
        self, edition: int, variant: str | None, level: str | None, technique: str
    ) -> tuple[str, str]:
        """The variant that has a technique spelt into it, and its level."""
        variant = self._offered(edition, variant, None)[0]
        taught = self._teaches_in(edition, variant)
        wanted = _spelt(technique)
        name = next((name for name in taught if _spelt(name) == wanted), None)
        if name is None:
            raise Unsupported(
                f"edition {edition} of {self.name} cannot make a {variant} that teaches "
                f"{quoted(technique)}; it can teach {listed(taught) or 'no technique'}"
            )
        if level is not None and level.strip().lower() != taught[name]:
            raise Unsupported(
                f"a {self.name} that teaches {name} is {taught[name]}, not {quoted(level)}"
            )
        return f"{variant}-{wanted}", taught[name]

    def generate(
        self,
        seed: str | int | None = None,
        *,
        level: str | None = None,
        variant: str | None = None,
        edition: Choice = UNNAMED,
        technique: str | None = None,
    ) -> P:
        """The puzzle of a code or a number; with no seed, of a fresh code.

        It has exactly the level asked for. A pair of variant and level that does not exist raises
        ``Unsupported``. ``edition`` is a number or ``"latest"``; unless one is named, it is the
        earliest that has all that is asked for. With a ``technique`` from ``teaches``, the puzzle
        needs that technique and nothing harder.
        """
        code = new_code() if seed is None else to_code(seed)
        return self._generate(self._spec(code, variant, level, edition, technique))

    def daily(
        self,
        day: date | str | None = None,
        *,
        level: str | None = None,
        variant: str | None = None,
        edition: Choice = UNNAMED,
        tz: Zone = "UTC",
        now: datetime | None = None,
        secret: str | None = None,
        technique: str | None = None,
    ) -> P:
        """The puzzle of a day; with no day, of today in ``tz``.

        With a ``secret``, nobody else can compute it ahead. Its id then holds a derived code,
        which gives away this one puzzle and no other.
        """
        current = today(tz, now)
        day = current if day is None else to_day(day)
        if technique is None:
            variant, level = self._daily_rule(day, variant, level)
        spec = self._spec(str(day), variant, level, edition, technique)
        if secret is None:
            return self._generate(spec)
        if secret == "":
            raise InvalidSeed("the secret is empty")
        puzzle = self._generate(spec._replace(seed=derive(secret, *spec)))
        return evolve(puzzle, secret_day=day)

    def replay(self, puzzle_id: str | PuzzleId) -> P:
        """The puzzle that an id of this game stands for."""
        spec = PuzzleId.parse(str(puzzle_id))
        if spec.game != self.name:
            raise InvalidSeed(f"{spec} is an id of {spec.game}, not of {self.name}")
        return self._generate(self._spec(spec.seed, spec.variant, spec.level, spec.edition))

    def generate_many(
        self,
        n: int,
        seed: str | int | None = None,
        *,
        level: str | None = None,
        variant: str | None = None,
        edition: Choice = UNNAMED,
        start: int = 0,
        distinct: bool = False,
        workers: int = 1,
        technique: str | None = None,
    ) -> Iterator[P]:
        """``n`` puzzles, made as they are needed, the same for any number of workers.

        Item ``i`` has the seed ``derive(code, i)``, and the first is item ``start``. With
        ``distinct``, an item is passed over if this call has yielded its ``canonical_key``.
        """
        n, start = whole_number("n", n), whole_number("start", start)
        code = new_code(MAX_LENGTH) if seed is None else to_code(seed)
        kind = self._kind(variant, level, edition, technique)

        def make(indices: list[int]) -> Sequence[P]:
            return self._generate_chunk([PuzzleId(*kind, derive(code, i)) for i in indices])

        indices = count(start) if distinct else range(start, start + n)
        puzzles = chain.from_iterable(batch.chunks(make, indices, workers))
        return islice(_without_repeats(puzzles), n) if distinct else puzzles


# Typed, so that an edition of True or 1.0 is not taken for 1.
_known_kind = lru_cache(maxsize=256, typed=True)(Making._kind)


def _spelt(technique: str) -> str:
    """A technique's name as it stands in a variant."""
    return re.sub("[^a-z0-9]", "-", technique.strip().lower())


def _without_repeats(puzzles: Iterator[P]) -> Iterator[P]:
    seen: set[str] = set()
    repeats = 0
    for puzzle in puzzles:
        key = puzzle.canonical_key()
        repeats = repeats + 1 if key in seen else 0
        if repeats == _MAX_REPEATS:
            raise Unsupported(
                f"{puzzle.level} {puzzle.variant} gave only {len(seen)} distinct puzzles, "
                f"then {_MAX_REPEATS:,} repeats in a row"
            )
        if not repeats:
            seen.add(key)
            yield puzzle
