"""Doing work in order: in this process, in several, or on a Dask cluster."""

import operator
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from itertools import islice
from typing import Any, NamedTuple, TypeAlias, TypeVar

from seedcore import Unsupported
from seedcore.arguments import whole_number
from seedcore.batch import MAX_WORKERS
from seedpuzzles.bank.cluster import Cluster
from seedpuzzles.bank.errors import BankError

T = TypeVar("T")
R = TypeVar("R")

Progress: TypeAlias = Callable[[int, int], object]
"""Told how many puzzles are done, and of how many."""

# Long enough to drown the cost of a hand-over, short enough that workers finish together. Chunk
# sizes follow the clock, which is harmless: no result depends on them.
_CHUNK_SECONDS = 0.1
_MOST_ON_WINDOWS = 61  # A larger pool is refused there.
_MAX_CHUNK = 32
# Each worker has several chunks waiting, so that it stays busy while the oldest proves slow, and
# few enough that memory does not grow with the plan.
_AHEAD = 8


def _each(work: Callable[[T], R], items: list[T]) -> tuple[list[R], float]:
    start = time.perf_counter()
    return [work(item) for item in items], time.perf_counter() - start


class Workers(NamedTuple):
    """Somewhere to run chunks of work."""

    submit: Callable[..., Any]
    wait: Callable[[Any], Any]
    size: Callable[[], int]
    max_chunk: int = _MAX_CHUNK

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[tuple[T, R]]:
        """Each item with its result, in order, whoever finishes first."""
        source, length = iter(items), 1
        running: deque[tuple[list[T], Any]] = deque()
        while True:
            room = max(1, _AHEAD * self.size())
            while len(running) < room and (chunk := list(islice(source, length))):
                running.append((chunk, self.submit(_each, work, chunk)))
            if not running:
                return
            chunk, future = running.popleft()
            results, seconds = self.wait(future)
            fitting = int(len(chunk) * _CHUNK_SECONDS / max(seconds, 1e-9))
            length = max(1, min(fitting, 2 * len(chunk), self.max_chunk))
            yield from zip(chunk, results, strict=True)


def start(workers: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    """The workers of a build or a check."""
    workers = whole_number("workers", workers, 1, MAX_WORKERS)
    if scheduler is not None:
        if workers > 1:
            raise Unsupported("give workers or a scheduler, not both: a cluster has its own")
        return _on_cluster(scheduler)
    if workers > 1:
        return _processes(workers)
    return nullcontext(Workers(operator.call, tuple, lambda: 0, max_chunk=1))


@contextmanager
def _on_cluster(address: str) -> Iterator[Workers]:
    with closing(Cluster(address)) as cluster:
        yield Workers(cluster.submit, cluster.wait, cluster.threads)


def _follow(lifeline: Any) -> None:
    """Ends a worker when its parent lets go of the pipe, which even SIGKILL makes it do."""

    def watch() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    """Not threads: reading, hashing and setting up a checker are Python, and hold the GIL."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    with theirs, ours, ProcessPoolExecutor(count, context, _follow, (theirs,)) as pool:
        try:
            yield Workers(pool.submit, Future.result, lambda: count)
        except BaseException as error:
            ours.close()
            if isinstance(error, BrokenExecutor):
                raise BankError(
                    "a worker process died; run again to resume. A script that uses workers "
                    "must start its work under `if __name__ == '__main__':`"
                ) from None
            raise
