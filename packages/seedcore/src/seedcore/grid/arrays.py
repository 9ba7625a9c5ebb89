"""Counting and solving numpy arrays of puzzles. Imported only once a caller passes one."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

import numpy as np

from seedcore import batch
from seedcore.errors import PuzzleError
from seedcore.grid.engine import Block, Engine


def collect(
    engine: Engine,
    pack: Callable[[Any], Block | None],
    verb: str,
    work: partial[Sequence[Any]],
    array: Any,
    seconds: float | None,
    workers: int,
    errors: batch.Errors,
) -> Any:
    """Counts or solutions along the first axis: an array, or a list if errors are returned.

    What ``pack`` can pack goes to the engine in blocks. The rest, and every item that failed there,
    goes through ``work``, which reads it properly and so can say what is wrong with it.
    """
    batch.check_errors(errors)
    budget = work.keywords["budget"]
    results = np.empty(len(array), np.int64) if verb == "count" else np.empty(array.shape, np.int8)

    def run(indices: list[int]) -> list[tuple[int, PuzzleError]]:
        part = slice(indices[0], indices[-1] + 1)
        if (block := pack(array[part])) is not None:
            if verb == "count":
                data, failed = engine.count_block(block, work.keywords["limit"], budget)
            else:
                data, failed = engine.solve_block(block, budget)
            results[part] = np.frombuffer(data, results.dtype).reshape(results[part].shape)
            indices = [indices[offset] for offset in failed]
        failures = []
        outcomes = work([array[index] for index in indices]) if indices else []
        for index, outcome in zip(indices, outcomes, strict=True):
            if isinstance(outcome, PuzzleError):
                failures.append((index, outcome))
            elif verb == "count":
                results[index] = outcome
            else:
                results[index] = outcome.to_numpy().reshape(array.shape[1:])
        return failures

    failures: dict[int, PuzzleError] = {}
    timed: Any = batch.each_within(seconds, run, lambda index, error: (index, error))
    with closing(batch.chunks(timed, range(len(array)), workers)) as chunks:
        for chunk in chunks:
            if chunk and errors == "raise":
                raise chunk[0][1].at(f"item {chunk[0][0]}")
            failures.update(chunk)
    if errors == "raise":
        return results
    items = results.tolist() if verb == "count" else results
    return [failures.get(index, item) for index, item in enumerate(items)]
