"""What the checks of all games try on Killer Sudoku."""

from tooling.samples import Browser, Picture, Play, Samples, Stored, Typed

SAMPLES = Samples(
    hardest=lambda: {"box": [3, 3], "cages": []},
    limits={"game.parse('99x99k:a,b,c')": "cannot have 99x99 boxes"},
    browser=Browser(plays=lambda: [Play("6x6.expert.1.B")]),
    stored=Stored(variant="6x6"),
    picture=Picture(variant="6x6", hints=6),
    typed=[
        Typed("B3 7", "r3c2=7"),
        Typed(" r2c3  7 ", "r2c3=7"),
        Typed("R2 C3: 7", "r2c3=7"),
        Typed("row 2, column 3 = 7", "r2c3=7"),
        Typed(
            "a1 1 b1=2,c1 3; d1 4\r\ne1\u00a05 and i9 9",
            "r1c1=1|r1c2=2|r1c3=3|r1c4=4|r1c5=5|r9c9=9",
        ),
        Typed("a1 . a2 erase", "r1c1=.|r2c1=."),
    ],
    unclear=[
        Typed(" ", "it is empty"),
        Typed("B3", "'b3' is not a move: write r3c5=1"),
        Typed("B37", "row 37, column 2, which is outside"),
        Typed("r2c37", "outside the 9 rows"),
        Typed("B3 7 8", "'8' is not a move"),
        Typed("a1 b1 5", "'5' is not a move"),
        Typed("a1 b1", "r1c1=b1 needs a value from 1 to 9"),
        Typed("2 3 7", "'2' is not a move"),
        Typed("a1 1 a2 0", "move 2: r2c1=0 needs a value"),
        Typed("a1 *", r"'a1 \*' is not a move"),
        Typed("a1 -5", "is not a move"),
        Typed("a1 \u00b2", "is not a move"),
        Typed("a1 1, " * 2000, "at most 10,000 characters"),
    ],
    tatham="solo",
)
