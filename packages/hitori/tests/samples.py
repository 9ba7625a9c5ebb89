"""What the checks of all games try on Hitori."""

from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed

SAMPLES = Samples(
    hardest=lambda: {"numbers": [[None] * 60] * 60},
    limits={
        "board(numbers=[[1] * 61] * 61)": "2 to 60",
        "board(numbers=[[1, 2], [2, 100]])": "1 to 99",
        "game.parse('999x999:123')": "2 to 60",
        "game.parse('https://puzz.link/p?hitori/999/999/1')": "2 to 60",
    },
    browser=Browser(
        plays=lambda: [Play("6x6.expert.1.B"), Play("7x4.hard.1.B")],
        boards=({}, {"numbers": [[1, 2], [2, 0]]}, {"numbers": [[1, 2], [2]]}),
    ),
    stored=Stored(variant="5x5"),
    picture=Picture(variant="6x6", hints=9),
    tatham="singles",
    typed=[
        Typed("r1c2 shade", "r1c2=1"),
        Typed("a1 # b1 o, c1=X d1 .", "r1c1=1|r1c2=0|r1c3=1|r1c4=."),
    ],
)
