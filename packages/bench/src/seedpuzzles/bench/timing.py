"""Running a comparison."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import field, frozen, validators


@frozen
class Seconds:
    """What a contender returns if it times itself, to leave out its start-up or its reading."""

    value: float


@frozen
class Contender:
    """A program, and a call that makes it do ``items`` pieces of work."""

    name: str
    run: Callable[[], object]
    items: int = field(default=1, validator=validators.gt(0))


@frozen
class Comparison:
    """Two contenders at one task."""

    task: str
    ours: Contender
    peer: Contender
    target: float | None = None
    """The ratio aimed for."""
    cores: int = 1
    """How many cores both are held to, with the processes that they start."""
    rounds: int = field(default=5, validator=validators.gt(0))


@frozen
class Result:
    """The seconds an item that each contender took, round by round."""

    comparison: Comparison
    ours: tuple[float, ...]
    peer: tuple[float, ...]

    @property
    def ratios(self) -> list[float]:
        """How many times faster we were in each round."""
        return [peer / ours for ours, peer in zip(self.ours, self.peer, strict=True)]

    @property
    def ratio(self) -> float:
        """The median of the rounds' ratios."""
        return statistics.median(self.ratios)

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON data."""
        comparison = self.comparison
        return {
            "task": comparison.task,
            "ours": {"name": comparison.ours.name, "seconds": list(self.ours)},
            "peer": {"name": comparison.peer.name, "seconds": list(self.peer)},
            "ratio": self.ratio,
            "target": comparison.target,
        }


@contextmanager
def _held_to(cores: int) -> Iterator[None]:
    """Only Linux can pin a process; elsewhere the contenders must keep to their thread counts."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-cores:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def compare(comparison: Comparison, clock: Callable[[], float] = time.perf_counter) -> Result:
    """Times both contenders in each round, swapping who goes first, so that noise hits both."""
    contenders = (comparison.ours, comparison.peer)
    seconds: tuple[list[float], list[float]] = ([], [])
    with _held_to(comparison.cores):
        for round_number in range(comparison.rounds):
            for side in (round_number % 2, 1 - round_number % 2):
                start = clock()
                outcome = contenders[side].run()
                elapsed = outcome.value if isinstance(outcome, Seconds) else clock() - start
                seconds[side].append(elapsed / contenders[side].items)
                del outcome  # Or freeing it would count against the next contender.
    return Result(comparison, tuple(seconds[0]), tuple(seconds[1]))


def run_command(command: Sequence[object], stdin: str = "", lines: int | None = None) -> str:
    """An outside command's output. It must succeed, and print ``lines`` lines if that is given."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=stdin, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"{words[0]} ended with status {done.returncode}: {done.stderr.strip()}")
    if lines is not None and (printed := len(done.stdout.splitlines())) != lines:
        raise RuntimeError(f"{words[0]} printed {printed} lines, not {lines}")
    return done.stdout
