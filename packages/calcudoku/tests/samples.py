"""What the checks of all games try on Calcudoku."""

import math

from tooling.samples import Browser, Samples, Stored


def _one_cage() -> dict[str, object]:
    return {"size": 9, "cages": [["*", math.factorial(9) ** 9, list(range(81))]]}


def _blocks() -> dict[str, object]:
    """Cages of six cells, which have the most ways."""
    corners = (row * 9 + col for row in (0, 2, 4, 6) for col in (0, 3, 6))
    cells = ([corner + step for step in (0, 1, 2, 9, 10, 11)] for corner in corners)
    return {"size": 9, "cages": [["+", 30, block] for block in cells]}


SAMPLES = Samples(
    hardest=lambda: {"size": 9, "cages": []},
    slow={"one cage": _one_cage, "blocks of six": _blocks},
    limits={
        "board(size=10, cages=[])": "3 to 9",
        "board(size=3, cages=[['*', 10**100, [0, 1]]])": "over 100 digits",
        "game.parse('999:_999,a1a2')": "3 to 9",
    },
    browser=Browser(
        boards=(
            {},
            {"size": 3, "cages": [["-", 1, [0, 1, 2]]]},
            {"size": 3, "cages": [["+", 3, [0, 9]]]},
        )
    ),
    stored=Stored(variant="4x4"),
    tatham="keen",
)
