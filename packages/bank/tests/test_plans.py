import io
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings

from seedcore.testing.strategies import damaged, damaged_data
from seedpuzzles.bank import InvalidPlan, read_plan

SITE = Path(__file__).parent.parent / "plans" / "daily-site.toml"
TEXT = """\
title = "Café"
[days]
first = 2026-10-16
last = 2026-10-17
[[puzzles]]
game = "takuzu"
variant = "6x6"
levels = ["easy", "hard"]
pool = 3
"""


def read(text, encoding="utf-8"):
    return read_plan(io.BytesIO(text.encode(encoding)))


def test_the_shipped_plan_is_a_year_and_a_half_of_a_site():
    plan = read_plan(SITE)
    days = date(2026, 10, 16), date(2028, 3, 10), date(2026, 10, 21)
    assert (plan.size, plan.first_day, plan.last_day, plan.number_one) == (16_000, *days)
    pools = {}
    for series in plan._series:
        pools[series.game] = pools.get(series.game, 0) + series.pool
    assert list(pools) == ["starbattle", "takuzu", "nonogram", "kakuro", "killer", "skyscrapers"]
    assert list(pools.values()) == [550, 700, 500, 550, 350, 550]
    assert sum(series.daily for series in plan._series) == 25


def test_slots_go_day_by_day_and_then_through_the_pools():
    plan = read(TEXT)
    slots = [(str(s.place), s.series.level) for s in map(plan._slot, range(plan.size))]
    days = [(day, level) for day in ("2026-10-16", "2026-10-17") for level in ("easy", "hard")]
    assert slots == [*days, ("0", "easy"), ("1", "easy"), ("0", "hard")]


def test_defaults_are_the_first_variant_and_all_its_levels():
    plan = read_plan({"puzzles": [{"game": "Takuzu", "pool": 4}]})
    assert [str(series) for series in plan._series] == [
        f"takuzu 8x8 {level}" for level in ("easy", "medium", "hard", "expert")
    ]


def test_a_variant_with_options_gets_its_standard_spelling_and_level():
    plan = read_plan(
        {"puzzles": [{"game": "minesweeper", "variant": "no-guess-08x8-5", "pool": 1}]}
    )
    assert [str(series) for series in plan._series] == ["minesweeper no-guess-8x8-5 custom"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_plans_read_as_people_save_them(encoding):
    text = TEXT.replace("game", "Game").replace("easy", " EASY").replace("= 3", '= "3"')
    text = text.replace("2026-10-16", '"2026-10-16"').replace("\n", "\r\n")
    text = 'seed = "#bank"\n' + text.replace("é", "e\u0301")
    assert read(text, encoding) == read(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("levels", "level", "[[puzzles]] number 1: unknown key 'level'; did you mean 'levels'?"),
        ("title", "colour", "unknown key 'colour'; the keys are format, title"),
        ("last", "until", "[days]: unknown key 'until'"),
        ("pool = 3", 'seed = "x"', "'seed'; it belongs at the top of the file"),
        ('"hard"', '"evil"', "takuzu 6x6 has no level 'evil'; it has easy, medium, hard, expert"),
        ('"hard"', '"easy"', "asks for takuzu 6x6 easy 2 times"),
        ('["easy", "hard"]', "[]", "levels must be a list"),
        ('"6x6"', '"7x7"', "takuzu has no variant '7x7'"),
        ('"takuzu"', '"chess"', "no game 'chess' is installed"),
        ('game = "takuzu"', "", "it has no 'game'"),
        ("pool = 3", "pool = -1", "pool must be a whole number"),
        ("pool = 3", 'pool = "1.000"', "pool must be a whole number"),
        ("pool = 3", "pool = 1.000", "pool must be a whole number"),
        ("pool = 3", "daily = false", "it asks for no puzzle"),
        ("pool = 3", 'daily = "false"', "daily must be true or false"),
        ("pool = 3", 'fallback = "6x6"', "fallback: it must be another variant"),
        ("pool = 3", "edition = 99", "takuzu has no edition 99"),
        ("pool = 3", "pool = 10_000_000", "a bank holds 10,000,000"),
        ("pool = 3", "pool = 3\nPool = 4", "differ only in case"),
        ("2026-10-17", "2026-10-15", "last (2026-10-15) is before first (2026-10-16)"),
        ("2026-10-17", '"01/02/2027"', "last: '01/02/2027' is not a day: write it as YYYY-MM-DD"),
        ("2026-10-17", "2026-10-17T10:00:00", "has a time"),
        ("[[puzzles]]", "[puzzles]", "in double brackets"),
        ('"6x6"', "6x6", "at line 7"),
        ("Café", r"a\nb", "title must be one line"),
        ("title", 'seed = "MINE"\ntitle', "seed: 'I' cannot be in the code"),
        ("title", "format = 2\nnovelty", "format 2 is newer"),
    ],
)
def test_what_is_wrong_is_named(old, new, message):
    with pytest.raises(InvalidPlan, match=re.escape(message)):
        read(TEXT.replace(old, new))


def test_a_title_in_an_old_encoding_is_not_garbled():
    with pytest.raises(InvalidPlan, match="save the file as UTF-8"):
        read(TEXT, "cp1252")


def test_damaged_plans_raise_only_invalid_plan(small_plan):
    data = small_plan | {"days": {"first": "2026-12-24", "last": "2026-12-26"}}

    @settings(max_examples=200, derandomize=True, database=None, deadline=None)
    @given(damaged(TEXT).map(io.StringIO) | damaged_data(data).filter(lambda d: type(d) is dict))
    def use(source):
        with suppress(InvalidPlan):
            plan = read_plan(source)
            assert plan._slot(plan.size - 1).candidate()
            assert type(plan)._from_stored(plan._stored()) == plan

    use()
