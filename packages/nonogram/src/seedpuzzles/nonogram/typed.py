"""Moves as people type them."""

from seedcore.attempt.typed import GridNotation

NOTATION = GridNotation(
    {1: ("#", "*", "fill", "\u25a0", "\u2b1b"), 0: ("x", "-", "cross", "\u00d7", "\u274c")},
    "# or 1 fills a cell, and x or 0 crosses it out.",
)
