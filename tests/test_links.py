"""In every game, a line with a puzzle's link is read or refused, and a credit stays a heading."""

import io
import time
from functools import cache
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import InvalidPuzzle
from tooling.folders import games
from tooling.fuzz.spellings import WRAPPINGS, permalinks, puzzlinks
from tooling.samples import samples_of

PROGRAMS = {name: program for name in games() if (program := samples_of(name).tatham)}
UNREAD = [
    "https://example.org/p?masyu/2/2/dg",
    "https://example.org/puzzles/js/keen.html#3:_a_3a_,a3m6s1a4",
    "https://example.org/penpa-edit/#m=solve&p=tVTBbtswDL3nKwSddbAsO3Z8",
]


@cache
def sample(name, seed=1):
    game = seedcore.game(name)
    variant, levels = next(iter(game.variants.items()))
    return game.generate(seed, variant=variant, level=levels[0])


def read(name, *lines):
    return list(seedcore.game(name).read(io.StringIO("\n".join(lines)), errors="return"))


def links_of(puzzle):
    if hasattr(puzzle, "to_puzzlink"):
        yield from puzzlinks(puzzle.to_puzzlink())
    if puzzle.game in PROGRAMS:
        yield from permalinks(PROGRAMS[puzzle.game], puzzle.to_tatham())


LINKED = [name for name in games() if any(links_of(sample(name)))]


@pytest.mark.parametrize("name", LINKED)
def test_a_link_reads_however_it_was_pasted(name):
    puzzle = sample(name)
    lines = list(links_of(puzzle))
    for line in lines:
        assert read(name, line) == [puzzle], line
    assert read(name, *lines) == [puzzle] * len(lines)


@pytest.mark.parametrize("link", UNREAD)
@pytest.mark.parametrize("name", games())
def test_a_link_that_is_not_read_is_refused(name, link):
    (alone,) = read(name, link)
    assert isinstance(alone, InvalidPuzzle)
    if not (line := sample(name).to_line()).startswith("{"):
        for lines in ([link, line], [line, link]):
            kinds = [isinstance(item, InvalidPuzzle) for item in read(name, *lines)]
            assert kinds == [text == link for text in lines]


@pytest.mark.parametrize("name", LINKED)
def test_any_url_among_links_is_refused(name):
    short, link = "https://example.org/x7Ab", next(links_of(sample(name)))
    first, second = read(name, short, link)
    assert (str(first)[:8], second) == ("line 1: ", sample(name))


@pytest.mark.parametrize("name", LINKED)
def test_a_credit_above_a_grid_is_a_heading(name):
    puzzle = sample(name)
    link = next(links_of(puzzle))
    for url in ["https://example.org/2026/12/25/daily", *UNREAD, link]:
        for heading in (f"Source: {url}", f"# {url}", f"Taken from <{url}>\nBy Maria\n"):
            assert read(name, heading, puzzle.to_text()) == [puzzle], heading
    assert read(name, f"Monday's puzzle ({link})", puzzle.to_text()) == [puzzle]
    other = sample(name, 2)
    assert read(name, link, other.to_text())[0] == puzzle
    assert read(name, f"Monday's puzzle ({link})", other.to_text()) == [puzzle, other]


@pytest.mark.parametrize("name", LINKED)
def test_links_that_are_all_credits_are_the_puzzles(name):
    puzzles = [sample(name), sample(name, 2)]
    links = [next(links_of(puzzle)) for puzzle in puzzles]
    assert read(name, *(f"From Anon: {link}" for link in links)) == puzzles
    assert read(name, *(f"Puzzle # {n} {link}" for n, link in enumerate(links))) == puzzles
    (both,) = read(name, " and ".join(links))
    assert "more than one puzzle" in str(both)


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_permalink_must_be_to_the_games_own_program(name):
    game_id = sample(name).to_tatham()
    (outcome,) = read(name, f"https://example.org/twiddle.html#{game_id}")
    assert isinstance(outcome, InvalidPuzzle)
    assert read(name, f"https://example.org/#{quote(game_id)}") == [sample(name)]
    seed = f"https://example.org/{PROGRAMS[name]}.html#{game_id.partition(':')[0]}%2312345"
    assert "random seed" in str(read(name, seed)[0])
    assert read(name, f"{game_id} {seed}") == [sample(name)]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(LINKED), st.data())
def test_every_line_of_a_list_of_links_has_its_outcome(name, data):
    good = list(links_of(sample(name)))
    bad = [wrapping.format(link) for link in UNREAD for wrapping in WRAPPINGS]
    lines = data.draw(
        st.lists(st.sampled_from(good) | st.sampled_from(bad), min_size=1, max_size=4)
    )
    found = [item == sample(name) for item in read(name, *lines)]
    assert found == [line in good for line in lines]


@pytest.mark.parametrize("piece", ["a.bc/", "/p?a=b&", "?a=", "#1", "http://a ", "a.", "%2", "a"])
def test_a_long_line_like_a_url_is_refused_quickly(piece):
    started = time.process_time()
    (outcome,) = read("nonogram", "https://example.org/" + piece * (60_000 // len(piece)) + "#1:2")
    assert isinstance(outcome, InvalidPuzzle)
    assert time.process_time() - started < 3


@pytest.mark.parametrize(
    ("name", "program", "game_id"),
    [
        ("minesweeper", "mines", "3x3:0,0,u008"),
        ("sliding", "fifteen", "3x3:1,2,3,4,0,6,7,5,8"),
        ("lightsout", "flip", "3x3:d074191345d1644c17058,798"),
    ],
)
def test_permalinks_in_games_that_only_read_ids(name, program, game_id):
    puzzle, lines = seedcore.game(name).parse(game_id), list(permalinks(program, game_id))
    for line in lines:
        assert read(name, line) == [puzzle], line
    assert read(name, *lines) == [puzzle] * len(lines)
    assert read(name, f"Source: {lines[0]}", puzzle.to_text()) == [puzzle]
    (other,) = read(name, lines[0].replace(program, "sixteen"))
    assert "is to Simon Tatham's Sixteen" in str(other)


def test_a_typeslide_link_reads_however_it_was_pasted():
    puzzle = sample("typeslide")
    lines = [wrapping.format(puzzle.to_link("https://example.org/play")) for wrapping in WRAPPINGS]
    assert read("typeslide", *lines) == [puzzle] * len(lines)
