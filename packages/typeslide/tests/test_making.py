import hashlib
import pickle
import sys
import types
from importlib.resources import files

import pytest

import seedcore
from seedcore.crude import is_crude
from seedpuzzles import typeslide

WORDS = typeslide.word_lists()


def test_the_lists_have_scowls_counts_and_notices():
    def counts(words):
        return [sum(len(word) == size for word in words) for size in (3, 4, 5)]

    assert (counts(WORDS.common), counts(WORDS.listed)) == ([585, 2302, 4442], [1140, 4925, 11087])
    notices = files("seedpuzzles.typeslide").joinpath("words/SCOWL-COPYRIGHT").read_text("utf-8")
    assert all(name in notices for name in ("Kevin Atkinson", "Princeton", "Geoff Kuenning"))


def test_the_words_that_ids_depend_on_are_unchanged():
    assert WORDS.fingerprint == "b63e8e654525"


@pytest.mark.parametrize("variant", typeslide.variants)
def test_generated_words_are_familiar_different_and_clean(variant):
    for level in typeslide.variants[variant]:
        for puzzle in typeslide.generate_many(200, "CLEAN", variant=variant, level=level):
            assert len(set(puzzle.words) & WORDS.familiar) == puzzle.size
            assert not any(map(is_crude, puzzle.words + puzzle.rows))
            assert not typeslide.start(puzzle).solved


def test_the_campaign_rises_and_never_repeats():
    levels = typeslide.campaign()
    assert len(levels) == len({puzzle.canonical_key() for puzzle in levels}) == 177
    sizes, pars = [p.size for p in levels], [p.par for p in levels]
    assert (sizes, pars) == (sorted(sizes), sorted(pars))
    assert (sizes[0], pars[0], sizes[-1], pars[-1]) == (3, 2, 5, 5)
    assert seedcore.replay(levels[100].id) == levels[100]
    lines = "\n".join(puzzle.to_line() for puzzle in levels)
    assert hashlib.sha256(lines.encode()).hexdigest()[:12] == "fde46927bc3e"


@pytest.mark.parametrize(
    ("words", "pars"),
    [
        ("CAT ACT TAN", [2, 3, 4]),
        ("SEND MORE CAKE SOON", [3, 4, 5]),
        ("THESE WORDS SLIDE ROUND AGAIN", [3, 4, 5]),
    ],
)
def test_a_users_words_are_the_end_of_the_route(words, pars):
    for level, par in zip(("easy", "medium", "hard"), pars, strict=True):
        puzzle = typeslide.make(words.lower().split(), level=level, seed=1)
        assert (puzzle.level, puzzle.par, puzzle.id) == (level, par, None)
        assert puzzle.words == tuple(words.split())
        assert puzzle == typeslide.make(words, level=level.upper(), seed=1)
        assert typeslide.verify(puzzle)


def test_the_seed_chooses_the_scramble():
    assert len({typeslide.make("SEND MORE CAKE SOON", seed=seed) for seed in range(5)}) == 5


def test_words_that_cannot_reach_the_level_report_their_true_one():
    puzzle = typeslide.make("TEA EAT ATE", level="hard", seed=1)
    assert (puzzle.level, puzzle.par, typeslide.grade(puzzle).level) == ("medium", 3, "medium")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("QAT CAT DOG", "^QAT is too rare"),
        ("SEND MORE CRAP SOON", "^CRAP is crude$"),
        ("CAT DOG ZZQ", "^ZZQ is unknown"),
        ("CAT DOG cat", "^CAT is repeated"),
        ("QAT ZZQ DOG", "QAT is too rare.*; ZZQ is unknown"),
        ("CAT D0G PIG", "row 2: 'D0G' holds '0'"),
        ("SEND MORE CAF\xc9 SOON", "holds '\xc9'"),
        ("SEND MORE MA\xdf SOON", "holds '\xdf'"),
        ("CAT DOG BIRD", "'BIRD', has 4 letters"),
        ("CAT DOG", "not 2"),
        (["CAT", "DOG", 7], "row 3"),
        (None, "must be a list"),
    ],
)
def test_make_refuses_by_name(words, message):
    with pytest.raises(seedcore.InvalidPuzzle, match=message):
        typeslide.make(words)


def test_a_site_can_bring_its_own_words():
    game = typeslide.with_words(["uno", "due", "tre", "sei", "otto", "a"], listed=["ert"])
    puzzle = game.generate("A7K3Q", variant="3x3", level="hard")
    assert (puzzle.id, puzzle.level, puzzle.par) == (None, "hard", 4)
    assert set(puzzle.words) < {"UNO", "DUE", "TRE", "SEI"}
    assert game.verify(puzzle)
    assert game.check("UNO/DUE/TER", "r3<").under_par
    assert game.from_link(puzzle.to_link()) == game.from_dict(puzzle.to_dict()) == puzzle
    assert pickle.loads(pickle.dumps(puzzle)).route == puzzle.route
    for stored in (puzzle.to_dict(), puzzle.to_link()):
        with pytest.raises(seedcore.Unsupported, match="this game has the built-in words"):
            typeslide.parse(stored)
    with pytest.raises(seedcore.Unsupported, match="1 usable words of 4 letters"):
        game.generate("A7K3Q")


def test_a_site_can_block_words():
    game = typeslide.with_words(["CAT", "DOG", "PIG", "HEN", "ASS"], blocked=["pig"])
    made = game.generate_many(20, 1, variant="3x3")
    assert {word for puzzle in made for word in puzzle.words} == {"CAT", "DOG", "HEN"}
    with pytest.raises(seedcore.InvalidPuzzle, match="PIG is blocked; ASS is crude"):
        game.make("CAT PIG ASS")


@pytest.mark.parametrize(
    ("words", "message"), [("CAT", "must be a list"), ([], "none of"), (["it's"], "holds")]
)
def test_a_bad_word_list_is_refused(words, message):
    with pytest.raises(seedcore.InvalidPuzzle, match=message):
        typeslide.with_words(words)


def test_generating_works_while_numpy_is_half_imported(monkeypatch):
    expected = typeslide.generate("A7K3Q")
    monkeypatch.setitem(sys.modules, "numpy", types.ModuleType("numpy"))
    assert typeslide.generate("A7K3Q") == expected


def test_a_list_may_have_numbers_and_headings_and_word_may_be_a_row():
    clean = typeslide.make("word more cake soon", seed=1)
    for text in ("word\nmore\ncake\nsoon", "# Mine\n1. word\n2. more\n3. cake\n4. soon\n"):
        assert typeslide.make(text, seed=1) == clean
