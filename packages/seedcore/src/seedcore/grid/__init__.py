"""Deduction games that are played by writing values into cells or onto edges.

Such a game implements ``GridGame`` in Rust, and subclasses ``GridPuzzle`` and ``GridGame`` here.
Entries cross between the two as one byte a place: a value, ``EMPTY`` or ``BLOCKED``.
"""

from seedcore.grid.cells import BLOCKED, EMPTY, from_rows, orientations, to_rows
from seedcore.grid.drawing import GridDrawing, Sheet
from seedcore.grid.engine import Engine
from seedcore.grid.form import Form
from seedcore.grid.game import GridGame
from seedcore.grid.layout import Field, Layout, Tally
from seedcore.grid.puzzle import EdgePuzzle, GridPuzzle, GridSolution
from seedcore.grid.state import GridState

__all__ = [
    "BLOCKED",
    "EMPTY",
    "EdgePuzzle",
    "Engine",
    "Field",
    "Form",
    "GridDrawing",
    "GridGame",
    "GridPuzzle",
    "GridSolution",
    "GridState",
    "Layout",
    "Sheet",
    "Tally",
    "from_rows",
    "orientations",
    "to_rows",
]
