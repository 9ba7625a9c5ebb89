"""What the checks of all games try on Klondike."""

from functools import partial

from seedpuzzles.cards import klondike
from tooling.samples import HUGE, Browser, Picture, Play, Samples, Typed

SAMPLES = Samples(
    hardest=lambda: "klondike.draw-3.any.1.2224H",
    limits={
        "board(draw=4, tableau=[], stock=[])": "1 or 3",
        "board(draw=3, tableau=[], stock=['AS'] * 10**6)": "AS is repeated",
    },
    long_calls={
        "last_winnable": lambda hardest: partial(klondike.last_winnable, hardest, budget=HUGE),
        "winnability": lambda hardest: partial(klondike.winnability, hardest, budget=HUGE),
        "hint that peeks": lambda hardest: partial(klondike.hint, hardest, budget=HUGE, peek=True),
    },
    browser=Browser(
        plays=lambda: [
            Play("draw-3.easy.1.A7K3Q", stray=0),
            Play("draw-1.medium.1.B", stray=8),
            Play("draw-3.hard.1.C", stray=0, peek=True),
            Play("draw-1.easy.1.D", stray=10, peek=True),
            *(Play(f"draw-3.any.1.{code}") for code in "EFG"),
        ],
        moves=["KS", "AS:9", "KS:F", "10h:w1", "@"],
        boards=[
            {"draw": 2, "tableau": [], "stock": []},
            {"draw": 3, "tableau": [["AS", "AS"]], "stock": []},
            {"draw": 3, "tableau": [["1S"]], "stock": []},
        ],
        budget=250_000,
    ),
    picture=Picture(variant="draw-1", hints=12),
    typed=[Typed("4c to 4 d 3\u2665 4", "4C:34|draw|3H:W4")],
    unclear=[Typed("4c", "a card and where it goes")],
)
