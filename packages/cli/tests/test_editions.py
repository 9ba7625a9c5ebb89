import sys

import pytest

from seedpuzzles import sudoku

NOTICE = "seedpuzzles: this is edition 1; for better puzzles, add --edition 2\n"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("generate sudoku", NOTICE),
        ("generate sudoku -n 2", NOTICE),
        ("daily sudoku", NOTICE),
        ("play sudoku", NOTICE),
        ("daily sudoku --edition 1", ""),
        ("generate sudoku --variant 8x8", ""),
        ("generate sudoku --technique y-wing", ""),
        ("generate lightsout", ""),
    ],
)
def test_only_a_terminal_hears_of_a_newer_edition(run, monkeypatch, words, said):
    assert run(words)[::2] == (0, "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert run(words)[::2] == (0, said)


def test_a_technique_is_taught_or_refused(run):
    puzzle = sudoku.generate("A7K3Q", technique="naked pair")
    printed = run("generate sudoku --code A7K3Q --technique", "Naked Pair")[1]
    assert printed == f"# sudoku.9x9-naked-pair.hard.2.A7K3Q\n{puzzle.to_text()}\n"
    status, _, said = run("daily sudoku --technique guess")
    assert (status, "it can teach naked single, " in said) == (2, True)


def test_a_saved_game_goes_on_only_if_it_is_of_the_kind_asked_for(run):
    kind = "play sudoku --save game.json --edition latest --technique"
    assert [run(kind, name)[0] for name in ("y-wing", "y-wing", "naked pair")] == [0, 0, 2]


def test_the_list_of_games_marks_a_new_variant_once(run):
    line = next(line for line in run("games")[1].splitlines() if "evil (all from" in line)
    assert line.split() == ["8x8", "easy", "medium", "hard", "expert", "evil", "(all", "from", "2)"]
