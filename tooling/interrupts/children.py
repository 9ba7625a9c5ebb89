"""Runs long calls in child processes, and times their ends. It needs Linux."""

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
from typing import Any, NamedTuple

import psutil

from tooling.folders import ROOT

LIMIT = 1.0
WATCHED = 0.6
"""The processor seconds for which a call is probed before Ctrl-C."""
TIMED_LIMIT = 0.75
"""By when a call with ``seconds=0.5`` must have ended."""

_MEMORY = 4 * 2**30
_PR_SET_PDEATHSIG = 1
# A child that has used this much processor time, or idled this long, since the signal is killed.
_GIVE_UP, _GIVE_UP_IDLE = 10, 120
# So is one that ends no timed call in this much, which leaves room to compile a checker.
_GIVE_UP_TIMED = 30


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


class Timed(NamedTuple):
    """How a call with ``seconds`` ended."""

    label: str
    ending: str
    """``ran out``, ``killed``, ``failed``, ``returned`` or the name of a ``PuzzleError``."""
    took: float = 0

    @property
    def passes(self) -> bool:
        """Whether it ended in time."""
        return self.ending not in ("killed", "failed") and self.took <= TIMED_LIMIT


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
    with psutil.Popen(command, cwd=ROOT, env=env, preexec_fn=_confine, **streams) as child:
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
        with _child("tooling.interrupts.busy", name, label, str(watched), **streams) as child:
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


def of_timed(name: str, processor: bool) -> list[Timed]:
    """Every verb of a game with ``seconds``, by the wall clock or in processor time."""
    clock = "process_time" if processor else "monotonic"
    with tempfile.TemporaryFile("w+") as lines:
        with _child("tooling.interrupts.timed", name, clock, stdout=lines) as child:
            written = -1
            while stuck := _outlasts(child, _GIVE_UP_TIMED):
                if written == (written := os.fstat(lines.fileno()).st_size):
                    break
            ending = "killed" if stuck else child.wait() and "failed"
        lines.seek(0)
        results = [Timed(*json.loads(line)) for line in lines]
    last = results[-1].label if results else "the start"
    return [*results, Timed(f"the call after {last}", ending)] if ending else results
