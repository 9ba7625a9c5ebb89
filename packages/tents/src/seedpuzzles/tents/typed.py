"""Moves as people type them."""

from seedcore.attempt.typed import GridNotation

NOTATION = GridNotation(
    {1: ("tent", "a", "t", "^", "\u26fa"), 0: ("x", "-", "g", "grass", "\u00d7")},
    "The board shows a tree as T and a tent as A. a or 1 is a tent too. x or 0 marks grass, which "
    "shows as - and is not needed to win.",
)
