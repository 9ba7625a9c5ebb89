"""FreeCell's side of the shared interface."""

from collections.abc import Iterator, Mapping
from typing import Any

from seedcore import Facts, Hint, PuzzleId
from seedcore.editions import Choice
from seedcore.engine_game import request
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record
from seedpuzzles.cards import _engine
from seedpuzzles.cards.freecell import formats
from seedpuzzles.cards.freecell.puzzle import DEFAULT_BUDGET, Puzzle, State
from seedpuzzles.cards.freecell.results import Grade
from seedpuzzles.cards.game import CardGame
from seedpuzzles.cards.results import Winnability, deciding

UNWINNABLE = tuple(_engine.FREECELL_UNWINNABLE)
"""The numbers of the deals up to 1,000,000 that cannot be won."""


class FreeCell(CardGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = formats.EXAMPLE
    _grid_key = "columns"
    facts = Facts.load("seedpuzzles.cards.freecell")
    phrases = Phrasebook("seedpuzzles.cards.freecell")
    default_budget = DEFAULT_BUDGET

    def __init__(self) -> None:
        super().__init__(_engine.freecell_editions())

    def deal(self, number: int) -> Puzzle:
        """Microsoft's deal of a number from 1 to 2,147,483,647, whether or not it can be won."""
        return Puzzle._dealt(number)

    def _generate(self, spec: PuzzleId) -> Puzzle:
        return Puzzle._dealt(_engine.freecell_draw(*request(spec)), str(spec))

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        return formats.read_board(board)

    def _from_data(self, data: object) -> Puzzle:
        if hasattr(data, "__index__"):
            return Puzzle._dealt(data)
        return formats.read_board({"columns": data})

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().scan(lines)

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), puzzle._board)

    def _winnability(self, state: State, budget: int) -> Winnability:
        return Winnability(*_engine.freecell_solve(state._board, budget))

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        rating, cells = _engine.freecell_grade(puzzle._board, edition, budget)
        return Grade(*rating, cells=cells)

    def _hint(self, state: State, budget: int) -> Hint:
        with deciding():
            move, step = _engine.freecell_hint(state.puzzle._board, state.history, budget)
        return Hint.from_steps([self.phrases.step(step)], [move])

    def hint(
        self,
        state: State | Puzzle | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Hint:
        """The next move of a win. Following hints never loops, and wins a game that can be won.

        A position that cannot be won is ``NoSolution``, and one that the budget does not decide
        is ``BudgetExceeded``.
        """
        return super().hint(state, budget=budget, seconds=seconds, edition=edition)

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.cards.freecell import checker

        checker.replay(*puzzle._layout, self._solve(puzzle, budget).moves)
