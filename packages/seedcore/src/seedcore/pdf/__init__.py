"""PDF pages with embedded fonts, and the games' pictures on them. Needs the ``pdf`` extra."""

from seedcore.pdf.pages import BOLD, REGULAR, Pages, Unprintable
from seedcore.pdf.vectors import LARGEST_SCALE, Picture, draw_svg

__all__ = [
    "BOLD",
    "GRIDS",
    "LARGEST_SCALE",
    "REGULAR",
    "Pages",
    "Picture",
    "Unprintable",
    "draw_svg",
]

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""For each number of puzzles on a page, how many go across and down."""
