"""The errors that a game raises. A message names the cause and the place."""

import reprlib
from typing import Self

__all__ = [
    "BudgetExceeded",
    "DamagedSave",
    "HintLocked",
    "IllegalMove",
    "InvalidPuzzle",
    "InvalidSeed",
    "MultipleSolutions",
    "NoSolution",
    "PuzzleError",
    "UnreadableMove",
    "Unsupported",
    "quoted",
]


class PuzzleError(Exception):
    """The base of every error that Seedpuzzles raises."""

    _of_known_format = False

    def _known(self) -> Self:
        """Marks an error in what a puzzle says, which no example of a format would help with."""
        self._of_known_format = True
        return self

    def at(self, place: str) -> Self:
        """The same error, with a place such as ``line 3`` before its message."""
        error = type(self)(f"{place}: {self}")
        return error._known() if self._of_known_format else error


class InvalidSeed(PuzzleError, ValueError):
    """A code, day, time zone or id cannot be read."""


class InvalidPuzzle(PuzzleError, ValueError):
    """A puzzle or an answer cannot be read, or its clues break the rules."""


class DamagedSave(InvalidPuzzle):
    """A saved attempt or outcome was cut short or changed."""


class IllegalMove(PuzzleError, ValueError):
    """The rules do not allow a move in this position."""


class UnreadableMove(IllegalMove, InvalidPuzzle):
    """Text that is no move of the game in any position."""


class Unsupported(PuzzleError, ValueError):
    """A game, variant, level, edition or option is not on offer."""


class NoSolution(PuzzleError):
    """The puzzle is proved to have no solution."""


class MultipleSolutions(PuzzleError):
    """A puzzle that should have one solution has several."""


class BudgetExceeded(PuzzleError):
    """A search ran out of nodes or of time before it had an answer.

    ``seconds`` is the time that was allowed, if that ran out, and otherwise None.
    """

    def __init__(self, message: str = "", seconds: float | None = None) -> None:
        super().__init__(message)
        self.seconds = seconds

    def at(self, place: str) -> Self:
        """The same error, with a place such as ``line 3`` before its message."""
        error = super().at(place)
        error.seconds = self.seconds
        return error


class HintLocked(PuzzleError):
    """An attempt gives its next hint after ``seconds``, or at once for a reward."""

    def __init__(self, message: str, seconds: float = 0.0) -> None:
        super().__init__(message)
        self.seconds = seconds


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 44


def quoted(value: object) -> str:
    """A caller's value for a message: short, on one line, with control characters escaped."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python refuses to write out an int of thousands of digits.
        return "a huge number"
