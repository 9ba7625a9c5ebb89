"""Holds deduction games to other people's puzzles and programs.

The counter must agree with the corpus, and with CP-SAT on damaged puzzles. The ladder must finish
most published puzzles. Fresh ids of Simon Tatham's program must read, and ours must load there.
"""

import argparse
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import Any

import seedcore
from seedcore import InvalidPuzzle, Puzzle, Random, Unsupported
from seedcore.game import AnyGame
from seedcore.testing import recorded
from seedcore.toolkit import toolkit_of
from seedpuzzles.bench import cpsat
from tooling import measures
from tooling.benchmarks import support
from tooling.samples import samples_of
from tooling.sweeps import game_names, publish, require

DAMAGED, IDS = 1000, 20
LIMIT = 3
"""Counts are compared up to this."""
NO_GUESS, NO_CONTRADICTION = 0.97, 0.6
HEADER = "| Game | Published | No guess | No contradiction | Damaged | Tatham's ids | Our ids |"


def _settings(name: str) -> dict[str, Any]:
    found: dict[str, Any] = measures.settings(measures.find(name)).get("crosscheck", {})
    return found


def _generated(game: AnyGame, variant: str) -> Iterator[Puzzle]:
    """Puzzles without end, of each level in turn."""
    variants = game.variants_of("latest")
    levels = variants.get(variant) or next(iter(variants.values()))
    for seed, level in enumerate(cycle(levels)):
        yield game.generate(seed, variant=variant, level=level, edition="latest")


def damaged(game: AnyGame, variant: str) -> Iterator[Puzzle]:
    """Puzzles after a few random changes. Unlike the bench's, they are not picked by count."""
    if (spoilers := toolkit_of(game.name).spoilers) is None:
        raise Unsupported(f"{game.name} has no spoilers")
    for puzzle in _generated(game, variant):
        random, board = Random(f"{puzzle.id} damaged"), puzzle.board()
        change = random.choice(spoilers)
        for _ in range(1 + random.below(3)):
            change(board, puzzle, random)
        if board != puzzle.board():
            with suppress(InvalidPuzzle):  # The flaw shows without a search.
                yield game.from_dict({"game": game.name, "board": board})


def dispute(game: AnyGame, variants: Sequence[str], each: int) -> str:
    """Counts damaged puzzles twice, and says how many had no solution, one and several."""
    counts: Counter[int] = Counter()
    for variant in variants:
        for puzzle in islice(damaged(game, variant), each):
            ours, theirs = game.count(puzzle, limit=LIMIT), cpsat.count(puzzle, LIMIT)[0]
            require(ours == theirs, f"we count {ours} and CP-SAT {theirs}: {puzzle.to_line()}")
            counts[min(ours, 2)] += 1
    require(counts[0] > 0 < counts[2], f"the damage is all of one kind: {counts}")
    return f"{counts.total():,}: {counts[0]}, {counts[1]}, {counts[2]}"


def published(game: AnyGame, files: Sequence[str]) -> Iterator[Puzzle]:
    """The corpus's puzzles that have one solution, after checking each row's count."""
    for file in files:
        puzzles = support.corpus_puzzles(game, file)
        is_counted = file.endswith(".jsonl")
        rows = recorded.rows(f"{game.name}/{file}") if is_counted else [{}] * len(puzzles)
        for number, (puzzle, row) in enumerate(zip(puzzles, rows, strict=True), 1):
            count = game.count(puzzle)
            require(count == row.get("solutions", 1), f"puzzle {number} of {file} counts {count}")
            if count == 1:
                yield puzzle


def exchange(game: AnyGame, kinds: Sequence[str], variants: Sequence[str]) -> tuple[list[Any], int]:
    """Reads fresh ids and has the program solve ours. Gives its puzzles and our number."""
    program = support.program(f"sgt-{samples_of(game.name).tatham}", "sgt-puzzles")
    theirs = [
        game.parse(text)
        for kind in kinds
        for text in subprocess.check_output(
            [program, "--generate", str(IDS), f"{kind}#outside"], text=True
        ).split()
    ]
    for puzzle in theirs:
        require(game.count(puzzle) == 1, f"{puzzle.to_line()} is misread")
    ours: list[Any] = [one for kind in variants for one in islice(_generated(game, kind), IDS)]
    for puzzle in ours:
        require(game.parse(text := puzzle.to_tatham()) == puzzle, f"{text} does not read back")
        command = [program, "--generate", "1", "--test-solve", text]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        is_loaded = "solve error" in done.stderr
        may_give_up = puzzle.level in _settings(game.name).get("too-hard", ())
        require(done.returncode == 0 or (is_loaded and may_give_up), f"{text}: {done.stderr}")
    return theirs, len(ours)


def finished(game: AnyGame, puzzles: Sequence[Puzzle]) -> list[float]:
    """The shares that the ladder finishes without a guess, and without a contradiction either."""
    trials = measures.settings(measures.find(game.name)).get("fairness", {}).get("trials", ())
    used = [set(game.grade(puzzle, edition="latest").techniques) for puzzle in puzzles]
    bans = {"guess"}, {"guess", "contradiction", *trials}
    return [sum(map(ban.isdisjoint, used)) / len(used) for ban in bans]


def row(game: AnyGame, share: float) -> str:
    """Runs what the game's settings name."""
    settings = _settings(game.name)
    variants = settings.get("variants") or [next(iter(game.variants))]
    kinds = settings.get("tatham", ())
    theirs, ours = exchange(game, kinds, settings.get("written", variants)) if kinds else ([], 0)
    puzzles = list(published(game, settings.get("corpus", ())))
    no_guess, no_contradiction = finished(game, puzzles or theirs)
    require(no_guess >= NO_GUESS, f"only {no_guess:.0%} need no guess")
    require(no_contradiction >= NO_CONTRADICTION, f"only {no_contradiction:.0%} need no trial")
    each = settings.get("damaged", -(-DAMAGED // len(variants)))
    cells = (
        game.facts.title,
        len(puzzles) or "None: Tatham's",
        f"{no_guess:.0%}",
        f"{no_contradiction:.0%}",
        dispute(game, variants, max(10, round(share * each))),
        len(theirs),
        ours,
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    """Prints a row for each game that has a ``[crosscheck]`` table in its settings."""
    parser = argparse.ArgumentParser(
        prog="python -m tooling.sweeps.crosscheck", description=__doc__
    )
    parser.add_argument("games", nargs="*", metavar="GAME")
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--share", type=float, default=1, help="of the damaged puzzles")
    scope.add_argument("--write", action="store_true", help="put the rows in docs/trust.md")
    options = parser.parse_args()
    names = list(filter(_settings, game_names(parser, options.games)))
    require(bool(names), "none of these games has [crosscheck] in its measure/settings.toml")
    print(HEADER)
    for name in names:
        print(text := row(seedcore.game(name), options.share), flush=True)
        if options.write:
            publish(HEADER, text)


if __name__ == "__main__":
    main()
