"""What the checks of all games try on Takuzu."""

from tooling.samples import Browser, Picture, Play, Samples, Stored

SAMPLES = Samples(
    hardest=lambda: ["." * 32] * 32,
    limits={
        "game.parse(['.' * 34] * 34)": "2 to 32",
        "game.parse('9998x9998:a')": "2 to 32",
    },
    hardest_to_verify=["." * 24] * 24,
    takes_arrays=True,
    browser=Browser(plays=lambda: [Play("6x6.hard.1.B")]),
    stored=Stored(variant="6x6"),
    picture=Picture(variant="6x6", hints=6),
)
