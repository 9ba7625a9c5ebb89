"""Contact sheets, on which pictures are judged."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

_ACROSS, _DOWN = 18, 13
_WIDTH, _HEIGHT, _ZOOM = 84, 80, 3


def write(pictures: Sequence[tuple[str, NDArray[Any]]], folder: Path) -> None:
    """Sheets of bitmaps of at most 20x20, each with its label."""
    folder.mkdir(parents=True, exist_ok=True)
    count = _ACROSS * _DOWN
    for number, start in enumerate(range(0, len(pictures), count), 1):
        sheet = Image.new("L", (_ACROSS * _WIDTH, _DOWN * _HEIGHT), 255)
        for index, (label, cells) in enumerate(pictures[start : start + count]):
            row, col = divmod(index, _ACROSS)
            tones = np.where(cells, 0, 232).astype(np.uint8)
            x, y = col * _WIDTH + 4, row * _HEIGHT
            sheet.paste(Image.fromarray(tones.repeat(_ZOOM, 0).repeat(_ZOOM, 1)), (x, y + 14))
            ImageDraw.Draw(sheet).text((x, y + 1), label[:16], fill=0, font_size=10)
        sheet.save(folder / f"sheet-{number}.png")
