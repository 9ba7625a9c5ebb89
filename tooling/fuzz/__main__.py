"""Fuzzes the readers with atheris, one target at a time, and prints a table. Needs Linux."""

import argparse
import io
import os
import re
import resource
import shutil
import sys
import warnings
from contextlib import redirect_stderr
from fnmatch import fnmatch
from pathlib import Path
from random import Random
from typing import NoReturn

import atheris

from tooling.fuzz import watch

_MEMORY = 512 * 2**20
"""How much an input may allocate."""
_LONGEST = 16_384
_ROW = "{:<22}{:>12}{:>12}{:>8}{:>10}"


def _instrument() -> None:
    """Imports our packages with counters on their branches. Nothing may import them sooner."""
    ours = atheris.instrument_imports(include=["seedcore", "seedpuzzles"])
    with redirect_stderr(io.StringIO()), ours:  # It would name every module.
        import seedcore
        import tooling.fuzz.targets  # noqa: F401

        for name in seedcore.games():
            seedcore.game(name)


def _mutate(data: bytes, longest: int, seed: int) -> bytes:
    from tooling.fuzz import mutations

    random = Random(seed)
    changed: bytes = (
        mutations.mutate(data, random) if random.randrange(3) else atheris.Mutate(data, longest)
    )
    return changed[:longest]


def _fuzz(name: str, folder: Path, seconds: int) -> NoReturn:
    """The child's part. libFuzzer ends the process, and itself keeps an input that kills it."""
    from tooling.fuzz.targets import TARGETS

    os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), sys.stderr.fileno())
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + _MEMORY, mapped + _MEMORY))
    warnings.simplefilter("error")
    options = {
        "max_total_time": seconds,
        "max_len": _LONGEST,
        "timeout": 60,
        "rss_limit_mb": 0,
        "artifact_prefix": f"{folder / 'findings'}/",
    }
    flags = [f"-{option}={value}" for option, value in options.items()]
    one = watch.watched(TARGETS[name].run, folder / "findings")
    atheris.Setup([name, str(folder / "corpus"), *flags], one, custom_mutator=_mutate)
    atheris.Fuzz()
    os._exit(1)


def _run(name: str, folder: Path, seconds: int) -> tuple[int, int, int, int]:
    """A target's executions, its edges at the start and at the end, and its findings."""
    from tooling.fuzz.targets import seeds_of

    corpus, findings = folder / "corpus", folder / "findings"
    for path in (corpus, findings):
        path.mkdir(parents=True, exist_ok=True)
    # Earlier findings are tried again first, so one that is not fixed comes back.
    for path in findings.iterdir():
        if not path.suffix:
            shutil.copy(path, corpus)
        path.unlink()
    for number, seed in enumerate(seeds_of(name)):
        (corpus / f"seed-{number}").write_bytes(seed)
    if not (child := os.fork()):
        _fuzz(name, folder, seconds)
    died = os.waitpid(child, 0)[1] != 0
    log = (folder / "log").read_text(errors="replace")
    counts = re.findall(r"^#(\d+)\s+(?:INITED|NEW|REDUCE|DONE)\s+cov: (\d+)", log, re.M) or [(0, 0)]
    found = sum(not path.suffix for path in findings.iterdir())
    return int(counts[-1][0]), int(counts[0][1]), int(counts[-1][1]), max(found, died)


def main() -> None:
    """Runs the targets that the command line names."""
    parser = argparse.ArgumentParser(prog="nox -s fuzz --", description=__doc__)
    parser.add_argument(
        "targets", nargs="*", help="such as sudoku, answers or kakuro.files; all by default"
    )
    parser.add_argument("--seconds", type=int, default=8, help="for each target (8)")
    parser.add_argument(
        "--folder", type=Path, default=Path(".fuzz"), help="for corpora and findings"
    )
    options = parser.parse_args()
    if options.seconds < 1:
        parser.error("--seconds is at least 1")
    _instrument()
    from tooling.fuzz.targets import TARGETS

    names = []
    for word in options.targets or ["*"]:
        named = [name for name in TARGETS if fnmatch(name, word) or word in name.split(".")]
        names += named or parser.error(f"no target is {word!r}; they are {', '.join(TARGETS)}")
    print(_ROW.format("Target", "Executions", "Edges first", "Last", "Findings"), flush=True)
    executions = findings = 0
    for name in dict.fromkeys(names):
        runs, first, last, found = _run(name, options.folder / name, options.seconds)
        print(_ROW.format(name, f"{runs:,}", first, last, found), flush=True)
        executions, findings = executions + runs, findings + found
    print(_ROW.format("All", f"{executions:,}", "", "", findings))
    if findings:
        sys.exit(f"Inputs and tracebacks are in {options.folder}/*/findings, beside each log.")


if __name__ == "__main__":
    main()
