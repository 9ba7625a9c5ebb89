"""What the checks of all games try on Kakuro."""

from tooling.samples import TOO_MANY_ROWS, Browser, Picture, Play, Samples, Stored


def _hardest() -> dict[str, object]:
    """Open squares of 8 by 8, as many as fit."""
    sums, row = [[0, 0], *[[40, 0]] * 8] * 7, [[0, 40], *[0] * 8] * 7
    return {"grid": [sums, *[row] * 8] * 7}


SAMPLES = Samples(
    hardest=_hardest,
    limits={
        r"game.parse('# #\n' * 65)": "to 64",
        "game.parse('https://puzz.link/p?kakuro/999/999/z')": "to 64",
        r"game.parse('# #\n' * 10**6)": TOO_MANY_ROWS,
    },
    longest_line=100_000,
    slow={"the most cells": lambda: "kakuro.50x30.expert.2.A7K3Q"},
    hardest_to_verify="kakuro.16x16.expert.1.A7K3Q",
    browser=Browser(plays=lambda: [Play("8x8.expert.1.B")]),
    stored=Stored(variant="6x6"),
    picture=Picture(variant="6x6", hints=6),
)
