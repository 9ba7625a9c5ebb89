"""Klondike's side of the shared interface."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from attrs import evolve

from seedcore import Facts, Hint, InvalidPuzzle, PuzzleId, Unsupported, documents
from seedcore.deadlines import time_limit
from seedcore.editions import Choice
from seedcore.engine_game import request
from seedcore.errors import quoted
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record
from seedpuzzles.cards import _engine, deck
from seedpuzzles.cards.game import CardGame
from seedpuzzles.cards.klondike import formats
from seedpuzzles.cards.klondike.puzzle import Puzzle, State, after
from seedpuzzles.cards.klondike.results import Grade
from seedpuzzles.cards.results import Winnability, deciding


class Klondike(CardGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = formats.EXAMPLE
    facts = Facts.load("seedpuzzles.cards.klondike")
    phrases = Phrasebook("seedpuzzles.cards.klondike")
    default_budget = 20_000_000

    def __init__(self) -> None:
        super().__init__(_engine.klondike_editions())

    def _generate(self, spec: PuzzleId) -> Puzzle:
        cards, draw = _engine.klondike_generate(*request(spec))
        return Puzzle._dealt(deck.unpack(cards), draw, str(spec))

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        data = documents.fields(board, "the board", "draw", "tableau", "stock")
        return Puzzle(data["draw"], data["tableau"], data["stock"])

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().scan(lines)

    def _start(self, puzzle: Puzzle) -> State:
        return after(puzzle)

    def _winnability(self, state: State, budget: int) -> Winnability:
        status, moves, nodes = state._table.solve(budget)
        return Winnability(status, tuple(moves.split()), nodes)

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        with deciding():
            rating, wins = puzzle._table().grade(edition, budget)
        return Grade(*rating, plain_wins=wins)

    def grade(
        self,
        puzzle: Puzzle | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Grade:
        """The level, by how often plain play wins. A deal that is proved lost is ``unwinnable``."""
        return cast("Grade", super().grade(puzzle, budget=budget, seconds=seconds, edition=edition))

    def _hint(self, state: State, budget: int, peek: bool = False) -> Hint:
        with deciding():
            moves, steps, technique = state._table.hint(peek, budget)
        hint = Hint.from_steps(list(map(self.phrases.step, steps)), moves)
        return evolve(hint, technique=technique)

    def hint(
        self,
        state: State | Puzzle | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
        peek: bool = False,
    ) -> Hint:
        """The moves up to the next one that makes progress. Play them all before the next hint.

        It uses only cards that the player has seen, tries each move on shuffles of the others, and
        may lose. With ``peek`` it uses them all and leads to a win, or raises ``NoSolution`` or
        ``BudgetExceeded``.
        """
        if not isinstance(peek, bool):
            raise Unsupported(f"peek is True or False, not {quoted(peek)}")
        with time_limit(seconds):
            state = self._position(state)
            self._edition_for(state.puzzle, edition)  # All hint alike, if it is installed.
            return self._hint(state, self._budget(budget), peek)

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.cards.klondike import checker

        moves = self._solve(puzzle, budget).moves
        if not checker.replay(puzzle.draw, puzzle.tableau, puzzle.stock, moves):
            raise InvalidPuzzle("the solver's moves do not win the deal")
