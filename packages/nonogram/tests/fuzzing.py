"""What the fuzzer tries on Nonogram alone."""

import io
import json
from collections.abc import Iterator
from typing import Any

from PIL import Image

from seedpuzzles import nonogram
from tooling.fuzz.oracle import Target, accepted
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks, table


def _spellings(puzzle: Any) -> Iterator[str]:
    height, width = puzzle.shape
    clues = table((clue or [0] for clue in puzzle.rows + puzzle.columns), " ")
    yield from puzzlinks(puzzle.to_puzzlink())
    yield from permalinks("pattern", puzzle.to_tatham())
    yield "\n====\n".join([f'catalogue "Set 5x5#12"\n{puzzle.to_non()}'] * 2)
    yield f"{width} {height}\n{clues}"
    yield f"{height}\n{width}\n{clues}"
    picture = [[(row * col) % 3 % 2 for col in range(width)] for row in range(height)]
    yield from (json.dumps(picture), table(picture, ""), f"{width} {height}\n{table(picture, ',')}")


def _picture(data: bytes) -> bool:
    if made := accepted(nonogram.from_image, data, 6):
        assert nonogram.count(made.puzzle) == 1
    return made is not None


def _pictures() -> Iterator[bytes]:
    grey = Image.frombytes("L", (16, 16), bytes(255 * (n * n % 7 > 1) for n in range(256)))
    modes = {"PNG": "LA", "JPEG": "RGB", "GIF": "P", "BMP": "1", "WEBP": "RGBA", "TIFF": "F"}
    for form, mode in (modes | {"ICO": "RGBA", "PPM": "L"}).items():
        grey.convert(mode).save(file := io.BytesIO(), form)
        yield file.getvalue()


FUZZING = Fuzzing(
    spellings=_spellings,
    targets={"pictures": Target(_picture, _pictures)},
    ids=["nonogram.emoji.easy.1.2026-12-25"],
)
