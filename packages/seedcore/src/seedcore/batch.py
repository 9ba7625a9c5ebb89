"""Running many items in order, in chunks, on threads. Engines release the GIL for a chunk."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from contextvars import Context, copy_context
from itertools import islice
from operator import length_hint
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

from seedcore import deadlines
from seedcore.arguments import whole_number
from seedcore.errors import BudgetExceeded, PuzzleError, Unsupported, quoted

if TYPE_CHECKING:
    from concurrent.futures import Future

__all__ = [
    "Errors",
    "aside",
    "attempt",
    "check_errors",
    "checkpoint",
    "chunks",
    "collect",
    "each_within",
    "value_of",
]

T = TypeVar("T")
R = TypeVar("R")

Errors: TypeAlias = Literal["raise", "return"]

MAX_WORKERS = 1024
# Long enough to drown the cost of a hand-over, short enough that threads finish together. Chunk
# sizes follow the clock, which is harmless: no result depends on them.
_CHUNK_SECONDS = 0.01
_MAX_CHUNK = 4096
# Chunks in flight for each worker. The others work on while the oldest proves to be a slow one.
_AHEAD = 16
# How long a chunk may run as a whole, when each of its items has a limit on time.
_TRIAL_SECONDS = 5 * _CHUNK_SECONDS
# How long a thread waits for another between two checkpoints.
_WAIT_SECONDS = 0.05

_thread = threading.local()


class _Abandoned(Exception):
    """Unwinds a worker whose results nobody waits for."""


def checkpoint() -> None:
    """Stops a search whose time has run out, or whose batch was interrupted.

    Every long search calls this at least each few milliseconds.
    """
    if deadline := deadlines.current():
        deadline.check()
    abandoned = getattr(_thread, "abandoned", None)
    if abandoned is not None and abandoned.is_set():
        raise _Abandoned


def attempt(work: Callable[[T], R], item: T) -> R | PuzzleError:
    """The result of ``work(item)``, or the error that it raised."""
    try:
        return work(item)
    except PuzzleError as error:
        return error


def value_of(outcome: R | PuzzleError) -> R:
    """The result, or raises the error that stands in its place."""
    if isinstance(outcome, PuzzleError):
        raise outcome
    return outcome


def check_errors(errors: Errors) -> None:
    """Refuses an ``errors`` argument that is neither choice."""
    if errors not in ("raise", "return"):
        raise Unsupported(f"errors must be 'raise' or 'return', not {quoted(errors)}")


def each_within(
    seconds: float | None,
    work: Callable[[list[T]], Sequence[R]],
    late: Callable[[T, BudgetExceeded], R] | None = None,
) -> Callable[[list[T]], Sequence[R | PuzzleError]]:
    """``work``, with so many seconds for each item. One that takes longer gives its error.

    Most chunks end in less than the time of one item, so each is first tried whole, at full speed.
    """
    if seconds is None:
        return work
    limit = deadlines.check_seconds(seconds)

    def run(items: list[T]) -> Sequence[R | PuzzleError]:
        if len(items) != 1:
            with suppress(BudgetExceeded), deadlines.Deadline(min(limit, _TRIAL_SECONDS)):
                return work(items)
        results: list[R | PuzzleError] = []
        for item in items:
            try:
                with deadlines.Deadline(limit):
                    found = work([item])
                results += found
            except BudgetExceeded as error:
                results.append(late(item, error) if late else error)
        return results

    return run


def aside(work: Callable[[], R], *, finish: bool = False) -> R:
    """Does work that a process needs only once, such as compiling, without passing a deadline.

    Were such work cut short, every later call would start it again. So under a deadline another
    thread does it, and goes on to its next checkpoint, or with ``finish`` to its end.
    """
    if not (deadline := deadlines.current()):
        return work()
    from concurrent.futures import Future, wait

    outcome: Future[R] = Future()
    abandoned = threading.Event()

    def run() -> None:
        _thread.abandoned = None if finish else abandoned
        try:
            outcome.set_result(Context().run(work))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="seedcore").start()
    try:
        while not wait([outcome], min(deadline.left(), _WAIT_SECONDS)).done:
            checkpoint()
        return outcome.result()
    finally:
        abandoned.set()


def chunks(
    work: Callable[[list[T]], Sequence[R]], items: Iterable[T], workers: int = 1
) -> Generator[Sequence[R], None, None]:
    """Applies ``work`` to runs of items, lazily and in order, holding few of them at a time."""
    workers = whole_number("workers", workers, 1, MAX_WORKERS)
    source = iter(items)
    size = 1

    def timed(chunk: list[T]) -> Sequence[R]:
        nonlocal size
        start = time.perf_counter()
        results = work(chunk)
        fitting = len(chunk) * _CHUNK_SECONDS / max(time.perf_counter() - start, 1e-9)
        size = max(1, min(int(fitting), 2 * len(chunk), _MAX_CHUNK))
        return results

    def share() -> list[T]:
        # Towards a known end the chunks shrink, so that no worker is left alone with a long one.
        left = length_hint(source)
        fair = 1 + max(left // (4 * workers), size // 32) if left else size
        return list(islice(source, min(size, fair)))

    if workers == 1:
        return (timed(piece) for piece in iter(lambda: list(islice(source, size)), []))
    return _threaded(timed, iter(share, []), workers)


def _threaded(
    work: Callable[[T], R], pieces: Iterable[T], workers: int
) -> Generator[R, None, None]:
    from concurrent.futures import ThreadPoolExecutor

    abandoned = threading.Event()
    pool = ThreadPoolExecutor(workers, "seedcore", setattr, (_thread, "abandoned", abandoned))
    running: deque[Future[R]] = deque()
    # Few chunks wait for a worker, so that each is sized by how long the latest items took.
    room = threading.Semaphore(2 * workers - 1)
    try:
        for piece in pieces:
            running.append(pool.submit(copy_context().run, work, piece))  # With any deadline.
            running[-1].add_done_callback(lambda _: room.release())
            # A caller slower than the workers gets results before more is read, so few pile up.
            while len(running) >= (2 if running[0].done() else _AHEAD) * workers:
                yield running.popleft().result()
            room.acquire()
        while running:
            yield running.popleft().result()
    finally:
        abandoned.set()
        pool.shutdown(wait=False, cancel_futures=True)


def collect(
    work: Callable[[list[T]], Sequence[R | PuzzleError]],
    items: Iterable[T],
    workers: int,
    errors: Errors,
) -> list[R | PuzzleError]:
    """All results in order. With ``errors="raise"`` the first error is raised, with its index."""
    check_errors(errors)
    results: list[R | PuzzleError] = []
    stream = chunks(work, items, workers)
    try:
        for chunk in stream:
            # Looking at the distinct types is several times faster than looking at each result.
            if errors == "raise" and any(issubclass(t, PuzzleError) for t in set(map(type, chunk))):
                for index, result in enumerate(chunk, len(results)):
                    if isinstance(result, PuzzleError):
                        raise result.at(f"item {index}")
            results += chunk
    finally:
        stream.close()
    return results
