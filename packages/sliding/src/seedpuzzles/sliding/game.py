"""The sliding puzzle's side of the shared interface."""

from collections.abc import Iterator, Mapping
from typing import Any

from seedcore import Facts, Grade, Hint, PuzzleId, documents
from seedcore.engine_game import EngineGame, request
from seedcore.errors import NoSolution
from seedcore.phrases import Phrasebook, RawStep
from seedcore.reading import Line, Record
from seedcore.results import LazySteps, Step
from seedpuzzles.sliding import _engine, formats, tables
from seedpuzzles.sliding.puzzle import Puzzle, State
from seedpuzzles.sliding.results import Solution
from seedpuzzles.sliding.tiles import Tiles, pack, unpack

_LARGE_TABLES_CELLS = 16


class Sliding(EngineGame[Puzzle, State, Solution]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = "1 2 3\n4 0 6\n7 5 8"
    _grid_key = "tiles"
    facts = Facts.load("seedpuzzles.sliding")
    phrases = Phrasebook("seedpuzzles.sliding")
    default_budget = 2_000_000_000

    def __init__(self) -> None:
        super().__init__(_engine.editions())

    def from_blank_first(self, board: object) -> Puzzle:
        """The equal puzzle of a board whose goal has the blank first, as in most papers.

        The board is turned by half a turn, and on 4x4 tile ``t`` becomes ``16 - t``.
        """
        cells = pack(self.parse(board).tiles)
        return Puzzle([-tile % len(cells) for tile in reversed(cells)])

    def _generate(self, spec: PuzzleId) -> Puzzle:
        cells = _engine.generate(*request(spec))
        return Puzzle(unpack(cells), id=str(spec))

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        return Puzzle(documents.fields(board, "the board", "tiles")["tiles"])

    def _from_data(self, data: object) -> Puzzle:
        return Puzzle(data)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), puzzle.tiles)

    def _solve(self, puzzle: Puzzle, budget: int) -> Solution:
        route, optimal, nodes = _search(_solvable(puzzle.tiles), budget)
        return Solution(tuple(map(str, route)), optimal, nodes=nodes)

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        cells = _solvable(puzzle.tiles)
        route, optimal, _ = _search(cells, budget)

        def explain() -> tuple[Step, ...]:
            return tuple(map(self.phrases.step, _engine.explain(cells, route, optimal)))

        return Grade(
            *_engine.grade(cells, len(route), optimal, edition), LazySteps(len(route), explain)
        )

    def _hint(self, state: State, budget: int) -> Hint:
        step = self.phrases.step(_first_step(_solvable(state.tiles), budget))
        return Hint.from_steps([step], [str(tile) for _, _, tile in step.places])

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.sliding import checker

        checker.verify(puzzle.tiles, list(_search(_solvable(puzzle.tiles), budget)[0]), budget)


def _solvable(tiles: Tiles) -> bytes:
    """The engine's form of a board, once its parity is seen to be right."""
    cells = pack(tiles)
    if _engine.solvable(cells):
        return cells
    # On odd sizes the two goals have the same parity.
    other_goal = "; if its goal has the blank first, use from_blank_first" * (len(tiles) % 2 == 0)
    raise NoSolution(
        "the board has the wrong parity, so no moves solve it until two tiles are swapped"
        + other_goal
    )


def _first_step(cells: bytes, budget: int) -> RawStep:
    if len(cells) != _LARGE_TABLES_CELLS:
        return _engine.hint(cells, budget)
    route, nodes = _engine.near(cells, budget)
    if route is None:
        return tables.large().hint(cells, budget, nodes)
    return _engine.along(cells, route)


def _search(cells: bytes, budget: int) -> tuple[bytes, bool, int]:
    """A route, whether it is a shortest one, and the nodes that it took."""
    route, nodes = _engine.near(cells, budget)
    if route is not None:
        return route, True, nodes
    optimal = len(cells) == _LARGE_TABLES_CELLS
    route, nodes = (tables.large().far if optimal else _engine.quick)(cells, budget, nodes)
    return route, optimal, nodes
