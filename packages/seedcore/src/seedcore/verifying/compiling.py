"""What the independent checkers share: compiling, and running in slices. It needs numba."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache

from seedcore import batch
from seedcore.errors import BudgetExceeded

__all__ = ["compiled", "run_in_slices"]

F = TypeVar("F", bound=Callable[..., Any])


class _Dropped(event.Listener):  # type: ignore[misc]
    """A Ctrl-C that Python dropped, which is raised again between two passes of the compiler."""

    interrupt: BaseException | None = None

    def on_start(self, _event: object = None) -> None:
        if self.interrupt and threading.current_thread() is threading.main_thread():
            interrupt, self.interrupt = self.interrupt, None
            raise interrupt from None

    on_end = on_start


@contextmanager
def _keeping_ctrl_c() -> Iterator[None]:
    """LLVM calls back into Python, where an exception is only printed. A Ctrl-C that arrives while
    it emits code is raised just there, and would be lost or end as numba's ``RuntimeError``.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    dropped, usual = _Dropped(), sys.unraisablehook

    def hook(unraisable: "sys.UnraisableHookArgs") -> None:
        if isinstance(unraisable.exc_value, KeyboardInterrupt):
            dropped.interrupt = unraisable.exc_value
        else:
            usual(unraisable)

    sys.unraisablehook = hook
    try:
        with event.install_listener("numba:run_pass", dropped):
            yield
    finally:
        sys.unraisablehook = usual
        dropped.on_end()


class _Cache(FunctionCache):  # type: ignore[misc]
    """It only saves time, so neither a damaged file nor a full disk may stop a checker."""

    def load_overload(self, *arguments: object) -> Any:
        try:
            return super().load_overload(*arguments)
        except Exception:  # A cut pickle can raise nearly anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: object) -> None:
        with suppress(Exception):  # It reads the index first, which may still be damaged.
            super().save_overload(*arguments)


def compiled(function: F) -> F:
    """Compiles with numba, releases the GIL, and caches on disk where a folder is writable."""
    dispatcher = numba.njit(nogil=True)(function)
    if dispatcher is not function:  # It is, under NUMBA_DISABLE_JIT.
        with suppress(RuntimeError):  # numba found no folder for its cache.
            dispatcher._cache = _Cache(function)
        dispatcher.compile = _keeping_ctrl_c()(dispatcher.compile)
    return cast("F", dispatcher)


def run_in_slices(advance: Callable[[int], bool], budget: int, nodes: int = 10_000) -> None:
    """Calls ``advance(nodes)`` until it says that the search is over.

    Compiled code cannot see Ctrl-C, so a search keeps its state in arrays and returns often.
    """
    for spent in range(0, budget, nodes):
        if advance(min(nodes, budget - spent)):
            return
        batch.checkpoint()
    raise BudgetExceeded(f"the checker used its budget of {budget} nodes; raise the budget")
