"""A colour for each region. The browser's board shares the palette, and chooses in the same way."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Final

from seedcore import graphs
from seedcore.svg import Colour

_THEMES = json.loads(files("seedpuzzles.starbattle").joinpath("colours.json").read_text("utf-8"))

PALETTE: Final = tuple(
    Colour(f"#{light}", f"#{dark}", "none")
    for light, dark in zip(_THEMES["light"].split(), _THEMES["dark"].split(), strict=True)
)
"""A ring, on which like colours stand together. Print has none."""

_UNLIKE = 3
"""Colours that are this far apart on the ring have nothing in common."""


def colours_of(regions: Sequence[str]) -> dict[str, Colour]:
    """Each region's colour: one that is still unused if possible, and unlike its neighbours'."""
    letters, size = "".join(regions), len(regions)
    borders = {frozenset((letters[a], letters[b])) for a, b in graphs.sides(size, size)}
    chosen: dict[str, int] = {}
    for letter in dict.fromkeys(letters):
        near = [index for other, index in chosen.items() if {letter, other} in borders]
        chosen[letter] = _choose(near, list(chosen.values()))
    return {letter: PALETTE[index] for letter, index in chosen.items()}


def _choose(near: Sequence[int], used: Sequence[int]) -> int:
    count = len(PALETTE)

    def drawbacks(index: int) -> tuple[bool, int, int]:
        gaps = (min((index - other) % count, (other - index) % count) for other in near)
        return index in near, used.count(index), -min([*gaps, _UNLIKE])

    # Steps of 5 go all round the ring, so that a small grid too has colours from every part of it.
    return min((5 * step % count for step in range(count)), key=drawbacks)
