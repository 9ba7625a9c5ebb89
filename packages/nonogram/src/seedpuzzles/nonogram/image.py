"""A user's picture as a fair puzzle. Needs Pillow, from the ``image`` extra."""

import io
import os
from itertools import product
from typing import IO, TYPE_CHECKING, Final, TypeAlias

from attrs import frozen

from seedcore import InvalidPuzzle, Unsupported, batch
from seedcore.arguments import LARGEST, whole_number
from seedcore.errors import quoted
from seedcore.results import Cell
from seedpuzzles.nonogram import _engine
from seedpuzzles.nonogram.puzzle import Puzzle

if TYPE_CHECKING:
    from PIL.Image import Image

Source: TypeAlias = "str | os.PathLike[str] | bytes | IO[bytes] | Image"

LARGEST_SIDE: Final = 60
MOST_PIXELS: Final = 64_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "ICO", "PPM")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError)
_WORKING_SIDE = 720
"""A larger image is first reduced to this, which still leaves a cell many pixels."""
_TILE = 2048
"""The side of the largest piece that is converted at once."""
_LEAST_CONTRAST = 48
"""In grey levels. Two tones of a cut-out that are closer than this count as one."""


@frozen
class Conversion:
    """What ``from_image`` made."""

    puzzle: Puzzle
    changed: tuple[Cell, ...]
    """The row and column, from 0, of each cell that was flipped to make the puzzle fair."""


def from_image(
    image: Source,
    size: int | tuple[int, int] = 20,
    *,
    threshold: int | None = None,
    invert: bool = False,
) -> Conversion:
    """A puzzle that line logic solves, from a path, bytes, an open file or a Pillow image.

    ``size`` is the longer side, or rows and columns, 60 at most. Plain margins are cropped. Cells
    darker than ``threshold`` (0 to 255, by default the level that best splits the image) are
    filled. Without one, a cut-out on a transparent ground is filled as a silhouette, less its
    inner cells of a contrasting tone. ``invert`` swaps filled and empty.
    """
    if threshold is not None:
        threshold = whole_number("threshold", threshold, 0, 255)
    try:
        picture = _cropped(_opened(image))
    except ModuleNotFoundError as error:
        raise Unsupported("from_image needs Pillow: install the 'image' extra") from error
    height, width = _shape(size, picture.height, picture.width)
    cells = bytes(filled != bool(invert) for filled in bitmap(picture, height, width, threshold))
    if 1 not in cells:
        raise InvalidPuzzle("no cell comes out filled: try another threshold, size or invert")
    # No cell is flipped more than twice, so the repair always succeeds.
    packed = _engine.repaired(width, cells, 2 * len(cells), LARGEST)
    assert packed is not None
    solution = batch.value_of(_engine.solve([packed], LARGEST)[0])
    changed = (index for index, value in enumerate(cells) if value != solution[index])
    return Conversion(Puzzle(packed), tuple(divmod(index, width) for index in changed))


def _shape(size: object, height: int, width: int) -> tuple[int, int]:
    if isinstance(size, tuple | list) and len(size) == 2:
        rows, columns = (whole_number("size", side, 1, LARGEST_SIDE) for side in size)
        return rows, columns
    scale = whole_number("size", size, 1, LARGEST_SIDE) / max(height, width)
    return max(1, round(height * scale)), max(1, round(width * scale))


