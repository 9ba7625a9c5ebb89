"""What a program that imports the packages relies on: other processes, versions and types."""

import importlib
import multiprocessing
import os
import pickle
import subprocess
import sys
import tracemalloc

import pytest
from packaging.requirements import Requirement

import seedcore
from seedpuzzles import sudoku, typeslide
from tooling import folders

GAMES = [seedcore.game(name) for name in seedcore.games()]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def sent(value):
    return pickle.loads(pickle.dumps(value))


@every_game
def test_verbs_and_their_results_can_be_pickled(game):
    verbs = {name: sent(verb) for name, verb in vars(game).items() if hasattr(verb, "__self__")}
    puzzle = verbs["generate"]("A7K3Q", level=next(iter(game.variants.values()))[0])
    assert puzzle == game.replay(puzzle.id)
    for name in ("solve", "grade", "hint", "coach"):
        assert sent(verbs[name](puzzle)).to_dict() == getattr(game, name)(puzzle).to_dict()


def test_a_game_keeps_its_own_words_when_pickled():
    own = typeslide.with_words(["cat", "dog", "sun"])
    assert sent(own.word_lists)().common == own.word_lists().common != typeslide.word_lists().common


def test_a_pool_of_processes_solves_and_raises():
    puzzles = list(sudoku.generate_many(3, "A7K3Q"))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(sudoku.solve, puzzles) == sudoku.solve_many(puzzles)
        with pytest.raises(seedcore.MultipleSolutions):
            pool.map(sudoku.solve, ["." * 81])


@pytest.mark.parametrize("package", folders.manifests(), ids=lambda path: path.name)
def test_a_package_has_its_version(package):
    own = package.name if package.name == "seedcore" else f"seedpuzzles.{package.name}"
    games = (game.module for game in folders.games().values() if game.package == package)
    versions = {importlib.import_module(name).__version__ for name in (own, *games)}
    assert versions == {folders.manifests()[package]["project"]["version"]}


def allowed(name, version, **machine):
    project = folders.manifests()[folders.ROOT / "packages" / "seedcore"]["project"]
    lines = map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["check"]])
    found = [r for r in lines if r.name == name and (not r.marker or r.marker.evaluate(machine))]
    return bool(found) and all(version in line.specifier for line in found)


def test_intel_macs_get_a_numba_with_a_wheel_and_linux_gets_time_zones():
    intel = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    assert allowed("numba", "0.62.1", **intel)
    assert not allowed("numba", "0.63.0", **intel)
    assert allowed("numba", "0.63.0", **intel | {"platform_machine": "arm64"})
    assert allowed("tzdata", "2026.1", sys_platform="linux")


def test_time_zones_need_none_from_the_system():
    code = "import seedcore; seedcore.today('Europe/Rome')"
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"PYTHONTZPATH": ""}, check=True)


@every_game
def test_a_move_does_not_copy_the_history(game):
    attempt = seedcore.Attempt(game.generate("A7K3Q"))
    move = attempt.state.legal_moves()[0]
    if "history" in (field.name for field in attempt.state.__attrs_attrs__):
        object.__setattr__(attempt.state, "history", (move,) * 100_000)
    before = attempt.state.history
    attempt.state.play(move)
    tracemalloc.start()
    attempt.play(move)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert attempt.state.history == (*before, move)
    assert peak < 100_000
