"""The check command, which pairs puzzles with answers."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import chain, groupby, islice, repeat, zip_longest
from typing import Any

import seedcore
from seedcore import PuzzleError, batch, reading
from seedcore.game import AnyGame
from seedcore.reading import Line, Record
from seedpuzzles.cli.inputs import Inputs, Item, open_input
from seedpuzzles.cli.output import Output, UsageError
from seedpuzzles.cli.solving import record

# How many lines are tried to learn whether a file has an answer a line.
_SAMPLE = 5


def check(options: Namespace) -> bool:
    """Check answers by the rules."""
    game = seedcore.game(options.game)
    if options.puzzles == options.answers == "-":
        raise UsageError("the puzzles and the answers cannot both come from standard input")
    items = iter(Inputs(game, [options.puzzles], options))
    with Output(options, inputs=[options.puzzles, options.answers or ""]) as output:
        if options.answers is None:
            for item, answer in zip(items, repeat(Record(0, []))):
                _judge(game, item, "", answer, output)
            return output.succeeded
        source, opened = open_input(options.answers)
        with opened as file:
            first = list(islice(items, _SAMPLE))
            answers = _answers(game, first, reading.lines(file))
            for puzzle, reply in zip_longest(chain(first, items), answers):
                if puzzle is None:
                    output.fail(f"{source}: line {reply.line}: no puzzle is left for this answer")
                else:
                    _judge(game, puzzle, source, reply, output)
    return output.succeeded


def _judge(game: AnyGame, item: Item, source: str, answer: Record | None, output: Output) -> None:
    if isinstance(item.puzzle, PuzzleError):
        output.fail(item.complaint(item.puzzle))
        return
    if answer is None:
        output.fail(item.complaint(PuzzleError("no answer is left for this puzzle")))
        return
    verdict = batch.attempt(
        lambda value: game.check(item.puzzle, batch.value_of(value)), answer.value
    )
    if isinstance(verdict, PuzzleError):
        output.fail(f"{source}: line {answer.line}: {verdict}")
        return
    output.succeeded &= verdict.solved
    if output.format == "json":
        output.write(record(item, verdict.to_dict()))
    elif output.format == "line":
        output.write("solved" if verdict.solved else "wrong" if verdict.faults else "unfinished")
    else:
        output.write(str(verdict))


def _answers(game: AnyGame, first: list[Item], lines: Iterator[Line]) -> Iterator[Record]:
    """One puzzle takes the whole file. Several take a JSON value, a line or a paragraph each."""
    if len(first) == 1:
        return iter([Record(1, "\n".join(text for _, text in lines))])
    head = list(islice(lines, 1000))
    sample = [text for _, text in head if _has_content(text)]
    lines = chain(head, lines)
    if sample and reading.starts_json(sample[0]):
        return reading.json_values(lines)
    verdicts: list[Any] = [
        batch.attempt(partial(game.check, item.puzzle), text)
        for item, text in zip(first, sample, strict=False)
    ]
    if not all(isinstance(verdict, PuzzleError) for verdict in verdicts):
        return (Record(*line) for line in lines if _has_content(line[1]))
    runs = (
        list(run) for filled, run in groupby(lines, lambda line: bool(line[1].strip())) if filled
    )
    return (
        Record(run[0][0], "\n".join(text for _, text in run))
        for run in runs
        if any(_has_content(text) for _, text in run)
    )


def _has_content(text: str) -> bool:
    # Only "# " makes a comment here, since a grid's first cell may be written "#".
    return bool(text.strip()) and not text.lstrip().startswith(("# ", "//"))
