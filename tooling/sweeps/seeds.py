"""Makes the puzzles of seeds 0, 1, 2... for every edition, variant and level, and verifies each.

``verify`` has the independent checker look for a second solution or a shorter route, and grades the
puzzle again. Any error is a failure, a budget that runs out included, except that a plain
shuffle of cards promises no win.
"""

import argparse
import math
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import seedcore
from tooling import measures
from tooling.sweeps import game_names, publish

DEFAULT_SEEDS, OTHER_SEEDS = 10_000, 200
"""For each level of a game's default variant, and of its other variants."""

_BLOCKS = 20
_SHUFFLE_BUDGET = 100_000


class Block(NamedTuple):
    """One task of a worker."""

    game: str
    variant: str
    level: str
    seeds: range
    edition: int = 1


class Finding(NamedTuple):
    """What came of a block."""

    block: Block
    failures: list[str]
    seconds: float


def usual_seeds(name: str, variant: str) -> int:
    """How many seeds a level of the variant gets, unless it is slow."""
    return DEFAULT_SEEDS if variant == next(iter(seedcore.game(name).variants)) else OTHER_SEEDS


def fewer(name: str) -> dict[tuple[str, str], int]:
    """By variant and level, the seeds of those that are too slow for the full number."""
    declared = measures.settings(measures.find(name)).get("fewer-seeds", {})
    return {(one, level): seeds for one in declared for level, seeds in declared[one].items()}


def blocks(name: str, share: float) -> Iterator[Block]:
    """A game's seeds, in pieces small enough for the workers to finish together."""
    game, slow = seedcore.game(name), fewer(name)
    for edition in game.editions:
        for variant, levels in game.variants_of(edition).items():
            for level in levels:
                total = math.ceil(share * slow.get((variant, level), usual_seeds(name, variant)))
                size = math.ceil(total / _BLOCKS)
                for start in range(0, total, size):
                    seeds = range(start, min(start + size, total))
                    yield Block(name, variant, level, seeds, edition)


def examine(block: Block) -> Finding:
    """Makes and verifies each puzzle of a block."""
    game, failures, start = seedcore.game(block.game), [], time.process_time()
    for seed in block.seeds:
        wanted = str(seedcore.PuzzleId(*block[:3], block.edition, seedcore.to_code(seed)))
        try:
            puzzle = game.generate(
                seed, variant=block.variant, level=block.level, edition=block.edition
            )
            if puzzle.id != wanted:  # Its id is what `verify` holds the grade to.
                failures.append(f"{wanted}: the puzzle has the id {puzzle.id}")
            if block.level in game.facts.luck:
                with suppress(seedcore.NoSolution, seedcore.BudgetExceeded):
                    game.verify(puzzle, budget=_SHUFFLE_BUDGET)
            else:
                game.verify(puzzle)
        except Exception as error:
            failures.append(f"{wanted}: {error!r}")
    return Finding(block, failures, time.process_time() - start)


def _row(name: str, findings: list[Finding]) -> str:
    slow = [f"`{variant}` {level}: {seeds:,}" for (variant, level), seeds in fewer(name).items()]
    cells = (
        seedcore.game(name).facts.title,
        f"{sum(len(finding.block.seeds) for finding in findings):,}",
        f"{sum(len(finding.failures) for finding in findings):,}",
        f"{sum(finding.seconds for finding in findings):.0f} s",
        "; ".join(slow),
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Prints a row for each game as it ends, and each failure."""
    parser = argparse.ArgumentParser(prog="python -m tooling.sweeps.seeds", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--share", type=float, default=1, help="of the seeds, such as 0.01")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="default: all cores")
    parser.add_argument("--write", action="store_true", help="put the rows in docs/trust.md")
    options = parser.parse_args()
    if not 0 < options.share <= 1 or options.workers < 1:
        parser.error("--share must be above 0 and at most 1, and --workers at least 1")
    if options.write and options.share < 1:
        parser.error("--write is for a run of all the seeds")
    names = game_names(parser, options.games)
    tasks = [block for name in names for block in blocks(name, options.share)]
    header, failed = "| Game | Puzzles | Failures | Processor | Levels with fewer seeds |", False
    print(header, "|---" * 5 + "|", sep="\n", flush=True)
    with ProcessPoolExecutor(options.workers) as pool:
        for name, group in groupby(pool.map(examine, tasks), lambda finding: finding.block.game):
            findings = list(group)
            print(row := _row(name, findings), flush=True)
            if options.write:
                publish(header, row)
            for failure in (failure for finding in findings for failure in finding.failures):
                print(f"FAILED: {failure}", file=sys.stderr, flush=True)
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
