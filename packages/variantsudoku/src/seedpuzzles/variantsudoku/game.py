"""Variant Sudoku's side of the shared interface."""

from collections.abc import Iterator, Mapping
from typing import Any

from seedcore import InvalidPuzzle, documents, reading
from seedcore.grid import GridGame, from_rows
from seedcore.grid.places import Written
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.variantsudoku.formats import fpuzzles, mentions, reader
from seedpuzzles.variantsudoku.puzzle import Puzzle, State
from seedpuzzles.variantsudoku.rules import FACTS


class VariantSudoku(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "1 . . .\n. . . .\n. . . .\n. . 3 .\nthermo: r2c1 r2c2 r3c2"
    _grid_key = "givens"
    state_type = State
    facts = FACTS
    toolkit = Toolkit("seedpuzzles.variantsudoku")

    def _from_data(self, data: object) -> Puzzle:
        raise InvalidPuzzle("a Variant Sudoku is text or a board with constraints, not a bare grid")

    def _from_value(self, value: object, depth: int = 0) -> Puzzle:
        if not fpuzzles.is_document(value):
            return super()._from_value(value, depth)
        try:
            return Puzzle(fpuzzles.read(value).pack())
        except InvalidPuzzle as error:
            raise error._known() from None

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        mentions.refuse_rule_keys(documents.fields(board, "the board"))
        return super()._from_board(board)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return reader.scan(lines, Puzzle)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        return from_rows(list(reader.answer(text)), *puzzle.shape, puzzle.values)

    def _written(self, puzzle: Puzzle, answer: object) -> tuple[list[Written], bool]:
        # A grid may keep its lines of constraints, whose cells are not moves.
        if isinstance(answer, str) and ":" in answer and "=" not in answer:
            return list(puzzle._places.read_grid(self._read_cells(puzzle, answer))), True
        return super()._written(puzzle, answer)

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.variantsudoku import checker

        return checker.count(puzzle._parts, 2, budget)
