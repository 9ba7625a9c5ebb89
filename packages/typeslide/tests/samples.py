"""What the checks of all games try on Typeslide."""

from functools import partial
from typing import Any

from seedpuzzles import typeslide
from tooling.generate.playthroughs import outcome
from tooling.samples import TOO_MANY_ROWS, Browser, Picture, Play, Samples, Stored, Typed

_COMMON = ["ABOUT", "OTHER", "WHICH", "THEIR", "THERE"]
_OWN_WORDS = [
    ("cat dog owl", "hard"),
    ("Lamp, rain, gold, fish", "medium"),
    ("house plant river cloud stone", "easy"),
    ("cat cat zzq", "easy"),
    ("crap lamp adze fish", "easy"),
]
"""For the maker, with levels. The last two are refused."""


def _made(words: str, level: str) -> dict[str, Any]:
    puzzle = typeslide.make(words, level=level, seed="A7K3Q")
    link = puzzle.to_link("https://example.org/")
    return {"board": puzzle.board(), "level": puzzle.level, "par": puzzle.par, "link": link}


def _made_puzzles() -> list[dict[str, Any]]:
    return [
        {"words": words, "level": level, "made": outcome(_made, words, level)}
        for words, level in _OWN_WORDS
    ]


SAMPLES = Samples(
    hardest=lambda: "AAAAD/DEEEE/GHIIL/NNOOR/RSSTW",
    limits={
        "game.parse(['ABCDEF'] * 6)": "3, 4 or 5 rows",
        "game.from_link('#1-' + 'A' * 10**7)": "not a Typeslide link",
        "game.make('cat ' * 10**7)": "over 2,097,152 characters",
        "game.make(itertools.repeat('cat'))": "3, 4 or 5 rows",
        r"game.parse('CAT\n' * 10**6)": TOO_MANY_ROWS,
    },
    # A line of many slashes takes linear time.
    heavy={"game.parse('CAT' + '/DOG' * 2000 + ' z z')": "holds no"},
    hardest_to_verify="typeslide.5x5.hard.1.A7K3Q",
    long_calls={
        "make": lambda _: partial(typeslide.make, _COMMON, level="hard", seed=1),
        "campaign": lambda _: typeslide.campaign,
    },
    browser=Browser(
        plays=lambda: [
            Play("3x3.hard.1.A7K3Q", stray=3),
            Play("4x4.medium.1.B"),
            Play("4x4.easy.1.C", stray=0, scramble=8),
            Play("5x5.easy.1.D", stray=0),
            Play({"rows": ["QQQ", "XZX", "JVJ"]}),
        ],
        moves=["r4>", "c1<", "C1V"],
        boards=[
            {"rows": ["AB", "CD"]},
            {"rows": ["ABC", "DE", "FGH"]},
            {"rows": ["ABC", "D3F", "GHI"]},
            {"rows": ["ABC", "DEF", "GHI"], "words": "0123456789ab"},
        ],
        own=_made_puzzles,
    ),
    stored=Stored(
        puzzles=lambda: [typeslide.make(["CAT", "DOG", "SUN"], level="hard", seed=1)],
        texts=lambda puzzle: {"to_link": puzzle.to_link("https://example.org/play")},
    ),
    picture=Picture(hints=0),
    typed=[Typed("row 2 right, c4 up r1<", "r2>|c4^|r1<")],
    unclear=[Typed("row 2 up", "is not a move")],
)
