"""The process in which a Python solver runs. It trades lines of JSON with ``callables``."""

import base64
import importlib
import importlib.util
import json
import math
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

import seedcore
from seedcore import BudgetExceeded, MultipleSolutions, NoSolution, Puzzle, Solution, State
from seedcore.grid import GridPuzzle
from seedpuzzles.bench.timing import Seconds


def _named(reference: str) -> Any:
    """What ``module:function`` or ``file.py:function`` stands for."""
    place, _, name = reference.rpartition(":")
    if not place or not name:
        raise ValueError("write it as module:function or file.py:function")
    if not place.endswith(".py"):
        sys.path.insert(0, os.getcwd())
        return attrgetter(name)(importlib.import_module(place))
    path = Path(place).resolve()
    sys.path.insert(0, str(path.parent))
    spec: Any = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    return attrgetter(name)(module)


def _load(setup: dict[str, Any]) -> Any:
    sys.path[:] = setup["path"]
    seedcore.game(setup["game"])
    if "reference" in setup:
        solver = _named(setup["reference"])
    else:
        solver = pickle.loads(base64.b64decode(setup["pickle"]))
    if not callable(solver):
        raise TypeError(f"a value of type {type(solver).__name__} cannot be called")
    return solver


def _plain(value: Any) -> object:
    """What JSON lacks, in a form that ``check`` reads."""
    if isinstance(value, State):
        return value.history
    if isinstance(value, Solution):
        return value.to_dict()
    if isinstance(value, GridPuzzle):
        return seedcore.Attempt(value).state.to_numpy()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"no answer has the type {type(value).__name__}")


def _cause(error: BaseException) -> str:
    return traceback.format_exception_only(error)[-1].strip()


def _call(solver: Callable[[Puzzle], object], puzzle: Puzzle) -> str:
    """A line with the kind of reply, its value, its seconds, and those that the solver gave."""
    kind, value, own, failure = "answer", None, None, None
    start = time.perf_counter()
    try:
        value = solver(puzzle)
        if isinstance(value, Iterator):  # Its work is still to do.
            value = list(value)
    except BaseException as error:
        failure = error
    seconds = time.perf_counter() - start
    if isinstance(failure, NoSolution | MultipleSolutions):
        kind = "none" if isinstance(failure, NoSolution) else "several"
    elif isinstance(failure, BudgetExceeded):
        kind, value = "timeout", str(failure)
    elif failure is not None:
        frame = traceback.extract_tb(failure.__traceback__)[-1]
        kind, value = "crash", f"{_cause(failure)} (in {frame.name}, line {frame.lineno})"
    try:
        if isinstance(value, tuple) and len(value) == 2 and isinstance(value[1], Seconds):
            value, own = value[0], float(value[1].value)
            if not 0 <= own < math.inf:
                raise ValueError(f"{own} is no time")
        return json.dumps([kind, value, seconds, own], default=_plain)
    except Exception as error:
        return json.dumps(["unreadable", str(error), seconds, None])


def _follow(parent: int) -> None:
    """A parent that was killed outright cannot stop a solver that hangs."""
    while os.getppid() == parent:
        time.sleep(1)
    os.killpg(os.getpid(), signal.SIGKILL)


def main() -> None:
    """Loads a solver, then answers a line for each line that comes."""
    threading.Thread(target=_follow, args=[os.getppid()], daemon=True).start()
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    # The solver's own reading and printing must stay out of the exchange.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        solver = _load(json.loads(requests.readline()))
    except BaseException as error:
        print(json.dumps(_cause(error)), file=replies, flush=True)
        return
    print("null", file=replies, flush=True)
    for line in requests:
        print(_call(solver, seedcore.from_dict(json.loads(line))), file=replies, flush=True)


if __name__ == "__main__":
    main()
