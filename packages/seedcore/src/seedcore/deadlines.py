"""Limits on time. A search meets them at ``batch.checkpoint``, which the engines call too."""

import math
import time
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from numbers import Real

from seedcore.errors import BudgetExceeded, Unsupported, quoted

__all__ = ["Deadline", "check_seconds", "current", "time_limit"]

clock = time.monotonic

_innermost: ContextVar["Deadline | None"] = ContextVar("deadline", default=None)
current = _innermost.get
"""The deadline of this thread or task, if any. An engine calls this as each search starts."""

_NO_LIMIT = nullcontext()


class _TimeUp(BaseException):
    """Unwinds a search as far as the block whose time has run out.

    It is no ``BudgetExceeded`` until then, because some searches catch that and settle for a
    lesser answer, which would then depend on the clock.
    """


class Deadline:
    """The end of one block's time, within those of the blocks around it."""

    __slots__ = ("_end", "_outer", "_passed", "_seconds", "_token")

    def __init__(self, seconds: float) -> None:
        self._seconds, self._end = seconds, -math.inf

    def __enter__(self) -> None:
        if self._end != -math.inf:
            raise Unsupported("a time limit serves one block; call time_limit again")
        self._outer, self._end, self._passed = current(), clock() + self._seconds, False
        self._token = _innermost.set(self)

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        _innermost.reset(self._token)
        self._end = math.inf  # A task that was started in the block may outlive it.
        # Even a search that catches everything gives no result once it has been told to stop.
        if self._passed and not isinstance(error, KeyboardInterrupt | SystemExit):
            cause = f"the time ran out after {self._seconds:g} s without an answer"
            raise BudgetExceeded(f"{cause}; allow more seconds", self._seconds) from None

    def left(self) -> float:
        """The seconds until this block, or one around it, must stop."""
        left = max(0.0, self._end - clock())
        return min(left, self._outer.left()) if self._outer else left

    def check(self) -> None:
        """Stops the outermost block whose time has run out, if there is one."""
        if self._outer:
            self._outer.check()
        if clock() >= self._end:
            self._passed = True
            raise _TimeUp


def check_seconds(seconds: object) -> float:
    """``seconds`` as a float. 0 is refused, as some mean "at once" by it and others "never"."""
    if isinstance(seconds, float | int | Real) and not isinstance(seconds, bool):
        try:
            if (number := float(seconds)) > 0:
                return number
        except OverflowError:
            pass
    raise Unsupported(f"seconds must be a number above 0, not {quoted(seconds)}")


def time_limit(seconds: float | None) -> AbstractContextManager[None]:
    """One limit for all the searches in a ``with`` block, which then raises ``BudgetExceeded``.

    It reaches calls that have no ``seconds`` of their own, such as ``parse`` of an id. None sets
    no limit.
    """
    return _NO_LIMIT if seconds is None else Deadline(check_seconds(seconds))
