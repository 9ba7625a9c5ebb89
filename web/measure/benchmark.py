"""Generation in WebAssembly, under Node, against the native engines on the same ids."""

import gzip
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import seedcore
from seedcore.game import AnyGame
from seedpuzzles.bench import Comparison, Contender, Seconds
from tooling import measures

_WEB = Path(__file__).parents[1]
_SECONDS_A_ROUND = 0.1


def _native(game: AnyGame, level: str, count: int) -> Seconds:
    start = time.process_time()
    for _ in game.generate_many(count, "A7K3Q", level=level):
        pass
    return Seconds(time.process_time() - start)


def _wasm(node: "subprocess.Popen[str]", ids: list[str | None]) -> Seconds:
    assert node.stdin is not None
    assert node.stdout is not None
    print(json.dumps(ids), file=node.stdin, flush=True)
    return Seconds(float(node.stdout.readline()))


def _count(game: AnyGame, level: str) -> int:
    """How many puzzles fill a round."""
    _native(game, level, 1)  # Builds any tables.
    return max(4, round(_SECONDS_A_ROUND * 8 / _native(game, level, 8).value))


def comparisons() -> Iterator[Comparison]:
    """Each level of each game's default variant. Both sides count processor time."""
    if not (_WEB / "dist/index.js").exists():
        print("left out the browser's engines: run `npm run build` in web/", file=sys.stderr)
        return
    command = ["node", "--import", "tsx", "scripts/speed.ts"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=_WEB, stdin=pipe, stdout=pipe, text=True) as node:
        if hasattr(os, "sched_setaffinity"):  # The core that `compare` takes: cores drift apart.
            os.sched_setaffinity(node.pid, [max(os.sched_getaffinity(0))])
        for game in map(seedcore.game, seedcore.games()):
            variant, levels = next(iter(game.variants.items()))
            for level in levels:
                count = _count(game, level)
                ids = [puzzle.id for puzzle in game.generate_many(count, "A7K3Q", level=level)]
                for _ in range(3):  # Builds any tables, and lets V8 finish optimising.
                    _wasm(node, ids)
                yield Comparison(
                    f"{game.name} {variant} {level}",
                    Contender("wasm", partial(_wasm, node, ids), count),
                    Contender("native", partial(_native, game, level, count), count),
                    target=0.5,
                )


def figures() -> Iterator[str]:
    """The size of each engine."""
    if not (_WEB / "dist/index.js").exists():
        return
    yield "| Game | Engine, gzipped |\n|---|---|"
    for game in map(seedcore.game, seedcore.games()):
        engine = _WEB / "src/assets" / f"{measures.find(game.name).name}.wasm"
        for file in (engine, *sorted(engine.parent.glob(f"{engine.stem}-*.wasm"))):
            title = game.facts.title if file == engine else f"{game.facts.title}, `{file.name}`"
            yield f"| {title} | {len(gzip.compress(file.read_bytes(), 6)) / 1000:.0f} KB |"
