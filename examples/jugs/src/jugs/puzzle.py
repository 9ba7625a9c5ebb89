"""The puzzle, and a position in it."""

from collections.abc import Iterable
from typing import Any, Self

from attrs import evolve, frozen

import seedcore
from jugs.draw import draw
from jugs.water import NAMES, Litres, moves
from seedcore import Hint, IllegalMove
from seedcore.errors import UnreadableMove, quoted
from seedcore.svg import Drawing


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """Empty jugs of these sizes, a tap, and the litres to measure."""

    game = "jugs"
    sizes: Litres
    goal: int

    @property
    def empty(self) -> Litres:
        return (0,) * len(self.sizes)

    def board(self) -> dict[str, Any]:
        return {"sizes": list(self.sizes), "goal": self.goal}

    def to_text(self) -> str:
        return f"{self.goal} from {' '.join(map(str, self.sizes))}"

    def to_line(self) -> str:
        return self.to_text()

    def _picture(self) -> Drawing:
        return draw(self.sizes, self.empty, self.goal)

    def _orientations(self) -> Iterable[bytes]:
        return [bytes([self.goal, *sorted(self.sizes)])]


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """The water in each jug."""

    water: Litres

    @property
    def solved(self) -> bool:
        return self.puzzle.goal in self.water

    def legal_moves(self) -> list[str]:
        options = () if self.solved else moves(self.puzzle.sizes, self.water)
        return [move for move, after in options if after != self.water]

    def play(self, move: str) -> Self:
        options = dict(moves(self.puzzle.sizes, self.water))
        name = move.strip().lower() if isinstance(move, str) else ""
        if name not in options:
            raise UnreadableMove(f"{quoted(move)} is no move such as fill-a, empty-a or a-into-b")
        if self.solved:
            raise IllegalMove("the puzzle is already solved")
        if options[name] == self.water:
            raise IllegalMove(f"{name} moves no water")
        return evolve(self, history=(*self.history, name), water=options[name])

    def _visible(self) -> dict[str, Any]:
        return self.puzzle.board() | {"water": list(self.water)}

    def to_text(self) -> str:
        jugs = zip(NAMES, self.water, self.puzzle.sizes, strict=False)
        rows = [f"{name} [{'~' * held:<{size}}] {held} of {size}" for name, held, size in jugs]
        return "\n".join([f"Measure {self.puzzle.goal}", *rows])

    def _picture(self, hint: Hint | None) -> Drawing:
        marked = [jug for _, jug in hint.cells] if hint else []
        return draw(self.puzzle.sizes, self.water, self.puzzle.goal, marked)
