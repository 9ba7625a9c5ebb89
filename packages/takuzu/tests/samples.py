"""What the checks of all games try on Takuzu."""

from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed

SAMPLES = Samples(
    hardest=lambda: ["." * 32] * 32,
    limits={
        "game.parse(['.' * 34] * 34)": "2 to 32",
        "game.parse('9998x9998:a')": "2 to 32",
    },
    slow={"the most cells": lambda: "takuzu.20x20.expert.2.A7K3Q"},
    hardest_to_verify=["." * 24] * 24,
    takes_arrays=True,
    browser=Browser(plays=lambda: [Play("6x6.hard.1.B"), Play("6x6-signs.expert.2.B")]),
    stored=Stored(variant="6x6"),
    picture=Picture(variant="6x6", hints=6),
    typed=[Typed("A1-B1 0", "r1c1=0|r1c2=0")],
    unclear=[Typed("a1 x", "needs a value from 0 to 1")],
    tatham="unruly",
)
