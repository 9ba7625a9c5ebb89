"""The hooks, from which seedcore makes the whole interface."""

import re
from collections.abc import Iterator, Mapping
from math import gcd
from types import MappingProxyType
from typing import Any

from jugs import checker
from jugs.puzzle import Puzzle, State
from jugs.water import NAMES, shortest
from seedcore import Facts, Game, Grade, Hint, InvalidPuzzle, NoSolution, PuzzleId, Route
from seedcore.batch import attempt
from seedcore.documents import integer
from seedcore.errors import quoted
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record, is_comment

LARGEST = 20
LEVELS = ("easy", "medium", "hard")
_TEXT = re.compile(r"(\d+)\s+from\s+([\d\s]+)", re.IGNORECASE)


class Jugs(Game[Puzzle, State, Route]):
    name = "jugs"
    puzzle_type = Puzzle
    facts = Facts.load("jugs")
    variants = MappingProxyType({"2-jugs": LEVELS, "3-jugs": LEVELS[:2]})
    techniques = MappingProxyType({"fill": 1, "empty": 1, "pour": 1})
    phrases = Phrasebook("jugs")

    def _generate(self, spec: PuzzleId) -> Puzzle:
        random = spec.random()
        while True:
            sizes = list(range(2, LARGEST + 1))
            random.shuffle(sizes)
            sizes = sorted(sizes[: int(spec.variant[0])])
            puzzle = Puzzle(tuple(sizes), random.between(1, sizes[-1]), id=str(spec))
            if puzzle.goal % gcd(*sizes) == 0:  # No other amount can be measured.
                grade = self.grade(puzzle)
                if grade.level == spec.level and grade.score > 2:
                    return puzzle

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        sizes = board.get("sizes")
        if not isinstance(sizes, list) or len(sizes) not in (2, 3):
            raise InvalidPuzzle(f"sizes must list two or three jugs, not {quoted(sizes)}")
        goal = integer("the goal", board.get("goal"), 1, LARGEST)
        return Puzzle(tuple(integer("a size", size, 1, LARGEST) for size in sizes), goal)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        for number, text in lines:
            if text.strip() and not is_comment(text):
                yield Record(number, attempt(self._from_line, text))

    def _from_line(self, text: str) -> Puzzle:
        if not (match := _TEXT.fullmatch(text.strip())):
            raise InvalidPuzzle(f"{quoted(text)} is not a puzzle such as '4 from 3 5'")
        return self._from_board({"goal": match[1], "sizes": match[2].split()})

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), puzzle.empty)

    def _solve(self, puzzle: Puzzle, budget: int) -> Route:
        return Route(shortest(puzzle.sizes, puzzle.empty, puzzle.goal, budget), optimal=True)

    def _grade(self, puzzle: Puzzle, budget: int) -> Grade:
        moves = self._solve(puzzle, budget).moves
        tier = 1 + (len(moves) > 4) + (len(moves) > 10)
        used = list(map(_technique, moves))
        uses = {name: used.count(name) for name in self.techniques if name in used}
        return Grade(LEVELS[tier - 1], tier, uses, len(moves))

    def _hint(self, state: State, budget: int) -> Hint:
        route = shortest(state.puzzle.sizes, state.water, state.puzzle.goal, budget)
        move, technique = route[0], _technique(route[0])
        jugs = [word for word in move.split("-") if word in NAMES]
        cells = [(0, NAMES.index(jug)) for jug in jugs]
        left = len(route) - 1
        step = self.phrases.say(technique, 1, cells=cells, jug=jugs[0], other=jugs[-1], left=left)
        return Hint.from_steps([step], [move])

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        par = checker.par(puzzle.sizes, puzzle.goal)
        if par is None:
            raise NoSolution("the checker finds no way to the goal")
        grade = self._grade(puzzle, budget)
        if par != grade.score or puzzle.level not in (None, grade.level):
            raise InvalidPuzzle(f"the checker's par of {par} disputes the solver or the id")


def _technique(move: str) -> str:
    return "pour" if "into" in move else move.partition("-")[0]
