"""A puzzle, and a position in it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any, ClassVar, Self

from attrs import evolve, field, frozen

import seedcore
from seedcore import Hint, IllegalMove
from seedcore.svg import Drawing
from seedpuzzles.wordsearch import _engine, draw, letters, validation
from seedpuzzles.wordsearch.results import Placement, read_move, write_move


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """A grid of letters, and the words to find in it."""

    game = "wordsearch"
    _state: ClassVar["State"]

    rows: tuple[str, ...] = field(converter=validation.rows)
    """If any letter is more than one code point, spaces part the letters of every row."""
    words: tuple[str, ...] = field(converter=validation.words)
    """As the list shows them: in capitals, with any spaces and hyphens."""
    title: str | None = field(default=None, converter=validation.title)
    _made_level: str | None = field(default=None, kw_only=True, eq=False)

    @cached_property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        """The letter in each cell, by row and column."""
        return tuple(tuple(letters.of_row(row)) for row in self.rows)

    @cached_property
    def _board(self) -> _engine.Board:
        encode = letters.StandIns().encode
        rows = [encode(letters.of_row(row)) for row in self.rows]
        return _engine.Board(rows, self.words, [encode(letters.of_word(w)) for w in self.words])

    @property
    def shape(self) -> tuple[int, int]:
        """How many rows there are, and columns."""
        return len(self.grid), len(self.grid[0])

    @property
    def right_to_left(self) -> bool:
        """Whether the script is written from the right, so that column 1 is drawn there."""
        return letters.is_right_to_left(chain.from_iterable(self.grid))

    @property
    def level(self) -> str | None:
        """The level, if the puzzle was generated or made. Else ask ``grade``."""
        return self._made_level or super().level

    def board(self) -> dict[str, Any]:
        """The rows, the words, and the title if there is one."""
        title = {"title": self.title} if self.title else {}
        return {"rows": list(self.rows), "words": list(self.words), **title}

    def to_text(self) -> str:
        """The title, rows of spaced letters, and the words."""
        return draw.text(self)

    def _picture(self) -> Drawing:
        return draw.picture(self, (), None)

    def _orientations(self) -> Iterator[bytes]:
        words = sorted("".join(letters.of_word(word)) for word in self.words)
        for lines in (self.grid, tuple(zip(*self.grid, strict=True))):
            for down in (1, -1):
                for across in (1, -1):
                    rows = (" ".join(line[::across]) for line in lines[::down])
                    yield "\n".join([*rows, "", *words]).encode()


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position: the words that have been found."""

    found: tuple[Placement, ...]

    @property
    def remaining(self) -> tuple[str, ...]:
        """The words that are still to find."""
        found = {placement.word for placement in self.found}
        return tuple(word for word in self.puzzle.words if word not in found)

    def _found_numbers(self) -> list[int]:
        return [self.puzzle.words.index(placement.word) for placement in self.found]

    def play(self, move: str) -> Self:
        """The position after a word is marked by its ends, in either order: ``r2c3-r2c7``."""
        ends = read_move(move)
        try:
            number, (start, end) = self.puzzle._board.mark(self._found_numbers(), ends)
        except IllegalMove as error:
            raise error.at(write_move(*ends)) from None
        placement = Placement(self.puzzle.words[number], start, end)
        history = self._history_with([placement.move])
        return evolve(self, history=history, found=(*self.found, placement))

    def legal_moves(self) -> list[str]:
        """The lines of the words that are left. These are the answers: keep them from a player."""
        found, lines = self._found_numbers(), enumerate(self.puzzle._board.find())
        return [write_move(*ends) for word, own in lines if word not in found for ends in own]

    @property
    def solved(self) -> bool:
        """Whether every word is found."""
        return len(self.found) == len(self.puzzle.words)

    def _visible(self) -> dict[str, Any]:
        found = [placement.to_dict() for placement in self.found]
        return self.puzzle.board() | {"right_to_left": self.puzzle.right_to_left, "found": found}

    def to_text(self) -> str:
        """The puzzle, then a comment for each word that is found."""
        return "\n".join([draw.text(self.puzzle), *(f"# found {one}" for one in self.found)])

    def _picture(self, hint: Hint | None) -> Drawing:
        """The position, with a ring round a hint's first letter."""
        return draw.picture(self.puzzle, self.found, hint)
