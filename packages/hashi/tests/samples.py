"""What the checks of all games try on Hashi."""

from tooling.samples import Browser, Samples, Stored, Typed


def _uneven() -> dict[str, list[str]]:
    """Islands like a chessboard. A bridge has a black end and a white one, but black needs more."""
    rows = ["4." * 24, "." * 48] * 24
    return {"islands": ["2" + rows[0][1:], *rows[1:]]}


SAMPLES = Samples(
    hardest=_uneven,
    limits={
        "board(islands=['1.1' + '.' * 62] * 3)": "2 to 64",
        "game.parse('999x999m2:1a1')": "2 to 64",
    },
    typed=(
        Typed("r1c5-r1c2 2", "r1c2.right=2"),
        Typed("r1c2 right, r1c2 to r1c5", "r1c2.right=1|r1c2.right=2"),
        Typed("r1c2 r1c5 x", "r1c2.right=0"),
    ),
    unclear=(Typed("r1c1-r2c2 1", "no bridge can join"), Typed("r1c1", "not a move")),
    browser=Browser(
        moves=("r1c1", "r1c1.top=1", "r1c99.left=1", "r1c1.right=3", " R1C1.R = 1 ", "r1c1.up=1"),
        boards=({}, {"islands": ["1..", "..1"]}, {"islands": ["9.1", "..."]}),
    ),
    stored=Stored(variant="7x7"),
    tatham="bridges",
)
