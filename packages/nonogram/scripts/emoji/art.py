"""Noto Emoji from the npm package, as bitmaps."""

import io
import json
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import resvg_py
from PIL import Image

from seedpuzzles.nonogram import image

PACKAGE = "@iconify-json/noto@1.2.9"
_PIXELS = 160


@cache
def icons() -> dict[str, Any]:
    """The package's drawings by name."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            file = archive.extractfile("package/icons.json")
            assert file is not None
            drawings: dict[str, Any] = json.load(file)["icons"]
    return drawings


@cache
def _drawn(name: str) -> Image.Image:
    """An emoji, cropped and centred on a transparent square."""
    icon = icons()[name]
    box = f"0 0 {icon.get('width', 128)} {icon.get('height', 128)}"
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    svg = f'<svg {spaces} viewBox="{box}">{icon["body"]}</svg>'
    png = resvg_py.svg_to_bytes(svg, width=_PIXELS, skip_system_fonts=True)
    drawn = Image.open(io.BytesIO(png)).convert("RGBA")
    drawn = drawn.crop(drawn.getchannel("A").point(lambda opacity: opacity >= 128).getbbox())
    side = max(drawn.size)
    square = Image.new("RGBA", (side, side))
    square.paste(drawn, ((side - drawn.width) // 2, (side - drawn.height) // 2))
    return square


def bitmap(name: str, side: int) -> bytes:
    """An emoji's cells, as ``from_image`` would fill them."""
    return bytes(image.bitmap(_drawn(name), side, side))
