"""Checks that ids give the same puzzles with SIMD off, with other hashes and on other Pythons.

Each setting is a child process that makes every golden puzzle, and some more, with its grade and
first hint. The engines are abi3 and attrs is pure Python, so every Python runs this one's install.
"""

import argparse
import hashlib
import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import attrs

import seedcore
from tooling.folders import ROOT, games

MORE_SEEDS = 10
"""For each level of each edition's default variant."""

_OLDEST = 3, 11
_WHO = (
    "import sys, sysconfig; "
    "print(sys.implementation.name, sysconfig.get_config_var('Py_GIL_DISABLED') or 0, sys.version)"
)


class Setting(NamedTuple):
    """A way to run the child, and the fact in its report that shows that it took effect."""

    title: str
    python: str = sys.executable
    hash_seed: str = "0"
    simd: str = "on"
    proof: str = "python"


def golden_rows() -> dict[str, dict[str, Any]]:
    """The rows of every golden file, by id."""
    files = sorted(ROOT.glob("packages/*/tests/golden*.jsonl"))
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    return {row["id"]: row for row in rows}


def more_ids(name: str) -> list[str]:
    """Ids that no golden file has."""
    game, ids = seedcore.game(name), []
    for edition in game.editions:
        variant, levels = next(iter(game.variants_of(edition).items()))
        for level, code in product(levels, map(seedcore.to_code, range(MORE_SEEDS))):
            ids.append(str(seedcore.PuzzleId(name, variant, level, edition, code)))
    return ids


def _instructions() -> str:
    """What the engines in use have chosen, of those that choose instructions at run time."""
    engines = [module for name, module in sys.modules.items() if name.endswith("._engine")]
    chosen = {one.instruction_set() for one in engines if hasattr(one, "instruction_set")}
    return ", ".join(sorted(chosen))


def report(ids: list[str]) -> dict[str, Any]:
    """What the child prints: the facts of its setting, and a row for each id."""
    rows = {}
    for name in ids:
        puzzle = seedcore.replay(name)
        game = seedcore.game(puzzle.game)
        rows[name] = {
            "board": puzzle.board(),
            "key": puzzle.canonical_key(),
            "grade": game.grade(puzzle).to_dict(steps=False),
            "hint": game.hint(puzzle).to_dict(),
        }
    facts = {"python": platform.python_version(), "instructions": _instructions()}
    return facts | {"hash": f"{hash('seed') % 2**16:04x}", "rows": rows}


def pythons() -> dict[str, str]:
    """By version, each CPython on the PATH or in pyenv that can load an abi3 engine."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    folders = [*map(Path, os.get_exec_path()), *sorted(pyenv.glob("versions/*/bin"))]
    found: dict[str, str] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("python3.*"))):
        named = re.fullmatch(r"python3\.(\d+)", path.name)
        if named and (3, int(named[1])) >= _OLDEST and path.parent != pyenv / "shims":
            said = subprocess.run([path, "-c", _WHO], capture_output=True, text=True, check=False)
            match said.stdout.split():
                case ["cpython", "0", version, *_]:
                    found.setdefault(version, str(path))
                case _:
                    print(f"left out: {path} is no CPython with a GIL that runs", file=sys.stderr)
    return found


def settings() -> list[Setting]:
    """The first is the one that the others are compared with."""
    others = {v: path for v, path in pythons().items() if v != platform.python_version()}
    return [
        Setting("The default"),
        Setting("`SEEDPUZZLES_SIMD=off`", simd="off", proof="instructions"),
        Setting("`PYTHONHASHSEED=1`", hash_seed="1", proof="hash"),
        *(Setting("Another Python", others[version]) for version in sorted(others)),
    ]


def run(setting: Setting, ids: list[str]) -> Any:
    """The report of a child."""
    paths = [ROOT, *ROOT.glob("packages/*/src"), sysconfig.get_path("purelib")]
    paths.append(Path(attrs.__file__).parents[1])  # A layered environment keeps it elsewhere.
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, paths)),
        "PYTHONHASHSEED": setting.hash_seed,
        "SEEDPUZZLES_SIMD": setting.simd,
    }
    command = [setting.python, "-S", "-m", "tooling.portability", "--child"]
    text = "\n".join(ids)
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, env=env)
    if done.returncode:
        sys.exit(f"FAILED: {setting}: the child ended with the status {done.returncode}")
    return json.loads(done.stdout)


def faults(setting: Setting, found: Any, first: Any, golden: dict[str, Any]) -> list[str]:
    """Where a report differs from the golden files or from the first, or proves nothing."""
    wrong = []
    for name, row in found["rows"].items():
        if row != first["rows"][name]:
            wrong.append(f"{name} differs from the first run")
        elif (stored := golden.get(name)) and not (
            (row["board"], row["grade"]) == (stored["board"], stored["grade"])
            and stored["hint"].items() <= row["hint"].items()
        ):
            wrong.append(f"{name} differs from its golden row")
    if found is not first and found[setting.proof] == first[setting.proof]:
        wrong.append(f"it changed nothing: {setting.proof} is {first[setting.proof]} in both runs")
    return [f"FAILED: {setting.title}, on {found['python']}: {fault}" for fault in wrong]


def main() -> None:
    """Prints a row for each setting, and then each difference."""
    parser = argparse.ArgumentParser(prog="python -m tooling.portability", description=__doc__)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    if parser.parse_args().child:
        json.dump(report(sys.stdin.read().split()), sys.stdout)
        return
    golden, first, failures = golden_rows(), None, []
    more = [one for name in games() for one in more_ids(name)]
    print(f"{len(golden):,} golden puzzles and {len(more):,} more\n")
    print("| Setting | Python | Instructions | A string's hash | Digest | Faults |")
    print("|---" * 6 + "|", flush=True)
    for setting in settings():
        if setting.simd == "off" and first and first["instructions"] == "portable":
            print(
                f"left out: {setting.title}, as this processor has no other path", file=sys.stderr
            )
            continue
        found = run(setting, [*golden, *more])
        first = first or found
        failures += (wrong := faults(setting, found, first, golden))
        digest = hashlib.sha256(json.dumps(found["rows"]).encode()).hexdigest()[:8]
        facts = found["python"], found["instructions"], found["hash"], digest, str(len(wrong))
        print(f"| {setting.title} | {' | '.join(facts)} |", flush=True)
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
