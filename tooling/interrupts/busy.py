"""The child process: makes one long call, and says how it went.

``python -m tooling.interrupts.busy GAME LABEL SECONDS`` prints an empty line as the call starts,
and probes it with a timer's signals for so much processor time. When the call ends, it prints how,
and the most processor time for which a signal went unanswered.
"""

import signal
import sys
import time

from seedcore import PuzzleError
from tooling.interrupts.calls import calls


def main(name: str, label: str, watched: float) -> None:
    """Runs the call. ``KeyboardInterrupt`` goes on to end the process, as in a user's script."""
    call = calls(name)[label]()
    start = answered = time.process_time()
    deaf, ending = 0.0, "failed"

    def answer(*_: object) -> None:
        nonlocal answered, deaf
        now = time.process_time()
        deaf, answered = max(deaf, now - answered), now
        if now - start > watched:  # Nothing but Ctrl-C itself must wake the process from here on.
            signal.setitimer(signal.ITIMER_REAL, 0)

    signal.signal(signal.SIGALRM, answer)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    try:
        print(flush=True)
        call()
        ending = "returned"
    except PuzzleError as error:
        ending = type(error).__name__
    except KeyboardInterrupt:
        ending = "interrupted"
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if signal.setitimer(signal.ITIMER_REAL, 0)[1]:
            answer()
        print(ending, deaf, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], float(sys.argv[3]))
