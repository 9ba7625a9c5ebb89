"""The subcommands cnf, dataset and score."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path

import seedcore
from seedcore import InvalidPuzzle, PuzzleError, batch, documents, endings, reading
from seedcore.files import replacing, require_writable
from seedcore.reading import Record
from seedpuzzles.bench import constraints, datasets, scoring
from seedpuzzles.bench.cnf import Cnf, to_cnf
from seedpuzzles.bench.command.shared import progress_bar, require_apart, say, selection
from seedpuzzles.cli.inputs import Inputs
from seedpuzzles.cli.output import UsageError, complain


def _decode(formula: Cnf, name: str) -> str:
    lines = reading.lines(sys.stdin.buffer if name == "-" else name)
    try:
        rows = formula.rows("\n".join(text for _, text in lines))
    except InvalidPuzzle as error:
        raise error.at(name) from None
    if not (check := seedcore.game(formula.puzzle.game).check(formula.puzzle, rows)):
        raise InvalidPuzzle(f"{name}: the model does not solve this puzzle: {check}")
    return "\n".join(rows) + "\n"


def cnf(options: Namespace) -> bool:
    """Write deduction puzzles as DIMACS CNF, or read a model back."""
    game = seedcore.game(options.game)
    constraints.require(game.name)
    output = None if options.output == "-" else options.output
    endings.require(output or "", "text" if options.model else "cnf")
    items = iter(Inputs(game, options.inputs, options))
    if options.model or "{n}" not in (output or ""):
        first = list(islice(items, 2))
        if len(first) > 1 and not any(isinstance(item.puzzle, PuzzleError) for item in first):
            advice = "--model is for one" if options.model else "give -o 'name-{n}.cnf'"
            raise UsageError(f"there are several puzzles: {advice}")
        items = iter([item for item in first if isinstance(item.puzzle, PuzzleError)] or first)
    succeeded = True
    for number, item in enumerate(items, 1):
        formula = batch.attempt(lambda puzzle: to_cnf(batch.value_of(puzzle)), item.puzzle)
        if isinstance(formula, PuzzleError):
            complain(item.complaint(formula))
            succeeded = False
            continue
        text = _decode(formula, options.model) if options.model else formula.to_dimacs()
        if output is None:
            say(text, end="")
        else:
            name = output.replace("{n}", str(number))
            require_apart([name], [*options.inputs, options.model])
            with replacing(name) as file:
                file.write(text.encode())
    return succeeded


def dataset(options: Namespace) -> bool:
    """Write questions and answers for language models, as JSON Lines."""
    sizes = {split: getattr(options, split) for split in datasets.SPLITS}
    if not (sizes := {split: size for split, size in sizes.items() if size is not None}):
        raise UsageError("give the size of --train, --validation or --test")
    if not (folder := Path(options.output)).is_dir():
        endings.require(folder, "a folder of JSON Lines files")
    # Wrong arguments and a place that cannot be written to both show before the long work.
    empty = {split: min(size, 0) for split, size in sizes.items()}
    datasets.create_splits(options.game, empty, **selection(options))
    folder.mkdir(parents=True, exist_ok=True)
    for split in sizes:
        require_writable(folder / f"{split}.jsonl")
    with progress_bar(sum(sizes.values()), "making") as bar:
        splits = datasets.create_splits(
            options.game,
            sizes,
            steps=not options.no_steps,
            workers=options.workers,
            progress=bar.update,
            **selection(options),
        )
    for split, made in splits.items():
        entries = made.by_effort() if options.order == "effort" else made
        with progress_bar(len(entries), split) as bar:
            entries.save(folder / f"{split}.jsonl", bar.update)
        say(f"{folder / split}.jsonl: {len(entries):,} entries")
    return True


def _records(name: str) -> Iterator[Record]:
    try:
        for line, value in reading.json_values(reading.lines(name)):
            if isinstance(value, PuzzleError):
                raise value.at(f"line {line}")
            yield Record(line, value)
    except PuzzleError as error:
        raise error.at(name) from None


def _response(value: object) -> object:
    if isinstance(value, str | None):
        return value
    if isinstance(value, dict) and value.get("response", "") is None:  # A model that gave none.
        return None
    return documents.fields(value, "a reply that is not text", "response")["response"]


def score(options: Namespace) -> bool:
    """Score a model's replies to a data set, by level."""
    asked: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for entry, reply in zip_longest(_records(options.entries), _records(options.replies)):
        if entry is None or reply is None:
            shorter = options.entries if entry is None else options.replies
            raise UsageError(f"{shorter} ends after {asked.total():,}, and the other file goes on")
        puzzle = batch.attempt(scoring.puzzle_of, entry.value)
        response = batch.attempt(_response, reply.value)
        if isinstance(puzzle, PuzzleError):
            raise puzzle.at(f"{options.entries}: line {entry.line}")
        if isinstance(response, PuzzleError):
            raise response.at(f"{options.replies}: line {reply.line}")
        level = puzzle.level or "ungraded"
        asked[level] += 1
        right[level] += scoring.solves(puzzle, response)
    if not asked:
        raise UsageError(f"{options.entries} holds no entry")
    rows = [(level, right[level], count) for level, count in asked.items()]
    for level, good, count in [*rows, ("all", right.total(), asked.total())]:
        say(f"{level}\t{good}/{count}\t{good / count:.1%}")
    return True
