"""What the checks of all games try on Minesweeper."""

from functools import partial

import seedcore
from seedpuzzles import minesweeper
from tooling.samples import HUGE, Browser, Picture, Play, Samples, Stored, Typed

_LATTICE = ["?" * 21, "?2" * 10 + "?"] * 49 + ["?" * 21]

SAMPLES = Samples(
    hardest=lambda: "minesweeper.no-guess-100x100-3996.custom.1.A7K3Q",
    slow={"many guesses": lambda: "minesweeper.classic-100x100-2500.custom.1.A7K3Q"},
    limits={
        "game.parse('101x100 mines=1 seed=a')": "1 to 100",
        "game.parse('999999x999999:u0')": "1 to 100",
        "game.parse(bytes([253, 253, 0, 0]))": "at most 100",
        "game.generate(1, variant='classic-999x999-10')": "1 to 100",
        "game.generate(1, variant='no-guess-30x16-189')": "at most 188",
        "game.probabilities(['?' * 3000] * 3000, 1)": "1 to 100",
        r"game.probabilities('??\n' * 10**7, 1)": "view has over 2,097,152 characters",
        "game.probabilities(['?' * 61, '?2' * 30 + '?'] * 30 + ['?' * 61], 800)": "too tangled",
    },
    longest_line=100_000,
    long_calls={
        "layout": lambda hardest: partial(minesweeper.layout, hardest),
        "probabilities": lambda _: partial(minesweeper.probabilities, _LATTICE, 500, budget=HUGE),
        "advise": lambda _: partial(minesweeper.advise, _LATTICE, 500, budget=HUGE),
    },
    browser=Browser(
        plays=lambda: [
            Play("no-guess.intermediate.1.2026-12-25", stray=0),
            Play("classic.expert.1.A7K3Q", stray=0),
            *(Play(f"classic.beginner.1.{code}", stray=3) for code in ("B", "C", "D", "E")),
            Play(f"classic.beginner.1.{seedcore.derive('a secret daily')}", turns=2),
            Play("no-guess-7x12-15.custom.1.F", stray=4),
            Play({"layout": ["*...", "..*.", "....", "*..."], "start": [2, 1]}, stray=0),
            Play({"layout": ["*1.", "12.", "..*"]}, stray=2),
        ],
        moves=["dig r1c1", "open r99c1", "chord r1c1", " OPEN R2C2 "],
        boards=[
            {"width": 9, "height": 9, "mines": 10},
            {"width": 101, "height": 9, "mines": 10, "seed": "a"},
            {"width": 9, "height": 9, "mines": 80, "seed": "a", "no_guess": True},
            {"width": 9, "height": 9, "mines": 10, "seed": "a b"},
            {"layout": ["*.", ".."], "start": [0, 0]},
            {"layout": ["*.", ".."], "mines": 2},
            {"layout": ["*2", ".."]},
        ],
    ),
    stored=Stored(
        variant="no-guess",
        puzzles=lambda: [minesweeper.parse("..*..\n..*..\n..*..\n..*..\n..*..")],
        texts=lambda puzzle: {"to_mbf": puzzle.to_mbf().hex()} if puzzle.seed is None else {},
    ),
    picture=Picture(variant="no-guess"),
    typed=[
        Typed("C3", "open r3c3"),
        Typed("f a1 b1, open F3", "flag r1c1|flag r1c2|open r3c6"),
        Typed("c3 c4", "open r3c3"),
    ],
    unclear=[
        Typed("b3 flag c4", "before the first cell too"),
        Typed("flag b3 open", "is not a move"),
    ],
)
