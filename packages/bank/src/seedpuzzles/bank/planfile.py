"""Reading a plan from TOML, and holding it to what the installed games offer."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from itertools import combinations
from typing import Any

import seedcore
from seedcore import Unsupported, reading
from seedcore.arguments import listed
from seedcore.editions import named
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedcore.toolkit import settings
from seedcore.toolkit.requests import default_variant, edition_of, levels_of, passing, read_edition
from seedpuzzles.bank.errors import InvalidPlan
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.slots import LATER_KEYS, Series

FORMAT = 1
MAX_PUZZLES = 10_000_000

_PLAN_KEYS = ("format", "title", "seed", "days", "puzzles")
_DAYS_KEYS = ("first", "last", "number_one")
_PUZZLES_KEYS = (
    *("game", "variant", "levels", "pool", "daily", "fallback", "edition"),
    *("first", "last", "repeat_after"),
)

_at = partial(settings.at, InvalidPlan)


def read_plan(source: reading.Source | Mapping[str, Any]) -> Plan:
    """The plan in a TOML file, or in a mapping of the same shape. Raises ``InvalidPlan``."""
    with _at(os.fspath(source) if isinstance(source, str | os.PathLike) else "the plan"):
        return _plan(settings.read(source, FORMAT))


def _plan(data: Mapping[str, Any]) -> Plan:
    table = settings.table(data, _PLAN_KEYS)
    first = last = number_one = None
    if "days" in table:
        with _at("[days]"):
            first, last, number_one = _days(table["days"])
    series: list[Series] = []
    for number, group in enumerate(settings.tables(table, "puzzles"), 1):
        with _at(f"[[puzzles]] number {number}"):
            series += _series(group, (first, last) if first and last else None)
    with _at("seed"):
        seed = seedcore.to_code(table.get("seed", "BANK"))
    plan = Plan(
        title=settings.text("title", table.get("title", "Puzzles")),
        seed=seed,
        first_day=first,
        last_day=last,
        number_one=number_one,
        series=tuple(series),
    )
    _refuse_overlaps(plan)
    if plan.size > MAX_PUZZLES:
        raise InvalidPlan(f"it asks for {plan.size:,} puzzles; a bank holds {MAX_PUZZLES:,}")
    return plan


def _refuse_overlaps(plan: Plan) -> None:
    """Tables may share a kind only if they share no day, and one at most has a pool."""
    kinds: dict[str, list[Series]] = {}
    for series in plan._series:
        kinds.setdefault(str(series), []).append(series)
    for name, same in kinds.items():
        for one, other in combinations(same, 2):
            a, b = plan._days_of(one), plan._days_of(other)
            if (start := max(a.start, b.start)) < min(a.stop, b.stop):
                where = f"on {date.fromordinal(start)}"
                raise InvalidPlan(f"it asks for {name} {len(same)} times, and twice {where}")
            if one.pool and other.pool:
                raise InvalidPlan(f"it asks for {name} {len(same)} times, and twice for a pool")


def _day(key: str, value: Any) -> date:
    with _at(key):
        if isinstance(value, datetime):
            raise InvalidPlan(f"{value} has a time: write the day alone, as YYYY-MM-DD")
        return seedcore.to_day(value)


def _days(data: object) -> tuple[date, date, date]:
    table = settings.table(data, _DAYS_KEYS, "first", "last", top=_PLAN_KEYS)
    days = (_day(key, table.get(key, table["first"])) for key in _DAYS_KEYS)
    first, last, number_one = days
    if last < first:
        raise InvalidPlan(f"last ({last}) is before first ({first})")
    return first, last, number_one


def _timing(table: Mapping[str, Any], days: tuple[date, date] | None) -> dict[str, Any]:
    """The keys that only a daily series has. ``days`` are the plan's, if it is one."""
    timing: dict[str, Any] = {key: table[key] for key in LATER_KEYS if key in table}
    for key, value in timing.items():
        if days is None:
            raise InvalidPlan(f"{key} is for daily puzzles, and these are not")
        timing[key] = (
            settings.count(key, value, 1, MAX_PUZZLES)
            if key == "repeat_after"
            else _day(key, value)
        )
        if key != "repeat_after" and not days[0] <= timing[key] <= days[1]:
            raise InvalidPlan(f"{key} ({timing[key]}) is outside [days], {days[0]} to {days[1]}")
    if timing.get("last", date.max) < timing.get("first", date.min):
        raise InvalidPlan(f"last ({timing['last']}) is before first ({timing['first']})")
    return timing


def _series(data: object, days: tuple[date, date] | None) -> list[Series]:
    table = settings.table(data, _PUZZLES_KEYS, "game", top=_PLAN_KEYS)
    game = settings.game(table["game"])
    asked = read_edition(table["edition"]) if "edition" in table else None
    edition = named(asked, game.name, game.editions)
    variant = settings.name("variant", table.get("variant", default_variant(game, edition)))
    variant, levels = _offer(game, variant, _levels(table.get("levels")), edition)
    editions = {level: edition_of(game, variant, level, edition) for level in levels}
    fallback = None
    if "fallback" in table:
        with _at("fallback"):
            fallback = _offer(game, settings.name("it", table["fallback"]), levels, edition)[0]
            if fallback == variant:
                raise InvalidPlan(f"it must be another variant than {variant}")
            for level, number in editions.items():  # A series has one edition for both variants.
                edition_of(game, fallback, level, number)
    daily = settings.switch("daily", table.get("daily", days is not None))
    if daily and days is None:
        raise InvalidPlan("daily is true, but the plan has no [days]")
    pool, timing = (
        settings.count("pool", table.get("pool", 0), 0, MAX_PUZZLES),
        _timing(table, days if daily else None),
    )
    if not (daily or pool):
        raise InvalidPlan("it asks for no puzzle: give it a pool, or make it daily over [days]")
    each, over = divmod(pool, len(levels))
    pools = {level: each + (index < over) for index, level in enumerate(levels)}
    return [
        Series(game.name, variant, level, editions[level], daily, pools[level], fallback, **timing)
        for level in levels
    ]


def _levels(value: object) -> list[str] | None:
    if value is None:
        return None
    names = [value] if isinstance(value, str) else value
    if not names or not isinstance(names, list | tuple):
        raise InvalidPlan(f'levels must be a list such as ["easy"], not {quoted(value)}')
    return [settings.name("a level", name) for name in names]


def _offer(
    game: AnyGame, variant: str, wanted: list[str] | None, edition: int | None
) -> tuple[str, list[str]]:
    """A variant's standard spelling and the wanted levels, by default all that it has."""
    # A level that is asked for by name may come from any edition.
    within = edition if wanted else edition_of(game, variant, None, edition)
    levels = list(game.variants.get(variant, ()))
    if levels and within is not None:
        levels = list(levels_of(game, variant, within))
    elif not levels:
        # A variant with options is in no list: only the generator knows what it offers.
        sample = game.generate(0, variant=variant, **passing(within))
        variant = sample.variant
        usual = [level for offered in game.variants.values() for level in offered]
        for level in dict.fromkeys([*usual, sample.level]):
            with suppress(Unsupported):
                levels.append(
                    game.generate(0, variant=variant, level=level, **passing(within)).level
                )
    for level in wanted or ():
        if level not in levels:
            where = "" if edition is None else f" in edition {edition}"
            raise InvalidPlan(
                f"{game.name} {variant} has no level {quoted(level)}{where}; "
                f"it has {listed(levels)}"
            )
    return variant, wanted or levels
