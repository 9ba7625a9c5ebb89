"""The shipped bank against CP-SAT's proofs alone, and against a tenth of itself."""

import json
import statistics
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from seedcore import Random
from seedpuzzles.bank import Bank, check, read_plan
from seedpuzzles.bench import Comparison, Contender, Seconds, cpsat, run_command

PLAN = Path(__file__).parents[1] / "plans" / "daily-site.toml"
SAMPLE = 500

# Linux's ru_maxrss would start from the peak of the process that started this one.
_BUILD = """
import json, re, sys, time
from seedpuzzles.bank import build
build(json.load(sys.stdin), sys.argv[1])
print(time.process_time(), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


class Built(NamedTuple):
    """A bank, and what its one process spent from start to end."""

    path: Path
    size: int
    seconds: float
    megabytes: float


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def _plan(name: str) -> dict[str, Any]:
    plan = tomllib.loads(PLAN.read_text())
    for table in plan["puzzles"]:
        table["edition"] = 1
    if name != "whole":
        days, share = (51, 10) if name == "tenth" else (1, 1000)
        plan["days"]["last"] = plan["days"]["first"] + timedelta(days - 1)
        for group in plan["puzzles"]:
            group["pool"] = group.get("pool", 0) // share
    if name == "tenth":  # A tenth of 512 days is no whole number.
        plan["puzzles"][0]["pool"] += 1600 - read_plan(plan).size
    return plan


@cache
def _built(name: str) -> Built:
    if name != "warm-up":
        _built("warm-up")  # numba compiles the checkers once after an install, and keeps them.
    plan, path = _plan(name), Path(_folder().name, f"{name}.db")
    output = run_command([sys.executable, "-c", _BUILD, path], json.dumps(plan, default=str))
    seconds, kilobytes = map(float, output.split())
    if not (report := check(path)):
        sys.exit(f"the bank has faults: {report.faults[0]}")
    return Built(path, read_plan(plan).size, seconds, kilobytes / 1024)


@cache
def _proofs() -> list[float]:
    """CP-SAT's processor time for each puzzle of a random sample of the bank."""
    with Bank.open(_built("whole").path) as bank:
        entries = list(bank.entries())
    Random("sample").shuffle(entries)
    times = []
    for entry in entries[:SAMPLE]:
        count, seconds = cpsat.count(entry.puzzle, clock=time.process_time)
        if count != 1:
            sys.exit(f"CP-SAT counts {count} solutions of {entry.id}")
        times.append(seconds.value)
    return times


def comparisons() -> Iterator[Comparison]:
    """Generating, checking, grading and storing, against proving uniqueness."""
    size = read_plan(PLAN).size
    ours = Contender("ours", lambda: Seconds(_built("whole").seconds), size)
    peer = Contender("CP-SAT", lambda: Seconds(sum(_proofs())), SAMPLE)
    yield Comparison(f"build {size:,} puzzles", ours, peer, 1, rounds=1)


def figures() -> Iterator[str]:
    """How sure the estimate is, and how time and memory grow."""
    size, times = _built("whole").size, _proofs()
    total, error = size * statistics.mean(times), size * statistics.stdev(times) / SAMPLE**0.5
    yield f"CP-SAT on all {size:,}: {total:.0f} s, with a standard error of {error:.0f} s.\n"
    yield "| Puzzles | Processor time | A puzzle | Peak memory | File |\n|---|---|---|---|---|"
    for built in map(_built, ("one day", "tenth", "whole")):
        each = 1000 * built.seconds / built.size
        yield (
            f"| {built.size:,} | {built.seconds:.1f} s | {each:.2f} ms "
            f"| {built.megabytes:.0f} MB | {built.path.stat().st_size / 2**20:.1f} MB |"
        )
