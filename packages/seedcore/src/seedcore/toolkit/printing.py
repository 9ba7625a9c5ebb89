"""How a game goes into a book, where its usual picture does not do."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from seedcore.svg import Drawing


@frozen(kw_only=True)
class Printing:
    """The defaults suit a game whose picture holds the whole puzzle."""

    rules: str | None = None
    """For paper, if the game's own speak of a screen."""
    picture: Callable[[Any], Drawing] | None = None
    """Draws a state for paper, if not as ``to_svg`` does. It then shows the answer by itself."""
    words: Callable[[Any], Sequence[str]] = lambda _puzzle: ()
    """What the book is to list under a puzzle, in columns."""
    title: Callable[[Any], str | None] = lambda _puzzle: None
    """A puzzle's own heading."""
    answer: Callable[[Any], str | None] = lambda _puzzle: None
    """The heading of its answer, which may give it away."""
    move: Callable[[str], str] = str
    """A move in words, for the answer of a game of moves."""
    credit: Callable[[Any], str | None] = lambda _puzzle: None
    """A sentence for the copyright page, if the puzzle holds other people's work."""
