"""What a game draws and says of its puzzles, for paper."""

import inspect
from typing import Any

from seedcore import Lesson, Puzzle
from seedcore.game import AnyGame
from seedcore.pdf import Picture
from seedcore.toolkit import toolkit_of
from seedcore.toolkit.printing import Printing
from seedpuzzles.book import wording


class Press:
    """One game's way into print."""

    def __init__(self, game: AnyGame) -> None:
        self.game, self.own = game, toolkit_of(game.name).printing or Printing()

    def puzzle(self, puzzle: Puzzle) -> Picture:
        """The puzzle as it is set."""
        return _drawn(self.own.picture(self.game.start(puzzle)) if self.own.picture else puzzle)

    def answer(self, puzzle: Puzzle) -> tuple[Picture, list[str]]:
        """The finished puzzle, and the moves if its picture does not tell them."""
        solution = self.game.solve(puzzle)
        state = self.game.start(puzzle, solution)
        if self.own.picture:
            return _drawn(self.own.picture(state)), []
        route = solution.moves if self.game.facts.kind == "moves" else ()
        return _drawn(state), list(map(self.own.move, route))

    def key(self, answer: Picture, puzzle: Picture) -> Picture:
        """An answer, measured by what it adds. Its smaller clues may be left out, to save pages."""
        if self.game.facts.kind == "moves":
            return answer
        clues = puzzle.texts()
        return answer._replace(smallest=answer.without(lambda text, _: text in clues).smallest)

    def step(self, state: Any, lesson: Lesson) -> Picture:
        """A position with a lesson marked on it."""
        if self.own.picture:
            return _drawn(self.own.picture(state.play_all(lesson.moves)))
        picture = _drawn(state, hint=lesson, candidates=False)
        return picture.without(lambda text, _: bool(wording.CELL.search(text)))

    def particulars(self, puzzle: Puzzle) -> str:
        """The rules that this puzzle adds to its game's."""
        facts = self.game.facts
        return facts.rules_of(puzzle.board()).removeprefix(facts.rules).strip()


def _drawn(thing: Any, **options: object) -> Picture:
    """A third party's ``to_svg`` may take no theme. Its colours then become greys."""
    takes = inspect.signature(thing.to_svg).parameters
    options = {key: value for key, value in {"theme": "print", **options}.items() if key in takes}
    return Picture.of(thing.to_svg(**options))
