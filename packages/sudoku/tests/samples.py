"""What the checks of all games try on Sudoku."""

from functools import partial

from seedpuzzles import sudoku
from tooling.samples import HUGE, Browser, Play, Samples, Stored, Typed

# Arto Inkala's of 2012.
_BEYOND = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

SAMPLES = Samples(
    hardest=lambda: "." * 256,
    limits={
        "game.parse([[0] * 25] * 25)": "sizes are 4, 6, 8, 9, 12, 16",
        "game.parse(zeros(10**5, 10**5))": "too large",
        "game.parse(b'1' * (32 * 2**20 + 1))": "longer than 33,554,432",
        r"""game.parse(b'[\n' + (b'"' + b'1' * 2**20 + b'",\n') * 33)""": "at most 33,554,432",
        "game.parse('[' * 10**6)": "unreadable JSON",
        "game.parse('<g>' * 101)": "100 deep",
        """game.parse('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')""": "entities are not read",
        """game.parse(b'<opensudoku>' + b'<game data="1"/>' * 2_000_000)""": "line 1: .*has 1\\b",
        "game.solve_many([], workers=1025)": "1 to 1024",
    },
    longest_line=100_000,
    long_calls={"rating": lambda _: partial(sudoku.rating, _BEYOND, budget=HUGE)},
    slow={"nested suppositions": lambda: _BEYOND},
    takes_arrays=True,
    browser=Browser(plays=lambda: [Play("9x9.evil.1.B", stray=9), Play("6x6.hard.1.C", stray=3)]),
    stored=Stored(
        puzzles=lambda: [
            sudoku.daily("2026-12-25", variant="4x4", secret="the secret of the sample")
        ]
    ),
    unclear=[Typed("a1 1 e1 2", "move 2: r1c5 is given")],
    tatham="solo",
)
