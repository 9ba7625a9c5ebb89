"""What the checks of all games try on Akari."""

from tooling.samples import Browser, Samples, Stored, Typed

SAMPLES = Samples(
    hardest=lambda: ["." * 64] * 64,
    limits={
        "game.parse(['.' * 65] * 65)": "2 to 64",
        "game.parse('999x999:zzzzzzzz')": "2 to 64",
        "game.parse('https://puzz.link/p?akari/999/999/zzzz')": "2 to 64",
    },
    typed=(Typed("a1 bulb", "r1c1=1", "7x7"), Typed("r1c1 x", "r1c1=0", "7x7")),
    browser=Browser(boards=({}, {"walls": ["5.", ".."]}, {"walls": ["3.", ".."]})),
    stored=Stored(variant="7x7"),
    tatham="lightup",
)
