"""Puzzle books: a short TOML file becomes the print-ready interior of a paperback."""

from seedpuzzles.book.errors import BookError
from seedpuzzles.book.writing import BookReport, build

__version__ = "0.1.0"
__all__ = ["BookError", "BookReport", "build"]
