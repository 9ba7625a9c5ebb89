"""What the checks of all games try on Killer Sudoku."""

from tooling.samples import Browser, Picture, Play, Samples, Stored

SAMPLES = Samples(
    hardest=lambda: {"box": [3, 3], "cages": []},
    limits={"game.parse('99x99k:a,b,c')": "cannot have 99x99 boxes"},
    browser=Browser(plays=lambda: [Play("6x6.expert.1.B")]),
    stored=Stored(variant="6x6"),
    picture=Picture(variant="6x6", hints=6),
)
