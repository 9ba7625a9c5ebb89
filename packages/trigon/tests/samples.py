"""What the checks of all games try on Trigon."""

from functools import partial
from typing import Any

from seedpuzzles import trigon
from tooling.samples import HUGE, Browser, Call, Play, Samples, Typed


def _hardest() -> dict[str, object]:
    """The largest series as one strip with rising sums."""
    board: Any = trigon.generate(1, variant="6-series", level="hard").board()
    sums = sorted(total for _, _, total in board["triangles"])
    return {"series": 6, "triangles": [[0, col, total] for col, total in enumerate(sums)]}


def _cpsat(hardest: trigon.Puzzle) -> Call:
    """One search serves every game's model, so it is interrupted in this game alone."""
    from seedpuzzles.bench import cpsat

    cpsat.count(trigon.generate(1))  # An earlier search must leave Ctrl-C as it was.
    return partial(cpsat.count, hardest, HUGE)


SAMPLES = Samples(
    hardest=_hardest,
    limits={
        "game.parse('3:' + '.' * 85 + '1')": "0 to 84",
        "game.parse('3:' + '/' * 90_000 + '1')": "0 to 84",
        "game.parse('999999999:1')": "3 to 6",
    },
    longest_line=100_000,
    untimed=["CP-SAT"],
    long_calls={"CP-SAT": _cpsat},
    browser=Browser(
        plays=lambda: [Play("3-series.expert.1.B"), Play("4-series.easy.1.C", stray=3)],
        moves=["r1c1=1", "r0c0.left=1", "r2c99.l=1", "r2c3.flat=9", "R2C3L = 1", "r2c4.right=."],
        dailies=[
            (f"2026-12-{day}", options)
            for day in range(22, 28)
            for options in ({}, {"level": "easy"}, {"variant": "3-series"})
        ],
    ),
    typed=[Typed("r3c4 left 0, D3 r 1", "r3c4.left=0|r3c4.right=1")],
    unclear=[Typed("r3c4 1", r"write r3c5\.left=1")],
)
