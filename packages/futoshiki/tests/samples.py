"""What the checks of all games try on Futoshiki."""

from tooling.samples import Browser, Samples, Stored

SAMPLES = Samples(
    hardest=lambda: {"givens": ["." * 9] * 9, "less": []},
    limits={
        "board(givens=['.' * 10] * 10, less=[])": "4 to 9",
        "game.parse('999:0,0,0')": "4 to 9",
    },
    browser=Browser(boards=({}, {"givens": ["...."] * 4, "less": [[3, 4]]})),
    stored=Stored(variant="4x4"),
    tatham="unequal",
)
