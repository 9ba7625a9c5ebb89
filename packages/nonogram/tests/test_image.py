import io
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import nonogram

LETTER = ["1111", "1000", "1110", "1000", "1000"]


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def logo(mode="RGB", ground="white", ink="navy"):
    image = Image.new(mode, (200, 160), ground)
    for row, col in np.argwhere(np.array([list(line) for line in LETTER]) == "1").tolist():
        x, y = 50 + 20 * col, 30 + 20 * row
        ImageDraw.Draw(image).rectangle((x, y, x + 19, y + 19), ink)
    return image


def rows(image, *args, **options):
    return nonogram.solve(nonogram.from_image(image, *args, **options).puzzle).rows


def test_a_logo_is_cropped_and_keeps_its_proportions(tmp_path):
    logo().save(tmp_path / "logo.png")
    made = nonogram.from_image(tmp_path / "logo.png", 5)
    assert (nonogram.solve(made.puzzle).rows, made.changed, made.puzzle.id) == (LETTER, (), None)
    assert rows(logo(), 5, invert=True) == ["0000", "0111", "0001", "0111", "0111"]


@pytest.mark.parametrize("ink", ["white", "black"])
def test_a_cut_out_of_any_colour_is_its_silhouette(ink):
    assert rows(saved(logo("RGBA", (0, 0, 0, 0), ink)), 5) == LETTER


def test_contrasting_inner_cells_of_a_cut_out_are_cleared():
    image = Image.new("RGBA", (70, 70))
    image.paste("yellow", (10, 10, 60, 60))
    image.paste((0, 0, 0, 0), (10, 10, 20, 20))
    image.paste("black", (30, 30, 40, 40))
    assert rows(image, 5) == ["01111", "11111", "11011", "11111", "11111"]


def test_deep_greys_and_a_cameras_turn_are_honoured():
    deep = Image.fromarray(np.array(logo("L")).astype(np.uint16) * 257)
    exif = Image.Exif()
    exif[0x0112] = 3  # Upside down.
    assert rows(saved(deep), 5) == rows(saved(logo().rotate(180), exif=exif), 5) == LETTER


def test_a_grainy_photo_is_made_line_solvable_and_the_changes_are_reported():
    tones = np.random.RandomState(1).randint(0, 240, (24, 30)).astype(np.uint8)
    jpeg = saved(Image.fromarray(tones), "JPEG")
    made = nonogram.from_image(jpeg, 30, threshold=100)
    assert nonogram.grade(made.puzzle).guesses == 0
    dark = np.array(Image.open(io.BytesIO(jpeg))) < 100
    differences = np.argwhere(nonogram.solve(made.puzzle).to_numpy() != dark)
    assert list(map(list, made.changed)) == differences.tolist()
    assert 0 < len(made.changed) < 100


@pytest.mark.parametrize(
    ("source", "options", "error", "message"),
    [
        (b"not a picture", {}, InvalidPuzzle, "none of PNG, JPEG"),
        (saved(logo())[:150], {}, InvalidPuzzle, "cannot be read"),
        (7, {}, InvalidPuzzle, "expected a path"),
        (Image.new("RGB", (9, 9), "grey"), {}, InvalidPuzzle, "all one tone"),
        (Image.new("RGBA", (9, 9)), {}, InvalidPuzzle, "all transparent"),
        (logo(), {"threshold": 0}, InvalidPuzzle, "no cell comes out filled"),
        (logo(), {"size": 61}, Unsupported, "from 1 to 60"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_a_puzzle_is_refused(source, options, error, message):
    with pytest.raises(error, match=message):
        nonogram.from_image(source, **options)


def test_without_pillow_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(Unsupported, match="'image' extra"):
        nonogram.from_image(b"")


@pytest.mark.parametrize("mode", ["P", "RGB", "I;16"])
def test_a_picture_of_several_tiles_gives_the_same_puzzle(mode):
    dark = np.array([[cell == "1" for cell in row] for row in LETTER])
    small = Image.fromarray(np.where(dark, 0, 255).astype(np.uint8))
    large = small.resize((2000, 2500), Image.Resampling.NEAREST).convert(mode)
    assert nonogram.from_image(large, 5) == nonogram.from_image(small, 5)
