"""What the checks of all games try on the sliding puzzle."""

from seedpuzzles import sliding
from tooling.interrupts.calls import afresh
from tooling.samples import TOO_MANY_ROWS, Browser, Picture, Play, Samples, Typed

SAMPLES = Samples(
    hardest=lambda: "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1",
    limits={
        "game.parse(list(range(36)))": "9, 16 or 25",
        r"game.parse('1 2 3\n' * 10**6)": TOO_MANY_ROWS,
    },
    hardest_to_verify="sliding.5x5.expert.1.A7K3Q",
    long_calls={"prepare": lambda _: afresh("SEEDPUZZLES_CACHE", sliding.prepare)},
    browser=Browser(
        plays=lambda: [
            Play("3x3.expert.1.A7K3Q"),
            Play("4x4.hard.1.B"),
            Play("5x5.expert.1.C", stray=0),
            Play({"tiles": [[13, 14, 15, 7], [11, 12, 9, 5], [6, 0, 2, 1], [4, 8, 10, 3]]}),
            Play({"tiles": [[5, 13, 4, 10], [9, 12, 8, 14], [2, 3, 7, 1], [0, 15, 11, 6]]}),
            Play({"tiles": [[2, 1, 3], [4, 5, 6], [7, 8, 0]]}),
        ],
        moves=["9", "sideways", "up", "DOWN", "left", "right", "1"],
        boards=[
            {"tiles": [[1, 2], [3, 0]]},
            {"tiles": [[1, 1, 3], [4, 5, 6], [7, 8, 0]]},
            {"tiles": [[1, 258, 3], [4, 5, 6], [7, 8, 0]]},
        ],
    ),
    picture=Picture(hints=0),
    typed=[Typed("15, 12", "15|12")],
)
