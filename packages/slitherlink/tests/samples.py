"""What the checks of all games try on Slitherlink."""

from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed

_SPARSE = ["".join("." if (7 * r + 3 * c * c) % 5 else "2" for c in range(60)) for r in range(60)]

SAMPLES = Samples(
    hardest=lambda: {"clues": _SPARSE},
    limits={
        "board(clues=['.' * 61] * 61)": "2 to 60",
        "game.parse('999x999t0:a1')": "2 to 60",
        "game.parse('https://puzz.link/p?slither/999/999/g')": "2 to 60",
    },
    browser=Browser(
        plays=lambda: [Play("5x5.expert.1.B"), Play("6x5.hard.1.C", stray=3)],
        moves=["r1c1=1", "r0c0.left=1", "r2c9.l=1", "r2c3.top=2", "R2C3B = 1", "r2c4.right=."],
        boards=({}, {"clues": ["5.", ".."]}),
    ),
    stored=Stored(variant="5x5"),
    picture=Picture(hints=45),
    tatham="loopy",
    typed=[
        Typed("r3c4 right, D3 b x", "r3c4.right=1|r3c4.bottom=0"),
        Typed("r1c1 tl; r1c2-r1c3 top", "r1c1.top=1|r1c1.left=1|r1c2.top=1|r1c3.top=1"),
        Typed("from r1c1 rdl", "r1c1.top=1|r1c1.right=1|r1c1.bottom=1"),
    ],
    unclear=[
        Typed("r3c4 1", "write r3c5 top"),
        Typed("r3c4 top 2", "write r3c5 top"),
        Typed("from r1c1 rdll", "step 4 of the path from r1c1 leaves the grid"),
    ],
)
