"""What the checks of all games try on Skyscrapers."""

from tooling.samples import Samples, Stored

_SIDES = ("top", "bottom", "left", "right")

SAMPLES = Samples(
    hardest=lambda: dict.fromkeys(_SIDES, [0] * 9),
    slow={"many suppositions": lambda: dict.fromkeys(_SIDES, [3, 0, 3] * 3)},
    limits={
        "board(**dict.fromkeys(['top', 'bottom', 'left', 'right'], [0] * 10))": "2 to 9",
        "game.parse('https://puzz.link/p?skyscrapers/999/999/z')": "2 to 9",
    },
    stored=Stored(variant="4x4"),
    tatham="towers",
)
