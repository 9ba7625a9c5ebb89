"""Lists as a teacher keeps them."""

import re
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedcore.word_lists import ListWarning
from seedpuzzles import wordsearch

CLEAN = wordsearch.make(["otter", "pine marten", "badger"], seed=1)
NUMBERED = "# Woodland\n1. otter\n2. pine marten\n3. badger\n"
WINTER = "snow, snowman, snowball, sled, Sled, star, rat, c++, a, ice, gingerbread house"


def test_a_list_gives_the_same_grid_in_any_form(tmp_path):
    (path := tmp_path / "words.txt").write_text(NUMBERED, "utf-8-sig", newline="\r\n")
    with path.open("rb") as file:
        for words in (NUMBERED, path, file, NUMBERED.splitlines()[1:]):
            assert wordsearch.make(words, seed=1) == CLEAN


def test_a_doubtful_heading_is_named():
    with pytest.warns(ListWarning, match="passed over as a heading: 'Woodland'"):
        assert wordsearch.make(NUMBERED[2:], seed=1) == CLEAN


@pytest.mark.parametrize(
    "options", [{"words": "words.txt"}, {"words": "cat", "blocked": "bad.csv"}]
)
def test_a_files_name_is_no_word(options):
    with pytest.raises(InvalidPuzzle, match="is a file's name"):
        wordsearch.make(**options)


def test_a_list_in_another_encoding_says_so(tmp_path):
    (path := tmp_path / "words.txt").write_text("caf\xe9\ntea", "cp1252")
    with pytest.raises(InvalidPuzzle, match="save the list as UTF-8"):
        wordsearch.make(path)


def test_every_clash_is_named_at_once_and_can_be_dropped():
    causes = (
        "SNOW cannot stand just once: it is in SNOWBALL and again in SNOWMAN; "
        "SLED is on the list twice; "
        "RAT is backwards in STAR, and medium has no backwards words (hard has); "
        "'C++': '+' is not a letter or a digit; 'A': a word has 2 to 50 letters, not 1; "
        "GINGERBREAD HOUSE has 16 letters, too many for a 10x10 grid"
    )
    with pytest.raises(InvalidPuzzle, match=f"^{re.escape(causes)}; .*drop_clashes=True$"):
        wordsearch.make(WINTER, size=10)
    with pytest.warns(ListWarning, match=f"^left out 6 of 11 words: {re.escape(causes)}$"):
        puzzle = wordsearch.make(WINTER, size=10, seed=1, drop_clashes=True)
    assert puzzle == wordsearch.make("snowman snowball sled star ice", size=10, seed=1)


def test_a_list_without_clashes_loses_nothing():
    assert wordsearch.make("snow snowman", drop_clashes=True).words == ("SNOW", "SNOWMAN")


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.text("KLM", min_size=2, max_size=5), max_size=8),
    st.sampled_from(wordsearch.variants["15x15"]),
)
def test_dropping_always_goes_on_and_names_what_it_drops(words, level):
    words = [*words, "OTTERHOUND"]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        puzzle = wordsearch.make(words, level=level, seed=1, size=15, drop_clashes=True)
    named = re.findall(r"[:;] ([KLM]+) ", " ".join(str(one.message) for one in caught))
    assert {*named, *puzzle.words} == set(words)
    assert wordsearch.verify(puzzle)
    for word in named:
        with pytest.raises(InvalidPuzzle, match=word):
            wordsearch.make([*puzzle.words, word], level=level, seed=1, size=15)


def test_a_number_that_is_the_whole_list_reads_back():
    puzzle = wordsearch.parse({"rows": ["ABC", "DEF"], "words": ["85"]})
    assert wordsearch.parse(puzzle.to_text()) == puzzle
