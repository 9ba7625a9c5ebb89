import pickle
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import Unsupported, svg
from seedcore.themes import ROLES, THEMES, Palette


def fills(theme, *colours):
    drawing = svg.Drawing(10, 10, "")
    for colour in colours:
        drawing.circle(5, 5, 2, fill=colour)
    return [shape.get("fill") for shape in ElementTree.fromstring(drawing.to_svg(theme=theme))[1:]]


def contrast(*colours):
    """The ratio that WCAG defines."""

    def luminance(colour):
        parts = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    low, high = sorted(map(luminance, colours))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_what_is_written_stands_out_from_each_ground_that_it_has(theme):
    def ratio(ink, ground):
        return contrast(*(Palette.of(theme).paint(ROLES[role]) for role in (ink, ground)))

    for ink in ("ink", "pencil", "entry", "placed", "supposed"):
        for ground in ("paper", "house", "reason"):
            assert ratio(ink, ground) >= 4.3, (ink, ground)
    for pair in ("ink pattern", "placed target", "supposed target", "removed wrong", "arrow paper"):
        assert ratio(*pair.split()) >= 4, pair


def test_a_mapping_replaces_its_roles_and_takes_the_rest_from_the_theme_that_suits_its_paper():
    assert fills({"ink": "Navy"}, svg.INK, svg.ENTRY) == ["#ffffff", "#000080", "#1d5fc2"]
    assert fills({"paper": "#012"}, svg.INK) == ["#001122", svg.INK.dark]


def test_a_games_own_colour_is_no_role_even_if_it_looks_like_one():
    own = svg.Colour("#ffffff", dark="#111111")
    assert fills({"paper": "#fed"}, own, "#ffffff") == ["#ffeedd", "#ffffff", "#ffffff"]
    assert fills("dark", pickle.loads(pickle.dumps(own)))[1] == "#111111"


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ("sepia", "light, dark, print or a mapping"),
        (None, "light, dark, print or a mapping"),
        ({"background": "#fff"}, "no role 'background'; it has paper, ink"),
        ({"ink": "blakc"}, "ink must be a colour"),
        ({"ink": "#12345"}, "ink must be a colour"),
        ({"ink": 0}, "ink must be a colour"),
        ({"paper": "url(#a)"}, "paper must be a colour"),
        ({"paper": '#fff"/><script>'}, "paper must be a colour"),
    ],
)
def test_a_bad_theme_is_refused_with_its_cause(theme, cause):
    with pytest.raises(Unsupported, match=cause):
        fills(theme)


@given(st.text() | st.from_regex(r"\s?#[0-9a-fA-F]{3,7}\s?", fullmatch=True))
def test_a_callers_colour_is_six_hex_digits_or_is_refused(text):
    try:
        colours = fills({"ink": text}, svg.INK)
    except Unsupported:
        assert not re.fullmatch(r"#[0-9a-f]{6}", text)
    else:
        assert re.fullmatch(r"#[0-9a-f]{6}", colours[1])
