"""The puzzle and the state."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Literal

from attrs import frozen

from seedcore import InvalidPuzzle, Unsupported
from seedcore.errors import quoted
from seedcore.grid import Engine, GridSolution, GridState, Sheet, to_rows
from seedcore.grid.latin import LatinPuzzle
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.variantsudoku import _engine, draw, symmetry
from seedpuzzles.variantsudoku.formats import fpuzzles, iss, links, solo, text
from seedpuzzles.variantsudoku.parts import Parts
from seedpuzzles.variantsudoku.rules import FACTS


@frozen(repr=False)
class Puzzle(LatinPuzzle):
    """A Variant Sudoku."""

    game: ClassVar[str] = "variantsudoku"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.variantsudoku")

    @property
    def _parts(self) -> Parts:
        return Parts.of(self._packed)

    @property
    def givens(self) -> list[str]:
        """The rows, with ``.`` for an empty cell."""
        return to_rows(self._cells, self.size)

    @property
    def regions(self) -> list[str]:
        """The rows, with the letter of each cell's region."""
        return list(self.board()["regions"])

    @property
    def constraints(self) -> list[dict[str, Any]]:
        """Each one's ``type``, and any ``sum`` and ``cells``. A cell is ``row * size + column``."""
        return list(self.board()["constraints"])

    @property
    def rules(self) -> str:
        """This puzzle's rules in words, to print beside its picture."""
        return FACTS.rules_of(self.board())

    def to_line(self) -> str:
        """Interactive Sudoku Solver's notation, or JSON if that is too long a line to read."""
        line = self.to_iss()
        return line if len(line) <= links.LONGEST else super().to_line()

    def to_iss(self) -> str:
        """The notation of Interactive Sudoku Solver."""
        return iss.write(self._parts)

    def to_fpuzzles(
        self, *, title: str = "", author: str = "", solution: GridSolution | None = None
    ) -> str:
        """The JSON of f-puzzles, with the rules in words.

        With the ``solution`` in it, SudokuPad can tell a player whether their grid is right.
        """
        if not (isinstance(title, str) and isinstance(author, str)):
            raise Unsupported(f"a title and an author are text, not {quoted((title, author))}")
        data = {"title": title or FACTS.title, "author": author, "ruleset": self.rules}
        document = {key: value for key, value in data.items() if value} | fpuzzles.write(
            self._parts
        )
        if solution is not None:
            if not (isinstance(solution, GridSolution) and solution.puzzle == self):
                raise InvalidPuzzle(f"{quoted(solution)} is not what solve gives for this puzzle")
            document["solution"] = list(solution._cells)
        return json.dumps(document, separators=(",", ":"))

    def to_link(
        self,
        site: Literal["sudokupad", "f-puzzles", "iss"] = "sudokupad",
        *,
        title: str = "",
        author: str = "",
        solution: GridSolution | None = None,
    ) -> str:
        """A URL that holds the puzzle. The first two sites need the ``links`` extra.

        The options are those of ``to_fpuzzles``. Interactive Sudoku Solver has no use for them.
        """
        if site == "iss":
            return links.to_iss(self.to_iss())
        return links.to_fpuzzles(
            site, self.to_fpuzzles(title=title, author=author, solution=solution)
        )

    def to_tatham(self) -> str:
        """A game id for Solo, of Simon Tatham's puzzles, which has only jigsaws and diagonals."""
        return solo.write(self._parts)

    def _text(self, cells: bytes) -> str:
        return text.write(self._parts, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self._parts, self.rules, cells, hint, candidates)

    def _upright(self) -> bytes:
        return min(symmetry.images(self._parts), key=symmetry.key).pack()

    def _orientations(self) -> Iterator[bytes]:
        return map(symmetry.key, symmetry.images(self._parts))


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Variant Sudoku with a player's entries."""
