"""What dev.py builds for a command, and which tests a name selects."""

import os
import subprocess
import sys

import pytest

from seedpuzzles.bank import build
from tooling import needs
from tooling.folders import ROOT, games
from tooling.selection import select

ALWAYS = needs.CORE, needs.CLI
EVERY_GAME = {game.package.name for game in games().values()}


def needed(*arguments):
    packages = needs.of_command([str(one) for one in arguments]).packages
    return {path.name: extras for path, extras in packages.items() if path not in ALWAYS}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("daily sudoku", {"sudoku": []}),
        ("daily --level hard SUDOKU", {"sudoku": []}),
        ("generate 2048 -o kakuro.txt", {"twenty48": []}),
        ("solve freecell klondike.draw3.easy.1.A7K3Q", {"cards": []}),
        ("daily sudoku -o today.PNG", {"sudoku": ["png"]}),
        ("daily sudoku --format=png", {"sudoku": ["png"]}),
        ("play sudoku", {"sudoku": []}),
        ("play sudoku --level easy --save game.json", {"sudoku": []}),
        ("coach killer --removed r1c1=1 -o frame-{n}.png", {"killer": ["png"]}),
        ("verify sudoku", {"sudoku": ["check"]}),
        ("daily sudoku --help", {}),
        ("games --help", {}),
        ("--version", {}),
        ("daily sudokku", {}),
    ],
)
def test_a_command_needs_only_its_game(line, expected):
    assert needed(*line.split()) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"bank", "bench", "book", "referee"}),
        ("--help", {"bank", "bench", "book", "referee"}),
        ("games", EVERY_GAME),
        ("serve", {"referee", *EVERY_GAME}),
        ("serve --help", {"referee"}),
        ("bank", {"bank"}),
        ("bank stats missing.db --game sudoku,kakuro", {"bank", "sudoku", "kakuro"}),
        ("bench run sudoku --bank=missing.db", {"bench", "bank", "sudoku"}),
        ("bench report -", {"bench", *EVERY_GAME}),
    ],
)
def test_a_tool_comes_when_it_is_named(line, expected):
    assert set(needed(*line.split())) == expected


def test_a_tool_gets_the_games_in_its_files(tmp_path):
    plan, bank, empty = tmp_path / "plan.toml", tmp_path / "bank.db", tmp_path / "empty"
    groups = "".join(
        f'[[puzzles]]\ngame = {game}\nlevels = ["easy"]\n' for game in ("'lightsout'", '"sudoku"')
    )
    plan.write_text(
        f"# Not kakuro, nor 2048.\n[days]\nfirst = 2027-01-01\nlast = 2027-01-01\n{groups}"
    )
    build(plan, bank)
    for file in (plan, bank):
        assert set(needed("bank", "check", file)) == {"bank", "lightsout", "sudoku"}
    assert "check" in needed("bank", "check", bank)["sudoku"]
    empty.touch()
    assert set(needed("bank", "check", empty)) == {"bank", *EVERY_GAME}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
def test_a_pipe_is_left_unread(tmp_path):
    os.mkfifo(tmp_path / "plan")
    assert set(needed("bank", "build", tmp_path / "plan")) == {"bank", *EVERY_GAME}


def test_a_game_is_tested_alone():
    chosen = select(["2048"])
    assert chosen == select(["twenty48"]) == select(["packages/twenty48/"])
    assert (chosen.games, chosen.crates()) == (["2048"], ["seedpuzzles-twenty48"])
    assert chosen.pytest_arguments() == ["packages/twenty48/tests"]
    wanted = needs.of_tests(chosen)
    assert {path.name for path in wanted.packages} == {"seedcore", "twenty48"}
    assert list(wanted.groups) == ["test"]


def test_a_game_that_shares_its_package_is_tested_without_the_other():
    assert select(["freecell"]).pytest_arguments() == ["packages/cards/tests", "-k", "not klondike"]
    assert select(["cards"]).pytest_arguments() == ["packages/cards/tests"]


def test_no_name_selects_every_test():
    chosen = select([])
    folders = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("packages/*/tests")}
    assert set(chosen.pytest_arguments()) == {*folders, "tests"}
    assert (chosen.games, chosen.parts) == (list(games()), ["tests", "docs", "web"])
    assert needs.of_tests(chosen) == needs.of_tests(select(["bank"])) == needs.everything()


def test_a_wrong_name_is_refused_before_anything_is_installed():
    command = [sys.executable, "-S", ROOT / "dev.py", "test", "sudokku"]  # -S hides all packages.
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("there are no tests named 'sudokku'; the names are 2048, ")
