"""Lights Out's side of the shared interface, and its own verbs."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any

from seedcore import Facts, Grade, Hint, InvalidPuzzle, NoSolution, PuzzleId, Step, documents
from seedcore.arguments import whole_number
from seedcore.deadlines import time_limit
from seedcore.engine_game import EngineGame
from seedcore.grid.cells import is_array
from seedcore.reading import Line, Record
from seedcore.results import LazySteps
from seedpuzzles.lightsout import _engine, formats, solving
from seedpuzzles.lightsout.puzzle import Puzzle, State
from seedpuzzles.lightsout.results import Solution
from seedpuzzles.lightsout.rows import Rows, pack, read_rows, unpack

_GRID = re.compile(r"\s*[01.*][^rR]*")
_PRESS = re.compile(r"(?:press\s+)?[^\s,;]+", re.IGNORECASE)


class LightsOut(EngineGame[Puzzle, State, Solution]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = "010\n111\n010"
    _grid_key = "lights"
    facts = Facts.load("seedpuzzles.lightsout")
    phrases = solving.PHRASES
    default_budget = solving.BUDGET

    def __init__(self) -> None:
        super().__init__(_engine.editions())

    def solve_any(self, puzzle: Puzzle | str) -> Solution:
        """A solution at once on any board, which need not be the shortest."""
        return solving.quickest(self._puzzle(puzzle).lights)

    def walkthrough(
        self, puzzle: Puzzle | str, *, budget: int | None = None, seconds: float | None = None
    ) -> list[State]:
        """The start, then the position after each press of ``solve``, to show a player par."""
        with time_limit(seconds):
            puzzle = self._puzzle(puzzle)
            moves = self.solve(puzzle, budget=budget).moves
            return list(accumulate(moves, State.play, initial=self._start(puzzle)))

    def quiet_patterns(self, width: int, height: int | None = None) -> list[Rows]:
        """A basis of the sets of presses that change no light. Its length is the nullity."""
        width = whole_number("width", width, 1, _engine.MAX_SIDE)
        height = width if height is None else whole_number("height", height, 1, _engine.MAX_SIDE)
        return list(map(unpack, _engine.quiet_patterns(width, height)))

    def refute(self, puzzle: Puzzle | str) -> Rows | None:
        """A quiet pattern that covers an odd number of lit cells; None on a solvable board."""
        proof = _engine.refute(pack(self._puzzle(puzzle).lights))
        return unpack(proof[0]) if proof else None

    def _generate(self, spec: PuzzleId) -> Puzzle:
        puzzle_id = str(spec)
        lights = _engine.generate(spec.variant, spec.level, spec.edition, puzzle_id)
        return Puzzle._generated(lights, puzzle_id)

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        return Puzzle(documents.fields(board, "the board", "lights")["lights"])

    def _from_data(self, data: object) -> Puzzle:
        return Puzzle(data)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _split_moves(self, text: str) -> list[str]:
        return _PRESS.findall(text)

    def _moves(self, puzzle: Puzzle, answer: object) -> list[str]:
        """An answer may also be a grid with 1 for each press, as other solvers give it."""
        answer = self._unwrap(puzzle, answer)
        if isinstance(answer, str) and _GRID.fullmatch(answer):
            grid = formats.read_grid(answer)
        elif _holds_rows(answer):
            grid = read_rows(answer)
        else:
            return super()._moves(puzzle, answer)
        if (len(grid[0]), len(grid)) != (puzzle.width, puzzle.height):
            raise InvalidPuzzle(
                f"the grid of presses is {len(grid[0])}x{len(grid)}, "
                f"and the board is {puzzle.width}x{puzzle.height}"
            )
        cells = zip(self._start(puzzle).legal_moves(), "".join(grid), strict=True)
        return [move for move, pressed in cells if pressed == "1"]

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), puzzle.lights)

    def _solve(self, puzzle: Puzzle, budget: int) -> Solution:
        return solving.shortest(puzzle.lights, budget)

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        with solving.searching(puzzle.lights, budget) as board:
            rating = _engine.grade(board, edition, budget)

        def explain() -> tuple[Step, ...]:
            return tuple(map(self.phrases.step, _engine.explain(board, budget)))

        return Grade(*rating, LazySteps(sum(rating[2].values()), explain))

    def _hint(self, state: State, budget: int) -> Hint:
        with solving.searching(state.lights, budget) as board:
            move, step = _engine.next_press(board, state.history, budget)
        return Hint.from_steps([self.phrases.step(step)], [move])

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.lightsout import checker

        par = checker.par(puzzle.lights, budget)
        if par is None:
            raise NoSolution("the checker finds that no presses put out the lights")
        moves = self._solve(puzzle, budget).moves
        if not checker.clears(puzzle.lights, moves) or len(moves) != par:
            raise InvalidPuzzle(f"the checker finds par {par}, and disputes the engine's solution")


def _holds_rows(answer: Any) -> bool:
    """Whether a list or an array starts with a row of a grid, rather than with a press."""
    if is_array(answer):
        return bool(answer.ndim == 2)
    if not (isinstance(answer, list | tuple) and answer):
        return False
    first = answer[0]
    return bool(_GRID.fullmatch(first)) if isinstance(first, str) else isinstance(first, list)
