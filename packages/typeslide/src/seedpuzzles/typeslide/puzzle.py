"""A puzzle, and a position in it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, ClassVar, Self

from attrs import evolve, field, frozen

import seedcore
from seedcore import Hint
from seedcore.svg import Drawing
from seedpuzzles.typeslide import _engine, draw
from seedpuzzles.typeslide.formats import links
from seedpuzzles.typeslide.lexicon import Lexicon, built_in
from seedpuzzles.typeslide.results import Solution
from seedpuzzles.typeslide.rows import after, move_names, move_number, split, square

BUDGET = 200_000_000
"""The default budget, in positions."""


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """A square of letters, to be slid into rows of words."""

    game = "typeslide"
    _state: ClassVar["State"]

    rows: tuple[str, ...] = field(converter=square)
    lexicon: Lexicon = field(factory=built_in, kw_only=True)
    _made: bool = field(default=False, kw_only=True, eq=False)
    """Whether it has no id, but came with a par."""

    @property
    def size(self) -> int:
        """How many rows there are, and columns."""
        return len(self.rows)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self.size, self.size

    def _search(self, budget: int) -> Solution:
        letters, names = "".join(self.rows), move_names(self.size)
        route = self.lexicon.engine(self.size).solve(letters, budget)
        words = split(_engine.play(letters, route))
        return Solution(tuple(names[number] for number in route), optimal=True, words=words)

    @cached_property
    def _solution(self) -> Solution:
        return self._search(BUDGET)

    @property
    def par(self) -> int:
        """The proven fewest moves to any rows of common words. It raises as ``solve`` does."""
        return len(self.route)

    @property
    def route(self) -> tuple[str, ...]:
        """The moves that make par."""
        return self._solution.moves

    @property
    def words(self) -> tuple[str, ...]:
        """The rows at the end of the route: those that a generated puzzle was made from."""
        return self._solution.words

    @property
    def level(self) -> str | None:
        """The true level, if the puzzle was generated, made or linked. Else ask ``grade``."""
        if not self._made:
            return super().level
        route = [move_number(self.size, move) for move in self.route]
        return _engine.grade("".join(self.rows), route, 1)[0]

    @property
    def variant(self) -> str | None:
        """The variant of a puzzle that was generated, made or linked."""
        return f"{self.size}x{self.size}" if self._made else super().variant

    def board(self) -> dict[str, Any]:
        """The rows, and under ``words`` the fingerprint of a site's own list."""
        return {"rows": list(self.rows)} | ({"words": tag} if (tag := self.lexicon.tag) else {})

    def to_text(self) -> str:
        """Rows of spaced letters."""
        return draw.text(self.rows)

    def to_line(self) -> str:
        """The rows between slashes."""
        return "/".join(self.rows)

    def to_link(self, base: str = "") -> str:
        """The address ``base``, then a ``#``, the puzzle, its par and route, and a check code."""
        return links.write(base, links.Shared(self.rows, self.route), self.lexicon)

    def _picture(self) -> Drawing:
        return draw.picture(self.rows, self.lexicon.listed, None)

    def _orientations(self) -> Iterator[bytes]:
        # Words read only from left to right, but the rows are a ring with no top or bottom.
        for rows in (self.rows, self.rows[::-1]):
            for top in range(self.size):
                yield "".join(rows[top:] + rows[:top]).encode()


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position. Every slide is always allowed, even after a win."""

    rows: tuple[str, ...]

    def play(self, move: str) -> Self:
        """The position after a move such as ``r1>``, ``r1<``, ``c2v`` or ``c2^``."""
        return self.play_all([move])

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several moves."""
        size = self.puzzle.size
        names = [move_names(size)[move_number(size, move)] for move in moves]
        return evolve(self, history=self._history_with(names), rows=after(self.rows, names))

    def legal_moves(self) -> list[str]:
        """Every slide but those of a line of one letter, which change nothing."""
        return _engine.legal_moves("".join(self.rows))

    @property
    def solved(self) -> bool:
        """Whether every row is a listed word."""
        return self.puzzle.lexicon.engine(self.puzzle.size).wins("".join(self.rows))

    def _visible(self) -> dict[str, Any]:
        words = [row in self.puzzle.lexicon.listed for row in self.rows]
        return {"rows": list(self.rows), "is_word": words, "played": len(self.history)}

    def to_text(self) -> str:
        """Rows of spaced letters."""
        return draw.text(self.rows)

    def _picture(self, hint: Hint | None) -> Drawing:
        """The position, with a hint's line and direction if given."""
        return draw.picture(self.rows, self.puzzle.lexicon.listed, hint)
