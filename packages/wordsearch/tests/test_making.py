# ruff: noqa: RUF001
import json
import os
import re
from collections import Counter
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedcore.crude import crude_words
from seedpuzzles import wordsearch

LEVELS = wordsearch.variants["15x15"]
TWENTY = """
    aardvark alligator antelope butterfly chimpanzee crocodile dolphin elephant flamingo giraffe
    hedgehog kangaroo leopard octopus ostrich penguin porcupine rhinoceros squirrel tortoise
"""
NESTED = ["erbium", "terbium", "ytterbium", "level", "cat"]


@lru_cache(maxsize=1)
def all_lines(puzzle):
    """Rows, columns and diagonals, both ways, as one text."""
    lines = {}
    for r, row in enumerate(puzzle.grid):
        for c, letter in enumerate(row):
            for key in (("row", r), ("column", c), ("falling", r - c), ("rising", r + c)):
                lines[key] = lines.get(key, "") + letter
    text = " ".join(lines.values())
    return f"{text} {text[::-1]}"


def times(word, puzzle):
    readings = len(re.findall(f"(?={word})", all_lines(puzzle)))
    return readings // 2 if word == word[::-1] else readings


def steps(puzzle):
    cells = (placement.cells for placement in wordsearch.solve(puzzle).placements)
    return [(second[0] - first[0], second[1] - first[1]) for first, second, *_ in cells]


def test_twenty_long_words_fit_15x15_for_1000_seeds():
    for seed in range(1000):
        level = LEVELS[seed % 4]
        puzzle = wordsearch.make(TWENTY.split(), size=15, level=level, seed=seed)
        text = all_lines(puzzle)
        assert (puzzle.shape, wordsearch.grade(puzzle).level) == ((15, 15), level)
        assert [text.count(word) for word in TWENTY.upper().split()] == [1] * 20


def test_levels_widen_the_directions_and_add_near_misses():
    allowed, misses = set(), []
    added = [{(0, 1), (1, 0)}, {(1, 1), (-1, 1)}, {(0, -1), (-1, 0)}, {(-1, -1), (1, -1)}]
    for level, more in zip(LEVELS, added, strict=True):
        puzzles = list(wordsearch.generate_many(40, "TEST", level=level))
        used = Counter(step for puzzle in puzzles for step in steps(puzzle))
        allowed |= more
        assert set(used) == allowed
        assert min(used.values()) > used.total() / len(allowed) / 3
        misses.append(sum(times(word[:3], one) - 1 for one in puzzles for word in one.words))
    assert all(fewer + 40 < more for fewer, more in pairwise(misses))


@pytest.mark.parametrize("theme", wordsearch.themes())
def test_every_theme_fills_the_smallest_and_largest_grids_and_nothing_is_crude(theme):
    crude = re.compile("|".join(crude_words()))
    for size, count in (("8x8", 6), ("20x20", 30), ("20x8", 18)):
        for level in LEVELS:
            puzzle = wordsearch.generate("A7K3Q", variant=f"{size}-{theme}", level=level)
            assert (len(puzzle.words), puzzle.title.lower()) == (count, theme)
            assert set(puzzle.words) <= set(wordsearch.themes()[theme])
            assert not crude.search(all_lines(puzzle))
    assert not any(crude.search(f"{word} {word[::-1]}") for word in wordsearch.themes()[theme])


def test_the_seed_picks_among_all_themes():
    titles = {puzzle.title.lower() for puzzle in wordsearch.generate_many(200, "TEST")}
    assert titles == set(wordsearch.themes(1))


def test_edition_2_has_more_themes_and_its_dailies_go_round_them():
    themes, first = wordsearch.themes(2), wordsearch.themes(1)
    assert len(themes) >= 40
    assert list(wordsearch.themes().items())[: len(first)] == list(first.items())
    days = [date(2027, 3, 1) + timedelta(number) for number in range(len(themes))]
    assert {wordsearch.daily(day, edition=2).title.lower() for day in days} == set(themes)
    assert wordsearch.generate("A7K3Q", variant="10x10-space").edition == 2
    with pytest.raises(Unsupported, match="it is in edition 2"):
        wordsearch.generate("A7K3Q", variant="10x10-space", edition=1)


def test_edition_2_and_make_show_nothing_that_a_school_would_refuse():
    shown = re.compile("SEX|KKK|WTF")
    days = [date(2027, 1, 1) + timedelta(number) for number in range(365)]

    def soiled(edition):
        made = (wordsearch.daily(day, level="easy", edition=edition) for day in days)
        return sum(bool(shown.search(all_lines(puzzle))) for puzzle in made)

    assert (soiled(1), soiled(2)) == (30, 0)
    made = (wordsearch.make("kk sxe wft", size=20, seed=seed) for seed in range(10))
    assert not any(shown.search(all_lines(puzzle)) for puzzle in made)


@pytest.mark.parametrize("variant", ["7x7", "21x15", "15x15-nothing", "animals", "15x15-"])
def test_a_variant_that_is_not_on_offer_lists_the_themes(variant):
    with pytest.raises(Unsupported, match="the themes are animals"):
        wordsearch.generate(1, variant=variant)


def test_a_filler_of_crude_letters_stays_clean():
    for seed in range(100):
        puzzle = wordsearch.make(["this", "sits", "tats", "saas"], size=20, seed=seed, level="hard")
        assert not re.search("SHIT|TIT|ASS|SHAT", all_lines(puzzle))


