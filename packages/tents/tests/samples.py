"""What the checks of all games try on Tents."""

from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed


def _orchard(counts: int | None) -> dict[str, object]:
    """Trees far apart, whose tents can stand in very many ways."""
    trees = ["." * 60, ".T." * 20, "." * 60] * 20
    return {"trees": trees, "rows": [None] * 60, "columns": [counts, None, None] * 20}


_SMALL = {
    "trees": [".T..", "..T.", "....", ".T.."],
    "rows": [1, 1, 0, None],
    "columns": [1, 0, 1, 1],
}

SAMPLES = Samples(
    hardest=lambda: _orchard(None),
    limits={
        "board(trees=['.' * 61] * 61, rows=[0] * 61, columns=[0] * 61)": "3 to 60",
        "game.parse('https://puzz.link/p?tents/999/999/0')": "3 to 60",
        "game.parse('999x999:abcdef,1')": "3 to 60",
    },
    slow={"counts that are hard to meet": lambda: _orchard(13)},
    browser=Browser(
        plays=lambda: [Play("8x8.expert.1.B"), Play(_SMALL)],
        boards=({}, _SMALL | {"rows": [1, 1, 0]}, _SMALL | {"columns": [1, 0, 1, -2]}),
    ),
    stored=Stored(variant="6x6"),
    picture=Picture(variant="6x6", hints=10),
    tatham="tents",
    typed=[
        Typed("r1c1 tent", "r1c1=1"),
        Typed("a1 a, c1 \u26fa\ufe0f d1 grass", "r1c1=1|r1c3=1|r1c4=0"),
        Typed("r1c1-r1c3 x", "r1c1=0|r1c3=0"),
    ],
    unclear=[Typed("a1 - e1 tent", "may mean two things")],
)
