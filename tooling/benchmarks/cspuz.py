"""semiexp/cspuz_core as a peer. ``CSPUZ`` names its ``cspuz_solver_backend`` library."""

import ctypes
import json
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from seedcore.game import AnyGame
from seedpuzzles.bench import Comparison
from tooling.benchmarks.support import at_median


def counting(game: AnyGame, name: str, puzzles: Sequence[Any]) -> Iterator[Comparison]:
    """Proving puzzles unique, at the median one. Both sides start from its puzz.link URL."""
    if not (path := os.environ.get("CSPUZ")):
        print("cspuz_core's row is left out: set CSPUZ to its library", file=sys.stderr)
        return
    solve = ctypes.CDLL(path).solve_problem
    solve.argtypes, solve.restype = [ctypes.c_char_p, ctypes.c_size_t], ctypes.c_void_p

    def theirs(link: str) -> None:
        reply = solve(link.encode(), len(link))
        length = int.from_bytes(ctypes.string_at(reply, 4), "little")
        if b'"isUnique":true' not in (text := ctypes.string_at(reply + 4, length)):
            raise RuntimeError(f"cspuz_core disputes {link}: {json.loads(text)['status']}")

    # It knows each genre by one name.
    links = [puzzle.to_puzzlink().replace("?lightup/", "?akari/") for puzzle in puzzles]
    ours = at_median("ours", lambda link: game.count(game.parse(link)), links)
    peer = at_median("cspuz_core", theirs, links)
    yield Comparison(f"read and count to 2: {name}", ours, peer, rounds=3)