def test_accents_do_not_hide_a_crude_word():
    for seed in range(50):
        puzzle = wordsearch.make(["sås", "tís"], size=20, seed=seed)
        assert not re.search("[AÅ]SS|T[IÍ]T", all_lines(puzzle))


def test_a_listed_word_may_hold_a_crude_one_but_its_near_miss_may_not():
    for seed in range(50):
        puzzle = wordsearch.make(["assembly", "grape"], level="expert", seed=seed)
        assert (times("ASS", puzzle), times("RAPE", puzzle)) == (1, 1)
        assert wordsearch.verify(puzzle)


def test_blocked_words_stay_out_of_the_filler():
    def spelled(**options):
        puzzles = (wordsearch.make("ток рот", size=15, seed=n, **options) for n in range(20))
        return sum(times("ТОТ", puzzle) for puzzle in puzzles)

    assert (spelled() > 0, spelled(blocked=["тот"])) == (True, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_words_inside_words_and_palindromes_are_placed(level):
    for seed in range(25):
        puzzle = wordsearch.make(NESTED, level=level, seed=seed)
        assert [times(word.upper(), puzzle) for word in NESTED] == [1] * 5
        assert wordsearch.verify(puzzle)


@pytest.mark.skipif("SEEDPUZZLES_CORPUS" not in os.environ, reason="needs the corpus")
def test_the_reported_lists_lose_no_word():
    lines = Path(os.environ["SEEDPUZZLES_CORPUS"], "reported.jsonl").read_text("utf-8").splitlines()
    lists = [row["words"] for row in map(json.loads, lines) if row["game"] == "wordsearch"]
    assert lists
    for words in lists:
        puzzle = wordsearch.make(words, seed=1)
        assert [times(word.upper(), puzzle) for word in words] == [1] * len(words)


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("words", ["dog god", "star rat", "rotator tat pit", "level eve noon tin"])
def test_a_word_may_be_backwards_in_another(words, level):
    for seed in range(10):
        assert wordsearch.verify(wordsearch.make(words, level=level, seed=seed, size=9))


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        ("sun sunflower sunshine", {}, "SUN cannot .* in SUNFLOWER and again in SUNSHINE"),
        ("banana an", {}, "AN cannot .* in BANANA and again backwards in BANANA"),
        ("racecar race", {}, "RACE cannot .* in RACECAR and again backwards in RACECAR"),
        ("star rat", {}, "RAT is backwards in STAR, and medium has no backwards words"),
        ("level noon", {"level": "hard"}, "LEVEL reads the same both ways"),
        ("cat elephant", {"size": 7}, "ELEPHANT has 8 letters, too many for a 7x7 grid"),
        ("elephant", {"size": "10x4"}, "ELEPHANT is too long for that on a 10x4 grid"),
        ("abc def ghi jkl", {"size": 3}, "no place was found for [A-L]{3} on a 3x3 grid"),
        ("cat dog Cat", {}, "CAT is on the list twice"),
        ("ice cream, icecream", {}, "ICECREAM is on the list twice, once as ICE CREAM"),
        ("cat a", {}, "'A': a word has 2 to 50 letters, not 1"),
        ("x" * 51, {}, "not 51"),
        ("c++ rust", {}, r"'C\+\+': '\+' is not a letter"),
        (["cat", ""], {}, "'': a word has 2"),
        (["cat", 7], {}, "must be text, not 7"),
        ([], {}, "no words"),
        (None, {}, "must be a list"),
        (map(str, range(10, 10**12)), {}, "over 300 words"),
        ("cat", {"title": "a\0b"}, "cannot be shown"),
        ("001", {"blocked": [f"{a}{b}" for a in range(10) for b in range(10)]}, "every filler"),
    ],
)
def test_a_refusal_names_the_word_and_the_reason(words, options, message):
    with pytest.raises(InvalidPuzzle, match=message):
        wordsearch.make(words, seed=1, **options)


@pytest.mark.parametrize("size", [1, 51, "big", (5, 0), True, 7.5, (1, 2, 3)])
def test_a_bad_size_is_refused(size):
    with pytest.raises(Unsupported, match=r"side"):
        wordsearch.make("cat", size=size)


def test_a_seed_gives_one_puzzle_however_the_words_come():
    puzzle = wordsearch.make(["cat", "dog", "ice cream"], seed="A7K3Q")
    forms = ["Cat, DOG; ice  cream", "cat\r\ndog\r\nice cream\r\n", {"dog", "ice cream", "cat"}]
    assert [wordsearch.make(words, seed="a7k3q") for words in forms] == [puzzle] * 3
    assert wordsearch.make(iter(puzzle.words), seed="B7K3Q") != puzzle
    assert (puzzle.id, puzzle.level) == (None, "medium")


def test_a_grid_can_be_packed_full():
    puzzle = wordsearch.make("abc def ghi adg", size=3, level="easy", seed=1)
    assert puzzle.rows in [("ABC", "DEF", "GHI"), ("ADG", "BEH", "CFI")]


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.text("ABCS", min_size=2, max_size=7), min_size=1, max_size=5, unique=True),
    st.sampled_from(LEVELS),
)
def test_any_list_is_placed_whole_or_refused_by_name(words, level):
    try:
        outcome = wordsearch.make(words, level=level, seed=1)
    except InvalidPuzzle as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert set(words) & set(re.findall(r"\w+", outcome))
    else:
        assert [times(word, outcome) for word in words] == [1] * len(words)
        assert wordsearch.verify(outcome)
