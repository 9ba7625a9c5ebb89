"""Ending tidily when the command is told to stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


class _Stopped(KeyboardInterrupt):
    """Its argument is the signal."""


def _stop(number: int, _frame: object) -> NoReturn:
    raise _Stopped(number)


@contextmanager
def tidying_up() -> Iterator[None]:
    """Lets SIGTERM and SIGHUP unwind as Ctrl-C does, and then end the process as they would have.

    Without it, drafts of files would stay behind, and a bench's solvers would run on.
    """
    in_charge = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [n for n in numbers if in_charge and signal.getsignal(n) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, _stop)
    try:
        yield
    except _Stopped as stopped:
        signal.signal(stopped.args[0], signal.SIG_DFL)
        signal.raise_signal(stopped.args[0])
        raise
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
