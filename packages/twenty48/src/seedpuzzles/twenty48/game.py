"""2048's side of the shared interface, and its own verbs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from seedcore import Facts, Grade, Hint, InvalidPuzzle, PuzzleId, documents
from seedcore.deadlines import time_limit
from seedcore.engine_game import EngineGame, request
from seedcore.grid.cells import as_list, is_array
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record
from seedpuzzles.twenty48 import _engine, formats
from seedpuzzles.twenty48.puzzle import Puzzle, State
from seedpuzzles.twenty48.results import Slide, Solution
from seedpuzzles.twenty48.tiles import SIDE, read_move, read_row, words_of

_GOALS = dict(_engine.LEVELS)
_RUN = re.compile("[lrud]+|[<>^v\u2190-\u2193]+", re.IGNORECASE)


class Twenty48(EngineGame[Puzzle, State, Solution]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = "2 0 0 0\n0 0 4 0\n0 0 0 0\n0 0 0 2"
    _grid_key = "tiles"
    facts = Facts.load("seedpuzzles.twenty48")
    phrases = Phrasebook("seedpuzzles.twenty48")
    default_budget = 2_000_000_000

    def __init__(self) -> None:
        super().__init__(_engine.editions())

    def advise(
        self, position: object, *, budget: int | None = None, seconds: float | None = None
    ) -> Hint:
        """The hint for a state, a view or any board, even once its goal is reached."""
        with time_limit(seconds):
            seen = self._seen(position)
            move, step = _engine.advise(seen.tiles, seen.goal, self._budget(budget))
            return Hint.from_steps([self.phrases.step(step)], [move])

    def slide(self, position: object, move: str) -> Slide:
        """What a move does before its spawn, to a state, a view, any board or a single row."""
        direction = read_move(move)
        if not _is_row(position):
            before = self._seen(position).tiles
        elif direction in ("left", "right"):
            before = (read_row(position),)
        else:
            raise InvalidPuzzle(f"a single row slides left or right, not {direction}")
        padded = before + ((0,) * SIDE,) * (SIDE - len(before))
        tiles, points = _engine.slide(padded, direction)
        after = tiles[: len(before)]
        return Slide(after, points, after != before)

    def _seen(self, position: object) -> Puzzle:
        """A position as a board of its own."""
        if isinstance(position, State):
            return Puzzle(position.tiles, goal=position.puzzle.goal)
        if isinstance(position, Mapping) and "tiles" in position:
            return self._from_board(documents.fields(position, "the view"))
        if isinstance(position, Mapping) and "history" in position:
            return self._seen(self.restore(position))
        return self._puzzle(position)

    def _generate(self, spec: PuzzleId) -> Puzzle:
        return Puzzle._generated(*_engine.generate(*request(spec)), str(spec))

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        tiles = documents.fields(board, "the board", "tiles")["tiles"]
        return Puzzle(tiles, board.get("seed"), board.get("goal"))

    def _from_data(self, data: object) -> Puzzle:
        return Puzzle(data)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, self._from_board)

    def _split_moves(self, text: str) -> list[str]:
        """Initials and arrows need nothing between them, as in ``LLUR``."""
        words = super()._split_moves(text)
        return [move for word in words for move in (word if _RUN.fullmatch(word) else [word])]

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (puzzle.tiles, 0, None, ""))

    def _solve(self, puzzle: Puzzle, budget: int) -> Solution:
        moves, tiles, score = _engine.solve(puzzle.tiles, puzzle.seed or "", puzzle.goal, budget)
        largest = max(map(max, tiles))
        return Solution(tuple(moves), won=largest >= puzzle.goal, score=score, largest=largest)

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        return Grade(*_engine.grade(puzzle.tiles, puzzle.goal, edition))

    def _hint(self, state: State, budget: int) -> Hint:
        return self.advise(state, budget=budget)

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.twenty48 import checker

        seed, solution = puzzle.seed or "", self._solve(puzzle, budget)
        if puzzle.id is not None and checker.opening(seed) != puzzle.board()["tiles"]:
            raise InvalidPuzzle("the tiles are not the opening of the seed")
        # A level's puzzles have exactly its goal, whereas a grade covers a range of goals.
        if puzzle.level is not None and _GOALS.get(puzzle.level) != puzzle.goal:
            raise InvalidPuzzle(f"the goal is {puzzle.goal}, but the id says {puzzle.level}")
        tiles, score = checker.replay(puzzle.tiles, seed, solution.moves)
        largest = max(map(max, tiles))
        if (score, largest) != (solution.score, solution.largest):
            raise InvalidPuzzle("the checker and the engine disagree on where the moves lead")
        if largest < puzzle.goal and not checker.is_stuck(tiles):
            raise InvalidPuzzle("the checker finds a move where the engine gave up")


def _is_row(position: object) -> bool:
    if isinstance(position, str):
        return "/" not in position and len(words_of(position)) == SIDE
    if is_array(position) or isinstance(position, list | tuple):
        items = as_list(position, "the tiles")
        return len(items) == SIDE and all(isinstance(item, int | float) for item in items)
    return False
