"""Runs inputs under a limit of processor time, and keeps one for each different finding."""

import hashlib
import signal
import traceback
from collections.abc import Callable
from pathlib import Path

SECONDS = 5.0
"""The processor time after which an input counts as a hang."""


class Hang(BaseException):
    """An input took too long. It is no ``Exception``, so that no reader can swallow it."""


def _interrupt(*_details: object) -> None:
    raise Hang


def watched(run: Callable[[bytes], bool], findings: Path) -> Callable[[bytes], None]:
    """``run``, made to go on after a finding, whose input and traceback go to a folder."""
    signal.signal(signal.SIGPROF, _interrupt)

    def one(data: bytes) -> None:
        try:
            try:
                signal.setitimer(signal.ITIMER_PROF, SECONDS)
                run(data)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A Rust panic is no Exception either.
            frames = traceback.extract_tb(error.__traceback__)
            places = [(frame.filename, frame.lineno) for frame in frames]
            key = hashlib.sha256(repr((places[:2], places[-2:])).encode()).hexdigest()[:8]
            path = findings / f"{type(error).__name__}-{key}"
            if not path.exists() or len(data) < path.stat().st_size:
                path.write_bytes(data)
                report = "".join(traceback.format_exception(error))
                path.with_suffix(".txt").write_text(report, "utf-8", "backslashreplace")

    return one
