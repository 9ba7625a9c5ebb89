"""examples/jugs, registered for child processes only, so that no other test meets it."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import seedcore

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "jugs"
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
TRANSCRIPT = re.findall(r"^\$ seedpuzzles (.*)\n((?:[^$`].*\n)+)", PAGE, re.M)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the metadata that an install would write. `nox -s wheels` does install."""
    site = tmp_path_factory.mktemp("site")
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    ((name, target),) = project["entry-points"]["seedcore.games"].items()
    info = site / "jugs-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: jugs\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[seedcore.games]\n{name} = {target}\n")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(EXAMPLE / "src")])}

    def run(*words):
        command = [sys.executable, *map(str, words)]
        done = subprocess.run(command, cwd=site, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_is_no_game_of_this_environment():
    assert "jugs" not in seedcore.games()


def test_it_passes_the_conformance_suite(python):
    report = python("-m", "pytest", "-v", "-p", "no:cacheprovider", "-W", "error", EXAMPLE)
    assert "TestJugs::test_golden_ids_keep_their_puzzles[1-3-jugs-medium] PASSED" in report


def test_the_command_does_what_the_page_shows(python):
    assert [words.split()[0] for words, _ in TRANSCRIPT] == ["games", "generate", "solve", "hint"]
    for words, shown in TRANSCRIPT:
        printed = python("-m", "seedpuzzles.cli", *shlex.split(words))
        assert (shown in printed) if words == "games" else (shown == printed)


def test_a_bank_takes_it(python, tmp_path):
    plan, bank, table = tmp_path / "plan.toml", tmp_path / "jugs.db", tmp_path / "jugs.jsonl"
    plan.write_text('[[puzzles]]\ngame = "jugs"\nlevels = ["hard"]\npool = 3\n')
    python("-m", "seedpuzzles.cli", "bank", "build", plan, "-o", bank, "--workers", 1)
    python("-m", "seedpuzzles.cli", "bank", "export", bank, "-o", table)
    rows = [json.loads(line) for line in table.read_text("utf-8").splitlines()]
    assert [row["id"].rpartition(".")[0] for row in rows] == ["jugs.2-jugs.hard.1"] * 3


def test_the_page_includes_every_source_file():
    included = {Path(path).name for path in re.findall(r"\{literalinclude\} (\S+)", PAGE)}
    assert {file.name for file in EXAMPLE.glob("src/jugs/*.py")} <= included
