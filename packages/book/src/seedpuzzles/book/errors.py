"""What can go wrong with a book."""

from collections.abc import Iterator
from contextlib import contextmanager

from seedcore import PuzzleError


class BookError(PuzzleError):
    """A book's file cannot be read, or asks for what cannot be printed."""


@contextmanager
def at(place: object) -> Iterator[None]:
    """Says where a fault is."""
    try:
        yield
    except PuzzleError as error:
        raise BookError(f"{place}: {error}") from None
