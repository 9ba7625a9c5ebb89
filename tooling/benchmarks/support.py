"""What the benchmarks share: peers, outside puzzles and the usual comparisons."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from seedcore.game import AnyGame
from seedpuzzles.bench import Comparison, Contender, Seconds, cpsat, run_command

T = TypeVar("T")

_SEEDS = range(61)


def corpus(name: str) -> Path:
    """A file of outside puzzles."""
    root = os.environ.get("SEEDPUZZLES_CORPUS")
    if not root:
        sys.exit(f"set SEEDPUZZLES_CORPUS to the folder that holds {name}")
    return Path(root, name)


def program(name: str, package: str) -> str:
    """The path of a peer from a Debian package."""
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not found:
        sys.exit(f"the benchmark needs {name}: apt-get install {package}")
    return found


def crate_driver(folder: Path) -> Path:
    """Builds the driver in a folder for this very processor, and gives its path."""
    target = folder / "target"
    subprocess.run(
        ["cargo", "build", "--quiet", "--release", "--target-dir", target],
        cwd=folder,
        env=os.environ | {"RUSTFLAGS": "-C target-cpu=native"},
        check=True,
    )
    return target / "release" / f"{folder.name}-driver"


def drain(items: Iterable[object]) -> None:
    """Uses up an iterator."""
    deque(items, maxlen=0)


def at_median(name: str, call: Callable[[T], object], items: Sequence[T]) -> Contender:
    """A contender whose time is that of its median item. A call may time itself."""

    def seconds(item: T) -> float:
        start = time.perf_counter()
        outcome = call(item)
        return outcome.value if isinstance(outcome, Seconds) else time.perf_counter() - start

    return Contender(name, lambda: Seconds(statistics.median(map(seconds, items))))


def cpsat_counting(
    puzzles: Sequence[Any], clock: Callable[[], float] = time.perf_counter
) -> Contender:
    """CP-SAT counting to 2, timed at the median puzzle."""
    return at_median("CP-SAT", lambda puzzle: cpsat.count(puzzle, clock=clock)[1], puzzles)


def generation_spread(
    game: AnyGame, variants: Iterable[str], count: int, edition: int = 1
) -> Iterator[str]:
    """A table of the median and the 99th percentile of generation, over ``count`` seeds."""
    title = "Generation" if edition == 1 else f"Generation in edition {edition}"
    yield f"| {title}, {count} seeds | Median | 99th percentile | Ratio |\n|---|---|---|---|"
    for variant in variants:
        for level in game.variants_of(edition).get(variant, ()):
            times = []
            for seed in range(count):
                start = time.thread_time()
                game.generate(seed, level=level, variant=variant, edition=edition)
                times.append(1000 * (time.thread_time() - start))
            median, tail = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            yield f"| {variant} {level} | {median:.3g} ms | {tail:.3g} ms | {tail / median:.1f}x |"


def generating(
    game: AnyGame, count: int, level: str, variant: str | None = None, edition: int = 1
) -> Contender:
    """Our generator, one call from Python a puzzle."""
    generate = partial(game.generate, level=level, variant=variant, edition=edition)
    return Contender("ours", lambda: drain(map(generate, range(count))), count)


def tatham(puzzle: str, parameters: str, count: int) -> Contender:
    """The generator of one of Simon Tatham's puzzles, from a fixed seed."""
    command = [program(f"sgt-{puzzle}", "sgt-puzzles"), "--generate", count, f"{parameters}#1"]
    return Contender(
        f"sgt-{puzzle} `{parameters}`", lambda: run_command(command, lines=count), count
    )


def corpus_puzzles(game: AnyGame, *names: str) -> list[Any]:
    """The puzzles of some of a game's corpus files."""
    return [puzzle for name in names for puzzle in game.read(corpus(f"{game.name}/{name}"))]


def counting(
    game: AnyGame, name: str, puzzles: Sequence[Any], target: float | None = None, rounds: int = 3
) -> Comparison:
    """Counting to 2 against CP-SAT, each at its median puzzle."""
    ours = at_median("ours", game.count, puzzles)
    return Comparison(f"count to 2: {name}", ours, cpsat_counting(puzzles), target, rounds=rounds)


def counting_corpus(
    game: AnyGame, *names: str, target: float | None = None
) -> Iterator[Comparison]:
    """``counting`` on each of the game's corpus files ``NAME.jsonl``."""
    for name in names:
        yield counting(game, name, corpus_puzzles(game, f"{name}.jsonl"), target)


def generating_against_proof(
    game: AnyGame, variant: str, target: float | None = None, edition: int = 1
) -> Iterator[Comparison]:
    """Generating each level, against the time that CP-SAT needs to prove the result unique."""
    for level in game.variants_of(edition)[variant]:
        generate = partial(game.generate, level=level, variant=variant, edition=edition)
        ours = at_median("ours", generate, _SEEDS)
        peer = cpsat_counting([generate(seed) for seed in _SEEDS])
        task = f"generate {variant} {level}" + (f", edition {edition}" if edition > 1 else "")
        yield Comparison(task, ours, peer, target, rounds=3)
