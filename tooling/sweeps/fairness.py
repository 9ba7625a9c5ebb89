"""Holds the latest edition of each game that promises fairness to its limits, over many seeds.

Each puzzle is verified by the independent checker, graded, and solved by following the coach. At
each size the median effort must rise with the level. Puzzles that teach a technique must need it,
and nothing harder.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby, pairwise
from typing import NamedTuple

import seedcore
from seedcore.testing.fairness import Strain, hardest, strain
from tooling import measures
from tooling.folders import ROOT
from tooling.sweeps import game_names, publish

DEFAULT_SEEDS, OTHER_SEEDS, TAUGHT_SEEDS, EFFORT_SEEDS = 2000, 100, 20, 100
HEADER = "| Game | Puzzles | Failures | Contradictions | Frames | Longest waits | Median effort |"

_PAGE = ROOT / "docs" / "fairness.md"


class Batch(NamedTuple):
    """The first seeds of a level, or of a technique."""

    game: str
    variant: str
    level: str
    seeds: int
    technique: str | None = None


class Finding(NamedTuple):
    """What came of a batch."""

    batch: Batch
    failures: list[str]
    worst: Strain
    effort: float


def _settings(name: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = measures.settings(measures.find(name)).get("fairness", {})
    return found


def batches(name: str, share: float) -> Iterator[Batch]:
    """The listed variants, those that the game's settings add, and the techniques."""
    game = seedcore.game(name)
    variants = dict(game.variants_of("latest"))
    default = next(iter(variants))
    variants |= dict.fromkeys(_settings(name).get("variants", ()), variants[default])
    for variant, levels in variants.items():
        seeds = DEFAULT_SEEDS if variant == default else OTHER_SEEDS
        yield from (Batch(name, variant, level, max(1, round(share * seeds))) for level in levels)
    for technique, level in game.teaches().items():
        yield Batch(name, default, level, max(1, round(share * TAUGHT_SEEDS)), technique)


def examine(batch: Batch) -> Finding:
    """Makes and measures each puzzle of a batch."""
    game, trials = seedcore.game(batch.game), _settings(batch.game).get("trials", ())
    _, variant, level, seeds, technique = batch
    failures, strains, efforts = [], [Strain(0, 0, 0)], []
    for seed in range(seeds):
        try:
            puzzle = game.generate(
                seed, variant=variant, level=level, edition="latest", technique=technique
            )
            game.verify(puzzle)
            strains.append(strain(game, puzzle, trials))
            if not strains[-1].is_fair(level):
                failures.append(f"{puzzle.id}: {strains[-1]}")
            if technique and hardest(game, puzzle) != technique:
                failures.append(f"{puzzle.id}: its hardest step is {hardest(game, puzzle)}")
            if seed < EFFORT_SEEDS and not technique:
                efforts.append(game.effort(puzzle))
        except Exception as error:
            failures.append(f"{batch}, seed {seed}: {error!r}")
    worst = Strain(*map(max, zip(*strains, strict=True)))
    return Finding(batch, failures, worst, statistics.median(efforts or [0]))


def falling(findings: list[Finding]) -> Iterator[str]:
    """Each level whose median effort is no higher than that of the level below."""
    for low, high in pairwise(one for one in findings if not one.batch.technique):
        if low.batch.variant == high.batch.variant and high.effort <= low.effort:
            yield f"{high.batch}: a median effort of {high.effort:g}, after {low.effort:g}"


def _row(name: str, findings: list[Finding], failures: int) -> str:
    plain = [one for one in findings if not one.batch.technique]
    default = [one for one in plain if one.batch.variant == plain[0].batch.variant]
    waits = (
        max(one.worst.wait for one in findings if one.batch.level == level)
        for level in (one.batch.level for one in default)
    )
    cells = (
        seedcore.game(name).facts.title,
        f"{sum(one.batch.seeds for one in findings):,}",
        str(failures),
        str(max(one.worst.contradictions for one in findings)),
        str(max(one.worst.frames for one in findings)),
        ", ".join(map(str, waits)),
        ", ".join(f"{one.effort:.0f}" for one in default),
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Prints a line for each batch, and a row for each game."""
    parser = argparse.ArgumentParser(prog="python -m tooling.sweeps.fairness", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all that are fair")
    parser.add_argument("--share", type=float, default=1, help="of the seeds, such as 0.01")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--write", action="store_true", help="put the rows in docs/fairness.md")
    options = parser.parse_args()
    if not 0 < options.share <= 1 or options.workers < 1:
        parser.error("--share must be above 0 and at most 1, and --workers at least 1")
    if options.write and options.share < 1:
        parser.error("--write is for a run of all the seeds")
    games = map(seedcore.game, game_names(parser, options.games))
    names = [game.name for game in games if game.facts.kind == "deduction" and game.teaches()]
    tasks = [batch for name in names for batch in batches(name, options.share)]
    failed = False
    with ProcessPoolExecutor(options.workers) as pool:
        for name, group in groupby(pool.map(examine, tasks), lambda finding: finding.batch.game):
            findings = []
            for finding in group:
                findings.append(finding)
                _, variant, level, _, technique = finding.batch
                detail = technique or f"effort {finding.effort:g}"
                print(f"{name} {variant} {level}: {finding.worst}, {detail}", flush=True)
            failures = [*(one for each in findings for one in each.failures), *falling(findings)]
            print(HEADER, row := _row(name, findings, len(failures)), sep="\n", flush=True)
            if options.write:
                publish(HEADER, row, _PAGE)
            for failure in failures:
                print(f"FAILED: {failure}", file=sys.stderr, flush=True)
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
