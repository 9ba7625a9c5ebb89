"""What the checks of all games try on Nonogram."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from PIL import Image

from seedcore import Random
from seedpuzzles import nonogram
from tooling.samples import TOO_MANY_ROWS, Browser, Call, Picture, Play, Samples, Stored, Typed


def _noise(side: int, filled: int, of: int) -> dict[str, object]:
    """A random picture. Lines alone settle nothing of a sparse one, and all of a dense one."""
    random = Random("nonogram")
    picture = [[random.below(of) < filled for _ in range(side)] for _ in range(side)]
    rows, columns = (
        [[len(list(run)) for filled, run in groupby(line) if filled] for line in lines]
        for lines in (picture, zip(*picture, strict=True))
    )
    return {"rows": rows, "columns": columns}


def _from_image(_hardest: object) -> Call:
    random, file = Random("noise"), io.BytesIO()
    noise = bytes(0 if random.below(4) == 0 else 255 for _ in range(3600))
    Image.frombytes("L", (60, 60), noise).save(file, "PNG")
    return partial(nonogram.from_image, file.getvalue(), size=60)


def _picture_names() -> Iterator[list[object]]:
    for seed in ("A7K3Q", "0001-01-01", "2026-12-25", "2026-12-26", "9999-12-31"):
        emoji = f"nonogram.emoji.medium.1.{seed}"
        yield ["pictureName", [emoji], nonogram.replay(emoji).name]


SAMPLES = Samples(
    hardest=lambda: _noise(200, 1, 3),
    slow={
        "a sparse picture of 4 KB": lambda: _noise(54, 3, 10),
        "a picture of many steps": lambda: _noise(200, 5, 6),
        "the most blocks": lambda: {"rows": [[1] * 50] * 200, "columns": [[1] * 50] * 200},
    },
    limits={
        "board(rows=[[]] * 201, columns=[[]])": "1 to 200",
        "game.parse('9999x9999:1/1')": "1 to 200",
        r"game.parse('999999999 999999999\n1')": "1 to 200",
        r"game.parse('| 1\n' * 10**6)": TOO_MANY_ROWS,
        "game.parse('<puzzle>' + '<line/>' * 10**6)": "at most 100,000 lines and counts",
        "bench().to_cnf(board(rows=[[1] * 50] * 200, columns=[[1] * 50] * 200))": "5,000,000",
        "game.from_image(b'P5 8001 8000 255 ')": "64,000,000 pixels",
        "game.from_image(b'P5 99999 99999 255 ')": "exceeds limit",
        "game.from_image(b'P2 2 1 9 0 9', 61)": "1 to 60",
    },
    # A picture at the limit fits in memory.
    heavy={"game.from_image(b'P4 8000 8000 ' + bytes(8_000_000))": "all one tone"},
    longest_line=1_000_000,
    long_calls={"from_image": _from_image},
    browser=Browser(
        plays=lambda: [
            Play("10x10.expert.1.B"),
            Play({"rows": [[1], [1]], "columns": [[1], [1]], "givens": ["1.", ".."]}),
        ],
        vectors=_picture_names,
    ),
    stored=Stored(variant="5x5"),
    picture=Picture(variant="10x10", hints=24),
    typed=[
        Typed("r1c1-r1c3=1", "r1c1=1|r1c2=1|r1c3=1"),
        Typed("B3 to B1 x, o15#", "r3c2=0|r2c2=0|r1c2=0|r15c15=1"),
        Typed("a1\u2013b1 fill", "r1c1=1|r1c2=1"),
        Typed("AD30 1 z1 0", "r30c30=1|r1c26=0", "30x30"),
    ],
    unclear=[
        Typed("a1-o1 1 " * 200, "at most 2,000 moves"),
        Typed("a1-c3 1", "must share a row or a column"),
        Typed("r2 1", "'r2' is not a move", "30x30"),
    ],
    tatham="pattern",
)
