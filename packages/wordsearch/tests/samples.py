"""What the checks of all games try on Word Search."""

from functools import partial
from itertools import product
from typing import Any

from seedpuzzles import wordsearch
from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed

_CROWD = ["".join(letters) for letters in product("AB", repeat=8)]


def _near_misses() -> list[str]:
    return ["A" * 30 + "".join(end) for end in product("BCDEFGHIJKLMNOPQR", repeat=2)]


def _made(words: str) -> dict[str, Any]:
    return wordsearch.make(words, seed="A7K3Q", level="hard", title="Own words").board()


SAMPLES = Samples(
    hardest=lambda: {"rows": ["A" * 50] * 50, "words": _near_misses()},
    limits={
        "board(rows=['A' * 51] * 51, words=['AA'])": "2 to 50",
        "board(rows=['A' * 2001] * 2, words=['AA'])": "over 2,000 characters",
        "game.make(itertools.repeat('cat'))": "over 300 words",
        "game.make('cat ' * 10**7)": "over 2,097,152 characters",
        "game.make(['cat'], size=10**6)": "2 to 50",
        "game.make(['cat'], title='a' * 101)": "over 100 characters",
        "game.make(['cat'], blocked=itertools.repeat('ox'))": "over 10,000 words",
        "game.generate(1, variant='21x21')": "8 to 20",
    },
    longest_line=100_000,
    long_calls={
        "make": lambda _: partial(wordsearch.make, _CROWD, level="expert", seed=1, size=50)
    },
    browser=Browser(
        plays=lambda: [
            Play("15x15.expert.1.A7K3Q"),
            Play("8x12-animals.easy.1.B"),
            Play(_made("ice cream, rock 'n' roll, T-shirt, Straße, café, level")),
            Play(_made("שלום, תפוח, כדור")),
            Play(_made("नमस्ते, किताब, विद्यालय")),
            Play({"rows": ["CAT", "XXX"], "words": ["CAT", "DOG"]}),
        ],
        moves=["r1c1", "r1c1-r2c3", "r1c1-r1c2", "r1c1-r99c99"],
        boards=[
            {"rows": ["AB"], "words": ["AB"]},
            {"rows": ["AB", "CD", "E"], "words": ["AB"]},
            {"rows": ["AB", "C<"], "words": ["AB"]},
            {"rows": ["AB", "CD"], "words": ["A-B", "ab"]},
            {"rows": ["AB", "CD"], "words": []},
        ],
    ),
    stored=Stored(
        variant="10x10",
        puzzles=lambda: [wordsearch.make(["ёлка", "снег", "санки", "мороз"], seed=1, title="Зима")],
    ),
    picture=Picture(variant="10x10", hints=4),
    typed=[Typed("L1 L5, b9-b14", "r1c12-r5c12|r9c2-r14c2")],
    unclear=[Typed("bison", "give a word's ends"), Typed("L1, L5", "give a word's ends")],
)
