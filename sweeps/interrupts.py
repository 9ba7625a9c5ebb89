"""Sends Ctrl-C to each verb of each game on a long input, and measures how soon the process ends.

Each call runs in a child. It fails if ``KeyboardInterrupt`` does not arrive, or if the child uses
over a second of processor time after the signal, or before it without a look at its signals.
Processor time is judged, as wall time depends on what else the machine does. It needs Linux.
"""

import argparse
import ctypes
import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import seedcore
from sweeps import game_names, publish
from sweeps._long_searches import calls, commands, hardest

LIMIT = 1.0
WATCHED = 0.6
"""The processor seconds for which a call is probed before Ctrl-C."""

_MEMORY = 4 * 2**30
_PR_SET_PDEATHSIG = 1
_ROOT = Path(__file__).parent.parent
# A child that has used this much processor time, or idled this long, since the signal is killed.
_GIVE_UP, _GIVE_UP_IDLE = 10, 120


class Result(NamedTuple):
    """How a child ended. The time after the signal is 0 if it ended before one."""

    ending: str
    """``interrupted``, ``killed``, ``failed``, ``returned`` or the name of a ``PuzzleError``."""
    processor: float = 0
    deaf: float = 0
    """The longest stretch before the signal in which none would have been seen."""

    @property
    def passes(self) -> bool:
        """Whether Ctrl-C was, or would have been, answered in time."""
        return self.ending not in ("killed", "failed") and max(self.processor, self.deaf) <= LIMIT


def _confine() -> None:
    """Runs in each child, whose search has no end: caps its memory and ties it to our life."""
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    if ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL):
        raise OSError("prctl failed")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.


@contextmanager
def _child(module: str, *arguments: str, **streams: Any) -> Iterator[psutil.Popen]:
    command = [sys.executable, "-m", module, *arguments]
    # OpenBLAS reserves address space for each core, which would count against the cap.
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with psutil.Popen(command, cwd=_ROOT, env=env, preexec_fn=_confine, **streams) as child:
        try:
            yield child
        finally:
            if child.poll() is None:
                child.kill()


def _used(child: psutil.Popen) -> float:
    return sum(child.cpu_times()[:2])


def _used_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _outlasts(child: psutil.Popen, seconds: float) -> bool:
    """Waits until the child has used so much more processor time. False if it ends first."""
    until, deadline = _used(child) + seconds, time.monotonic() + _GIVE_UP_IDLE
    while child.status() != psutil.STATUS_ZOMBIE:
        if _used(child) >= until or time.monotonic() > deadline:
            return True
        time.sleep(0.01)
    return False


def _interrupt(child: psutil.Popen, after: float) -> Result:
    """Signals the child once it has worked for a while, and waits for its end."""
    if not _outlasts(child, after):
        child.wait()
        return Result("returned")
    before = _used_by_children() + _used(child)
    child.send_signal(signal.SIGINT)
    if stuck := _outlasts(child, _GIVE_UP):
        child.kill()
    child.wait()
    ending = "killed" if stuck else "interrupted"
    return Result(ending, _used_by_children() - before)


def of_call(name: str, label: str, watched: float = WATCHED) -> Result:
    """Interrupts one of the game's long calls."""
    with tempfile.TemporaryFile("w+") as errors:
        streams = {"stdout": subprocess.PIPE, "stderr": errors, "text": True}
        with _child("sweeps._busy", name, label, str(watched), **streams) as child:
            child.stdout.readline()
            result = _interrupt(child, watched + 0.1)
            ending, deaf = child.stdout.read().split() or ("failed", "0")
        if result.ending == "killed":
            return result
        if ending == "failed":
            errors.seek(0)
            print(errors.read(), file=sys.stderr)
    return result._replace(ending=ending, deaf=float(deaf))


def of_command(arguments: list[str]) -> Result:
    """Interrupts the ``seedpuzzles`` command, which must end with the status 130."""
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with _child("seedpuzzles.cli", *arguments, **streams) as child:
        result = _interrupt(child, 1.0)
        stopped = result.ending == "killed" or child.returncode == 130
    return result if stopped else result._replace(ending="failed")


def of_game(name: str, folder: Path, only: list[str] | None, watched: float) -> dict[str, Result]:
    """The calls and commands of a game, by label."""
    results = {
        label: of_call(name, label, watched) for label in calls(name) if not only or label in only
    }
    file = folder / f"{name}.jsonl"
    file.write_text(f"{json.dumps(hardest(name).to_dict())}\n" * 1000, "utf-8")
    lines = commands(name, str(file))
    return results | {
        label: of_command(lines[label]) for label in lines if not only or label in only
    }


def _row(name: str, results: dict[str, Result]) -> str:
    stopped = [result for result in results.values() if result.ending == "interrupted"]
    _, *times = zip(*results.values(), strict=True)
    worst = " | ".join(f"{max(column):.2f} s" for column in times)
    return f"| {seedcore.game(name).facts.title} | {len(results)} | {len(stopped)} | {worst} |"


def main() -> None:
    """Prints a table of the worst delays, and then each failure."""
    parser = argparse.ArgumentParser(prog="python -m sweeps.interrupts", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--verbose", action="store_true", help="print every call")
    parser.add_argument("--only", action="append", metavar="CALL", help="as --verbose names it")
    parser.add_argument(
        "--watch", type=float, default=WATCHED, metavar="SECONDS", help="probe for this long"
    )
    parser.add_argument("--write", action="store_true", help="put the rows in docs/trust.md")
    options = parser.parse_args()
    names, failures = game_names(parser, options.games), []
    if options.write and options.only:
        parser.error("--write is for a run of all the calls")
    header = "| Game | Calls | Still running at Ctrl-C | Longest exit | Longest deaf stretch |"
    print(header, "|---" * 5 + "|", sep="\n", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        # An empty cache, so that the building of tables is among what is interrupted.
        os.environ["SEEDPUZZLES_CACHE"] = folder
        for name in names:
            results = of_game(name, Path(folder), options.only, options.watch)
            if not results:
                parser.error(f"{name} has no such call, only: {', '.join(calls(name))}")
            print(row := _row(name, results), flush=True)
            if options.write:
                publish(header, row)
            for label, result in results.items():
                if options.verbose:
                    print(f"  {label}: {result.ending}", *(f"{t:.2f}" for t in result[1:]))
                if not result.passes:
                    failures.append(f"FAILED: {name} {label}: {result}")
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