def _opened(source: Source) -> "Image":
    """The image upright, in RGBA, and no larger than it need be."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return _opened(file)
    if isinstance(source, bytes):
        source = io.BytesIO(source)
    if not isinstance(source, Image.Image) and not hasattr(source, "read"):
        raise InvalidPuzzle(f"expected a path, bytes, a file or an image, not {quoted(source)}")
    try:
        image = source if isinstance(source, Image.Image) else Image.open(source, formats=_FORMATS)
        if not 0 < image.width * image.height <= MOST_PIXELS:
            raise ValueError(f"it must have 1 to {MOST_PIXELS:,} pixels, and is {image.size}")
        deep = image.mode.startswith(("I", "F"))  # Converting deep greys would clip them to white.
        image = ImageOps.exif_transpose(_reduced(image, "F" if deep else "RGBA"))
        if deep:
            lightest = max(image.getextrema()[1], 1e-9)
            image = image.point(lambda grey: grey * (255 / lightest))  # type: ignore[operator]
        image = image.convert("RGBA")
    except UnidentifiedImageError:
        raise InvalidPuzzle(f"the file is none of {', '.join(_FORMATS)}") from None
    # Pillow warns of some damage, and a program may have made warnings errors.
    except (*_DAMAGE, Image.DecompressionBombError, Warning) as error:
        raise InvalidPuzzle(f"the image cannot be read: {error}") from None
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    return image


def _reduced(image: "Image", mode: str) -> "Image":
    """A copy of bounded size, made tile by tile: a large one has no room to be converted whole."""
    from PIL import ExifTags, Image

    image.load()  # Which turns a TIFF upright, and so may swap its sides.
    factor = -(-max(image.size) // _TILE)
    small = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    step = factor * max(1, _TILE // factor)
    for left, top in product(range(0, image.width, step), range(0, image.height, step)):
        tile = image.crop((left, top, min(left + step, image.width), min(top + step, image.height)))
        small.paste(tile.convert(mode).reduce(factor), (left // factor, top // factor))
    if turn := image.getexif().get(ExifTags.Base.Orientation):
        small.getexif()[ExifTags.Base.Orientation] = turn
    return small


def _cropped(image: "Image") -> "Image":
    """The image without a margin that is transparent, or white."""
    alpha = image.getchannel("A")
    if any(alpha.histogram()[:128]):
        box = alpha.point(lambda opacity: opacity >= 32).getbbox()
    else:
        grey = image.convert("L")
        if sum(map(bool, grey.histogram())) == 1:
            raise InvalidPuzzle("the image is all one tone")
        box = grey.point(lambda tone: tone < 245).getbbox() or (0, 0, *image.size)
    if box is None:
        raise InvalidPuzzle("the image is all transparent")
    return image.crop(box)


def _split(tones: list[int]) -> tuple[int, float]:
    """Otsu's threshold, and how far apart the means of its two classes are."""
    ordered, total = sorted(tones), sum(tones)
    best, below = (0.0, 128, 0.0), 0
    for count in range(1, len(ordered)):
        below += ordered[count - 1]
        if ordered[count] != ordered[count - 1]:
            rest = len(ordered) - count
            gap = (total - below) / rest - below / count
            best = max(best, (count * rest * gap * gap, ordered[count], gap))
    return best[1:]


def bitmap(image: "Image", height: int, width: int, threshold: int | None = None) -> list[bool]:
    """Which cells of an RGBA image are filled, in reading order."""
    from PIL import Image

    small = image.resize((width, height), Image.Resampling.BOX)
    tones = list(small.convert("L").tobytes())
    solid = [opacity >= 128 for opacity in small.getchannel("A").tobytes()]
    shown = [tone for tone, opaque in zip(tones, solid, strict=True) if opaque]
    cut, contrast = _split(shown) if threshold is None else (threshold, 0)
    if threshold is not None or all(solid):
        return [opaque and tone < cut for tone, opaque in zip(tones, solid, strict=True)]
    if contrast < _LEAST_CONTRAST:
        return solid

    def inner(index: int) -> bool:
        row, col = divmod(index, width)
        inside = 0 < row < height - 1 and 0 < col < width - 1
        return inside and all(solid[index + step] for step in (-width, -1, 1, width))

    # The tone of the outline is the ink, so that the outline joins what it encloses.
    outline = [
        tones[index] < cut for index, opaque in enumerate(solid) if opaque and not inner(index)
    ]
    dark_ink = 2 * sum(outline) >= len(outline)
    return [
        opaque and ((tones[index] < cut) == dark_ink or not inner(index))
        for index, opaque in enumerate(solid)
    ]
