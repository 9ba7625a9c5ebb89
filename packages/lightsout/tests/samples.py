"""What the checks of all games try on Lights Out."""

from functools import partial

from seedpuzzles import lightsout
from tooling.samples import HUGE, TOO_MANY_ROWS, Browser, Picture, Play, Samples, Typed

SAMPLES = Samples(
    hardest=lambda: ["1" * 61] * 61,
    limits={
        "game.parse(['0' * 65] * 65)": "1 to 64",
        "game.parse('9999x9999:0,0')": "to 64",
        "game.generate(1, variant='9999x9999')": "no variant",
        r"game.parse('0 1\n' * 10**6)": TOO_MANY_ROWS,
    },
    # A long list of moves takes linear time.
    heavy={"game.check(easy(game), ['r1c1'] * 200_000 + ['z'])": "move 200001: "},
    hardest_to_verify=["1" * 59] * 59,
    long_calls={
        "walkthrough": lambda hardest: partial(lightsout.walkthrough, hardest, budget=HUGE),
        "solve_any": lambda hardest: partial(lightsout.solve_any, hardest),
        "refute": lambda hardest: partial(lightsout.refute, hardest),
        "quiet_patterns": lambda _: partial(lightsout.quiet_patterns, 64),
    },
    browser=Browser(
        plays=lambda: [
            Play("5x5.hard.1.A7K3Q", stray=3),
            Play("4x4.expert.1.B"),
            Play("9x9.expert.1.C"),
            Play({"lights": ["1" * 40] * 3}, turns=12),
            Play({"lights": ["10000", *["00000"] * 4]}),
        ],
        moves=["r9c9", "left", "Press R1C1"],
        boards=[{"lights": []}, {"lights": ["10", "1"]}, {"lights": ["12"]}],
    ),
    picture=Picture(hints=0),
    typed=[Typed("B3 press r1c1, a2-b2", "r3c2|r1c1|r2c1|r2c2")],
    unclear=[Typed("a1 1", "'1' is not a move")],
)
