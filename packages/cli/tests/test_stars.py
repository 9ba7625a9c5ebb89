import pytest

from seedpuzzles import starbattle
from seedpuzzles.cli import main

PUZZLE = starbattle.generate(1, variant="8x8-1")


@pytest.fixture
def grid(tmp_path):
    (path := tmp_path / "queens.txt").write_text("\n".join(PUZZLE.regions))
    return str(path)


@pytest.mark.parametrize("command", ["rules", "solve", "count", "grade", "hint", "coach", "check"])
def test_every_command_that_reads_puzzles_takes_stars(command, grid, capsys):
    expected = main([command, "starbattle", PUZZLE.to_line()]), capsys.readouterr()
    assert (main([command, "starbattle", grid, "--stars", "1"]), capsys.readouterr()) == expected
    assert main([command, "starbattle", grid]) == 1
    assert "--stars 1" in capsys.readouterr().err


def test_play_takes_stars(grid, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["play", "starbattle", grid, "--stars", "1"]) == 0
    assert " ".join(PUZZLE.regions[0]) in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("solve sudoku FILE --stars 1", "sudoku takes no --stars"),
        ("solve starbattle FILE --stars 0", "stars must be a whole number from 1 to 6"),
        ("play starbattle --stars 2", "for a new one, give --variant"),
    ],
)
def test_stars_is_refused_where_it_means_nothing(words, message, grid, capsys):
    assert main([grid if word == "FILE" else word for word in words.split()]) == 2
    assert message in capsys.readouterr().err
