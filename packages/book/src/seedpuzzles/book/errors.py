"""What can go wrong with a book."""

from functools import partial

from seedcore import PuzzleError
from seedcore.toolkit import settings


class BookError(PuzzleError):
    """A book's file cannot be read, or asks for what cannot be printed."""


at = partial(settings.at, BookError)
"""Says where a fault is."""
