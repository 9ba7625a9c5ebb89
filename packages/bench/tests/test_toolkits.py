"""What the bench asks of games."""

import subprocess
import sys

import pytest

import seedcore
from seedcore import Unsupported
from seedcore.toolkit import Toolkit, games_with, toolkit_of
from seedpuzzles import bench
from seedpuzzles.bench import cpsat
from tooling.folders import games
from tooling.generate import toolkits

PARTS = ("constraints", "question", "spoilers")
OURS = [name for name in seedcore.games() if name in games()]
DEDUCTION = [name for name in OURS if seedcore.game(name).facts.kind == "deduction"]

OWN_QUESTION = """
from seedcore.toolkit.questions import Question, grid_reply, introduction, spaced

def _ask(puzzle):
    return introduction(puzzle), spaced(puzzle.board()["givens"]), grid_reply(puzzle, "numbers")

QUESTION = Question(_ask, signs={"@": "1"})
"""


@pytest.mark.parametrize("name", DEDUCTION)
def test_a_deduction_game_offers_every_part_and_pins_it_for_every_variant(name):
    wanted = {(variant, part) for variant in seedcore.game(name).variants for part in PARTS}
    assert {(variant, part) for variant, _, part, _ in toolkits.pinned(name)} == wanted
    assert name in cpsat.GAMES


@pytest.mark.parametrize(
    "line", [[name, *line] for name in OURS for line in toolkits.pinned(name)], ids="-".join
)
def test_a_part_gives_what_it_gave_when_it_was_released(line):
    *request, stored = line
    assert toolkits.digest(*request) == stored


def test_importing_a_game_or_the_bench_loads_no_part():
    program = (
        "import sys, seedcore, seedpuzzles.bench.cpsat\n"
        "assert not any(hasattr(module, 'toolkit') for name, module in list(sys.modules.items())"
        " if name.startswith('seedpuzzles.'))\n"
        "games = [seedcore.game(name).__name__ for name in sys.argv[1:]]\n"
        f"print([g for g in games for part in {PARTS} if f'{{g}}.{{part}}' in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program, *OURS], text=True) == "[]\n"


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The folder of a third party's package, which stands in for Sudoku's own toolkit."""
    (folder := tmp_path / f"own_{tmp_path.name}").mkdir()
    (folder / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(seedcore.game("sudoku"), "toolkit", Toolkit(folder.name))
    return folder


def test_a_game_may_offer_some_parts_only(package):
    (package / "question.py").write_text(OWN_QUESTION)
    entry = bench.create_dataset("sudoku", 1, variant="4x4")[0]
    rules = seedcore.game("sudoku").facts.rules
    assert entry["question"].startswith(f"Solve this Sudoku puzzle. {rules}\n\n")
    assert bench.score_answer(entry["answer"].replace("1", "@"), entry) == 1
    assert [level for _, level in bench.Suite.seeded("sudoku", 1, levels="easy")] == ["easy"]
    assert "sudoku" not in cpsat.GAMES
    with pytest.raises(Unsupported, match="sudoku has no CP-SAT model"):
        bench.to_cnf(seedcore.game("sudoku").generate(1))


def test_a_module_without_its_part_is_named(package):
    (package / "spoilers.py").touch()
    with pytest.raises(Unsupported, match=r"\.spoilers must define SPOILERS"):
        bench.Suite.seeded("sudoku", 1)


def test_a_game_without_a_toolkit_offers_nothing(monkeypatch):
    monkeypatch.delattr(seedcore.game("sudoku"), "toolkit")
    assert [getattr(toolkit_of("sudoku"), part) for part in PARTS] == [None] * 3
    assert "sudoku" not in games_with("question")
