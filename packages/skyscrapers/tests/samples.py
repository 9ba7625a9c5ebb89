"""What the checks of all games try on Skyscrapers."""

from tooling.samples import Samples, Stored

SAMPLES = Samples(
    hardest=lambda: {side: [0] * 9 for side in ("top", "bottom", "left", "right")},
    limits={
        "board(**dict.fromkeys(['top', 'bottom', 'left', 'right'], [0] * 10))": "2 to 9",
        "game.parse('https://puzz.link/p?skyscrapers/999/999/z')": "2 to 9",
    },
    stored=Stored(variant="4x4"),
)
