"""Quick cases of the long checks, and proof that each can fail."""

import copy
import sys

import pytest

import seedcore
from seedpuzzles import sudoku
from tooling import portability
from tooling.sweeps import publish, seeds

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="the Ctrl-C sweep needs Linux")


@needs_linux
@pytest.mark.parametrize(
    ("game", "call", "watched"),
    [
        ("kakuro", "deductions", 1.5),  # The costliest nodes of any ladder.
        ("klondike", "solve_many on 2", 0.2),
        ("lightsout", "verify", 0.2),
        ("trigon", "CP-SAT", 0.2),
    ],
)
def test_ctrl_c_stops_a_long_call(game, call, watched):
    from tooling.interrupts import children

    result = children.of_call(game, call, watched)
    assert (result.ending, result.passes) == ("interrupted", True), result


@needs_linux
def test_a_call_that_is_deaf_fails(tmp_path, monkeypatch):
    from tooling.interrupts import children

    deaf = "import seedpuzzles.takuzu as t; t.solve = lambda *_, **__: sum(range(10**15))"
    (tmp_path / "sitecustomize.py").write_text(deaf)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(children, "_GIVE_UP", 0.2)
    result = children.of_call("takuzu", "solve", 0.05)
    assert (result.ending, result.passes) == ("killed", False)


@pytest.mark.parametrize("name", seedcore.games())
def test_the_sweep_covers_each_seed_of_each_level_once(name):
    covered = {}
    for block in seeds.blocks(name, 1):
        covered.setdefault((block.edition, block.variant, block.level), []).extend(block.seeds)
    game = seedcore.game(name)
    assert list(covered) == [
        (edition, variant, level)
        for edition in game.editions
        for variant, levels in game.variants_of(edition).items()
        for level in levels
    ]
    assert set(seeds.fewer(name)) <= {kind[1:] for kind in covered}
    for kind, found in covered.items():
        usual = 10_000 if kind[1] == next(iter(game.variants)) else 200
        assert found == list(range(seeds.fewer(name).get(kind[1:], usual)))


@pytest.mark.parametrize(
    ("board", "fault"),
    [
        (lambda: sudoku.generate(0, level="hard").board(), "is hard, but the id says easy"),
        (lambda: sudoku.parse("." * 81).board(), "MultipleSolutions"),
    ],
)
def test_the_sweep_finds_a_wrong_level_and_a_second_solution(monkeypatch, board, fault):
    block = seeds.Block("sudoku", "9x9", "easy", range(1))
    assert seeds.examine(block).failures == []
    wrong = sudoku.from_dict(sudoku.generate(0, level="easy").to_dict() | {"board": board()})
    monkeypatch.setattr(sudoku, "generate", lambda *_, **__: wrong)
    (failure,) = seeds.examine(block).failures
    assert failure.startswith("sudoku.9x9.easy.1.22222: ")
    assert fault in failure


def test_a_published_row_replaces_only_its_own(tmp_path):
    page, other = tmp_path / "page.md", "\n| Other |\n|---|\n| B | 0 |\n"
    page.write_text(f"| Game |\n|---|\n| B | 1 |\n| C | 1 |\n{other}")
    publish("| Game |", "| B | 2 |", page)
    publish("| Game |", "| A | 3 |", page)
    assert page.read_text() == f"| Game |\n|---|\n| A | 3 |\n| B | 2 |\n| C | 1 |\n{other}"


def test_portability_finds_a_changed_puzzle_and_a_setting_that_did_nothing():
    name, golden = "sudoku.9x9.easy.1.A7K3Q", portability.golden_rows()
    settings = portability.Setting("one"), portability.Setting("two", hash_seed="1", proof="hash")
    first, second = (portability.run(setting, [name]) for setting in settings)
    assert portability.faults(settings[1], second, first, golden) == []
    assert first["instructions"] == sudoku._engine.instruction_set()
    (fault,) = portability.faults(settings[1], copy.deepcopy(first), first, golden)
    assert "changed nothing" in fault
    second["rows"][name]["board"] = {}
    assert "from the first run" in portability.faults(settings[1], second, first, golden)[0]
    assert "from its golden row" in portability.faults(settings[0], second, second, golden)[0]
