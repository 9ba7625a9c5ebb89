"""Contact sheets, on which pictures are judged."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

_ACROSS, _DOWN = 22, 16
_WIDTH, _HEIGHT, _PICTURE = 56, 60, 46


def write(pictures: Sequence[tuple[str, bytes]], folder: Path) -> None:
    """Sheets of square bitmaps, each with its label."""
    folder.mkdir(parents=True, exist_ok=True)
    count = _ACROSS * _DOWN
    for number, start in enumerate(range(0, len(pictures), count), 1):
        sheet = Image.new("L", (_ACROSS * _WIDTH, _DOWN * _HEIGHT), 255)
        for index, (label, cells) in enumerate(pictures[start : start + count]):
            row, col = divmod(index, _ACROSS)
            side = math.isqrt(len(cells))
            picture = Image.frombytes("L", (side, side), bytes(0 if c else 232 for c in cells))
            x, y = col * _WIDTH + 4, row * _HEIGHT
            sheet.paste(picture.resize((_PICTURE, _PICTURE), Image.Resampling.NEAREST), (x, y + 13))
            ImageDraw.Draw(sheet).text((x, y + 1), label[:11], fill=0, font_size=9)
        sheet.save(folder / f"sheet-{number}.png")
