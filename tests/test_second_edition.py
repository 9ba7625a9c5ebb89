"""A second edition leaves the first as it is.

Sudoku's engine is built again with a test-only edition 2, which has an extra rung, and takes the
place of the shipped engine in a copy of the package. Commands run on it in child processes.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from seedcore.testing import golden
from seedpuzzles import cli, sudoku

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "packages" / "sudoku"

pytestmark = pytest.mark.heavy


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the second edition installed, and gives what it prints."""
    build = ["cargo", "build", "--quiet", "--profile=test", "--message-format=json"]
    build += ["--example=second_edition", "--features=python"]
    env = os.environ | {"PYO3_BUILD_EXTENSION_MODULE": "1", "PYO3_NO_PYTHON": "1"}
    messages = subprocess.check_output(build, cwd=PACKAGE / "rust", env=env, text=True)
    built = [one for one in map(json.loads, messages.splitlines()) if "filenames" in one][-1]

    site = tmp_path_factory.mktemp("second-edition")
    copy = site / "seedpuzzles" / "sudoku"
    shutil.copytree(Path(sudoku.__file__).parent, copy, ignore=shutil.ignore_patterns("_engine.*"))
    shutil.copy(
        built["filenames"][0], site / f"second_edition{sysconfig.get_config_var('EXT_SUFFIX')}"
    )
    (copy / "_engine.py").write_text("from second_edition import *\n")

    def run(*arguments):
        # The test profile keeps overflow checks on, so the engine warns that it is a debug build.
        command = [sys.executable, "-Wignore::RuntimeWarning", *map(str, arguments)]
        env = os.environ | {"PYTHONPATH": str(site)}
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def value(python):
    """The value of an expression there, which must be JSON data."""
    head = "import json; from seedcore.testing import golden; from seedpuzzles import sudoku"
    return lambda source: json.loads(python("-c", f"{head}; print(json.dumps({source}))"))


def test_golden_ids_keep_their_boards_grades_and_hints(value):
    stored = golden.read(PACKAGE / "tests" / "golden.jsonl")
    ids = [name for name in stored if ".1." in name and "16x16" not in name]
    assert value(f"[golden.row(sudoku, name) for name in {ids}]") == [stored[name] for name in ids]


def test_evil_ids_keep_their_scores_though_the_new_ladder_would_change_them(value):
    puzzles = "sudoku.generate_many(150, 'TEST', level='evil')"
    grades = f"[grade.to_dict(steps=False) for grade in sudoku.grade_many({puzzles}, edition=%s)]"
    shipped = sudoku.grade_many(sudoku.generate_many(150, "TEST", level="evil"))
    unnamed, second = value(f"[{grades % None}, {grades % 2}]")
    assert unnamed == [grade.to_dict(steps=False) for grade in shipped]
    assert {grade["level"] for grade in second} == {"expert", "evil"}


def test_stored_banks_pass_their_check(python, tmp_path):
    plan, bank = tmp_path / "plan.toml", tmp_path / "bank.db"
    plan.write_text('seed = "TEST"\n[[puzzles]]\ngame = "sudoku"\nlevels = ["evil"]\npool = 60\n')
    assert cli.main(["bank", "build", str(plan), "-o", str(bank)]) == 0
    for stored in (
        bank,
        shutil.copy(ROOT / "tests" / "stored" / "1" / "bank.db", tmp_path / "1.db"),
    ):
        python("-m", "seedpuzzles.cli", "bank", "check", stored)


def test_a_call_that_names_no_edition_takes_the_earliest_that_can(value):
    calls = ["", "variant='small'", "edition=2", "edition='latest', variant='9x9'"]
    ids = value("[" + "".join(f"sudoku.generate('A7K3Q', {call}).id," for call in calls) + "]")
    kinds = ["9x9.medium.1", "small.medium.2", "9x9-symmetric.medium.2", "9x9.medium.2"]
    assert ids == [f"sudoku.{kind}.A7K3Q" for kind in kinds]
    variants, techniques = value("[list(sudoku.variants), list(sudoku.techniques)]")
    assert variants == [*sudoku.variants_of(1), "small"]
    assert techniques.pop(techniques.index("swordfish") + 1) == "trial rung"
    assert techniques == list(sudoku.techniques_of(1))


def test_hints_follow_the_edition_of_the_id(python):
    program = """
from seedpuzzles import sudoku
made = sudoku.generate_many(200, "TEST", level="expert", edition=2)
puzzle = next(one for one in made if "trial rung" in sudoku.grade(one).techniques)
state = sudoku.start(puzzle)
while (hint := sudoku.hint(state)).technique != "trial rung":
    state = state.play_all(hint.moves)
bare = sudoku.start(sudoku.parse(puzzle.to_line()), state.history)
print(sudoku.hint(state, edition=1).tier, sudoku.hint(bare).tier, sudoku.hint(bare, edition=2).tier)
"""
    assert python("-c", program).split() == ["5", "5", "4"]


def test_the_conformance_suite_passes_on_both_editions(python):
    chosen = "edition or level_asked_for or hints_finish"
    suite = PACKAGE / "tests" / "test_conformance.py"
    options = ["-q", "-Wignore::RuntimeWarning", "-pno:cacheprovider", "-rp"]
    report = python("-m", "pytest", *options, suite, "-k", f"({chosen}) and not 16x16")
    assert "test_puzzles_have_the_level_asked_for[2-small-evil]" in report
