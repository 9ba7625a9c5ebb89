"""What the checks of all games try on Star Battle."""

from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed


def _squares() -> dict[str, object]:
    rows = ["".join(chr(ord("A") + r // 5 * 5 + c // 5) for c in range(25)) for r in range(25)]
    return {"stars": 6, "regions": rows}


SAMPLES = Samples(
    hardest=lambda: {"stars": 6, "regions": [chr(ord("A") + n) * 25 for n in range(25)]},
    limits={
        "game.parse(['A' * 26] * 26)": "1 to 25",
        "game.parse('https://puzz.link/p?starbattle/999/999/1/0')": "1 to 25",
        "board(regions=[chr(65 + n) * 25 for n in range(25)], stars=7)": "1 to 6",
    },
    slow={"square regions": _squares},
    hardest_to_verify="starbattle.14x14-3.expert.1.A7K3Q",
    browser=Browser(plays=lambda: [Play("8x8-1.expert.1.B")]),
    stored=Stored(variant="5x5-1"),
    picture=Picture(variant="6x6-1", hints=12),
    typed=[
        Typed("r1c2=*", "r1c2=1"),
        Typed("a1 \u2b50\ufe0f b1 -, c1=- d1 X e1-", "r1c1=1|r1c2=0|r1c3=0|r1c4=0|r1c5=0"),
    ],
    unclear=[Typed("a1 - e1 *", "may mean two things")],
)
