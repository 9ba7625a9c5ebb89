"""What the checks of all games try on Variant Sudoku."""

from seedpuzzles import variantsudoku
from seedpuzzles.variantsudoku.kinds import BY_TYPE
from tooling.samples import Browser, Samples, Stored

BOXES = [row for band in ("ABC", "DEF", "GHI") for row in ["".join(3 * x for x in band)] * 3]
SMALL = {"givens": ["...."] * 4, "regions": ["AABB", "AABB", "CCDD", "CCDD"]}


def small(**constraint: object) -> dict[str, object]:
    return {**SMALL, "constraints": [constraint]}


def rules() -> list[list[object]]:
    """Boards of every type and shape, each with its rules in words."""
    lines = [f"{kind}: r1c1 r1c2" for kind in BY_TYPE if kind[:4] not in ("cage", "anti")]
    lines += ["cage 5: r1c1 r1c2", "cage 5: r1c1 r2c2", "anti-knight", "anti-king"]
    lines += ["diagonal /", "windoku", "disjoint groups", "ABAB\nABAB\nCCDD\nCCDD"]
    texts = [*("....\n" * 4 + line for line in lines), ".Whisper~R1C1~R1C2.X~R1C1~R2C1"]
    return [[puzzle.board(), puzzle.rules] for puzzle in map(variantsudoku.parse, texts)]


SAMPLES = Samples(
    hardest=lambda: {"givens": ["." * 9] * 9, "regions": BOXES, "constraints": []},
    limits={
        "game.parse('.Shape~10x10')": "4 to 9",
        "game.parse('.Shape~99x99')": "4 to 9",
        "game.parse('.Thermo' + '~R1C1' * 10)": "from 1 to 9 cells",
        "game.parse('.AntiKing\\n' * 2001)": "over 2,000 constraints",
    },
    browser=Browser(
        own=rules,
        boards=(
            {},
            small(type="sandwich", cells=[0]),
            small(type="x", cells=[3, 4]),
            small(type="v", cells=[0, 1], negative=True),
            small(type="cage", cells=[0, 1]),
            small(type="thermo", cells=[0, 1, 0]),
            small(type="arrow", cells=[0]),
            small(type="anti-king", cells=[0]),
        ),
    ),
    stored=Stored(
        variant="9x9-diagonal",
        texts=lambda puzzle: {"to_iss": puzzle.to_iss(), "to_fpuzzles": puzzle.to_fpuzzles()},
    ),
    tatham="solo",
)
