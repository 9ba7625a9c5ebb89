"""What the checks of all games try on 2048."""

from functools import partial

from seedpuzzles import twenty48
from tooling.samples import HUGE, TOO_MANY_ROWS, Browser, Picture, Play, Samples, Typed

SAMPLES = Samples(
    hardest=lambda: {"tiles": [[2, 2, 0, 0], *[[0] * 4] * 3], "seed": "A", "goal": 131072},
    limits={
        "game.parse([262144] + [0] * 15)": "0 to 131072",
        "board(tiles=[2] + [0] * 15, goal=2**99)": "0 to 131072",
        "board(tiles=[2] + [0] * 15, seed='a' * 201)": "1 to 200",
        "game.parse([[0] * 4] * 10**6)": "has 4 rows",
        r"game.parse('2 0 0 0\n' * 10**6)": TOO_MANY_ROWS,
    },
    long_calls={"advise": lambda hardest: partial(twenty48.advise, hardest, budget=HUGE)},
    browser=Browser(
        plays=lambda: [
            Play("4x4.easy.1.A7K3Q", stray=0, turns=400),
            Play("4x4.easy.1.B", stray=1),
            Play({"tiles": [[4096, 4096, 0, 0], [2, 0, 0, 0], [0] * 4, [0] * 4]}),
        ],
        moves=["north", "L", "↓"],
        boards=[
            {"tiles": [[0] * 4] * 4},
            {"tiles": [[3, 0, 0, 0]] * 4},
            {"tiles": [[2, 0, 0, 0]] * 4, "goal": 100},
            {"tiles": [[2, 0, 0, 0]] * 4, "seed": "a b"},
        ],
    ),
    picture=Picture(hints=120),
    typed=[Typed("lu down", "left|up|down")],
)
