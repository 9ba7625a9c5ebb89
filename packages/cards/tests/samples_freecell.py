"""What the checks of all games try on FreeCell."""

from functools import partial
from typing import Any

from seedpuzzles.cards import freecell
from tooling.samples import HUGE, Browser, Picture, Play, Samples, Typed


def _midgame() -> dict[str, Any]:
    state = freecell.start(freecell.deal(617)).play_all(freecell.solve("617").moves[:40])
    return freecell.parse(state.to_text()).board()


SAMPLES = Samples(
    hardest=lambda: 11982,
    limits={
        "game.deal(2**31)": "1 to 2147483647",
        "game.parse('deal ' + '9' * 18)": "1 to 2147483647",
        r"game.parse('fc:\n' * 10**7)": "given twice",
    },
    long_calls={
        "last_winnable": lambda hardest: partial(freecell.last_winnable, hardest, budget=HUGE),
        "winnability": lambda hardest: partial(freecell.winnability, hardest, budget=HUGE),
    },
    browser=Browser(
        plays=lambda: [
            Play("classic.easy.1.A7K3Q", stray=12),
            Play("classic.hard.1.B", stray=0),
            Play("classic.medium.1.C", stray=1, turns=30),
            Play(_midgame()),
            Play(freecell.deal(11982).board()),
        ],
        moves=["19", "h1", "a1", "12v3", "1A"],
        boards=[
            {"columns": [[]] * 7},
            {"columns": [["KS"]] * 8},
            {"columns": [["XX"]] * 8},
            {"columns": [[]] * 8, "foundations": {"X": 1}},
        ],
        budget=250_000,
    ),
    picture=Picture(hints=6),
    typed=[Typed("3 a 3 to home, 1b", "3a|3h|1b")],
    unclear=[Typed("3a 3a", "move 2: ")],
)
