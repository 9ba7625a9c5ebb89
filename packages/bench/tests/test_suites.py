import sys

import pytest

import seedcore
from seedcore import InvalidPuzzle, Unsupported
from seedcore.toolkit import games_with
from seedpuzzles.bank import build
from seedpuzzles.bench import Suite, spoiling

SUDOKU = seedcore.game("sudoku")


def levels(suite):
    return [level for _, level in suite]


def test_a_suite_follows_from_its_seed_and_grows_at_the_end():
    suite = Suite.seeded("takuzu", 6, seed=7, levels="Hard, easy")
    assert levels(suite) == ["hard"] * 6 + ["easy"] * 6 + ["no solution"] * 2 + ["several"] * 2
    assert suite == Suite.seeded("takuzu", 6, seed=7, levels=["hard", "easy"], workers=2)
    assert set(Suite.seeded("takuzu", 2, seed=7, levels="hard,easy")) < set(suite)
    assert not set(Suite.seeded("takuzu", 6, seed=8, levels="hard,easy")) & set(suite)


@pytest.mark.parametrize("name", games_with("spoilers"))
def test_flawed_puzzles_keep_their_flaws_as_text(name):
    suite, game = Suite.seeded(name, 0, unsolvable=1, ambiguous=1), seedcore.game(name)
    assert [game.count(game.parse(puzzle.to_line())) for puzzle, _ in suite] == [0, 2]


def test_a_variant_that_cannot_be_spoiled_is_refused(monkeypatch):
    monkeypatch.setattr(spoiling, "spoil", lambda puzzle, spoilers, several: None)
    with pytest.raises(Unsupported, match="no unsolvable 4x4 puzzle was found"):
        Suite.seeded("sudoku", 1, variant="4x4")


def test_a_file_is_graded_and_sorted(tmp_path):
    made = Suite.seeded("sudoku", 1, levels="easy,expert")
    path = tmp_path / "mine.txt"
    path.write_text("\r\n".join(puzzle.to_line() for puzzle, _ in made.cases[::-1]), "utf-16")
    assert Suite.read("sudoku", path).cases == made.cases
    assert levels(Suite.read("sudoku", path, 1)) == ["several"]


def test_several_variants_are_told_apart():
    puzzles = [SUDOKU.generate(1, variant=variant, level="easy") for variant in ("9x9", "4x4")]
    puzzles.insert(0, SUDOKU.parse("." * 81))
    assert levels(Suite.of(puzzles)) == ["4x4 easy", "9x9 easy", "several"]


def test_a_bad_puzzle_in_a_file_is_named(tmp_path):
    (path := tmp_path / "mine.txt").write_text(f"{'.' * 81}\n11{'.' * 79}\n")
    with pytest.raises(InvalidPuzzle, match=r"mine\.txt: line 2: the givens clash"):
        Suite.read("sudoku", path)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Suite.seeded("sudoku", levels="easy,harder"), "no level 'harder'"),
        (lambda: Suite.seeded("sudoku", variant="7x7"), "no variant '7x7'"),
        (lambda: Suite.seeded("sudoku", levels=[]), "one or more names"),
        (lambda: Suite.seeded("sudoku", -1), "count must be"),
        (lambda: Suite.seeded("sudoku", 0), "no puzzles"),
        (lambda: Suite.seeded("typeslide", 1, unsolvable=1), "no unsolvable or ambiguous"),
        (lambda: Suite.of(["." * 81]), "not a puzzle"),
        (lambda: Suite.of([SUDOKU.generate(1), seedcore.game("takuzu").generate(1)]), "one game"),
    ],
)
def test_bad_arguments_are_named(make, message):
    with pytest.raises(seedcore.PuzzleError, match=message):
        make()


def test_a_banks_puzzles_come_by_variant_and_level(tmp_path):
    series = [
        {"game": "takuzu", "variant": "6x6", "levels": ["hard", "easy"]},
        {"game": "takuzu", "variant": "8x8", "levels": ["easy"]},
        {"game": "sudoku", "levels": ["easy"]},
    ]
    plan = {"days": {"first": "2026-12-24", "last": "2026-12-26"}, "puzzles": series}
    build(plan, path := tmp_path / "site.db")
    assert levels(Suite.from_bank("takuzu", path, 1)) == ["6x6 easy", "6x6 hard", "8x8 easy"]
    suite = Suite.from_bank("takuzu", path, variant="6x6", levels="hard")
    assert [(p.id, level) for p, level in suite] == [
        (f"takuzu.6x6.hard.1.2026-12-{day}", "hard") for day in (24, 25, 26)
    ]
    with pytest.raises(Unsupported, match="has no evil sudoku puzzles"):
        Suite.from_bank("sudoku", path, levels="easy,evil")


def test_the_missing_bank_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "seedpuzzles.bank", None)
    with pytest.raises(Unsupported, match="needs packages/bank"):
        Suite.from_bank("sudoku", "site.db")
