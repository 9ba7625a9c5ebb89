"""Moves as people type them, and boards that show what to type.

A game that needs more than ``Notation`` or ``GridNotation`` does by default has a module ``typed``
beside its puzzle's, with an instance named ``NOTATION``.
"""

from seedcore.attempt.typed.boards import numbered, table
from seedcore.attempt.typed.entries import GridNotation
from seedcore.attempt.typed.lookup import is_plain, notation_of, read_moves, read_notes
from seedcore.attempt.typed.notation import Notation
from seedcore.attempt.typed.words import END, Words, name

__all__ = [
    "END",
    "GridNotation",
    "Notation",
    "Words",
    "is_plain",
    "name",
    "notation_of",
    "numbered",
    "read_moves",
    "read_notes",
    "table",
]
