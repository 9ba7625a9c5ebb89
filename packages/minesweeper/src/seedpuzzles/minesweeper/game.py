"""Minesweeper's side of the shared interface."""

import os
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, cast

from attrs import evolve

import seedcore
from seedcore import Facts, Lesson, PuzzleId, Step, Unsupported, batch
from seedcore.deadlines import time_limit
from seedcore.editions import Choice
from seedcore.engine_game import EngineGame, request
from seedcore.errors import quoted
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record, Source
from seedcore.results import Cell, LazySteps
from seedpuzzles.minesweeper import _engine, cells
from seedpuzzles.minesweeper.formats import data, mbf, text, views
from seedpuzzles.minesweeper.puzzle import Puzzle, State
from seedpuzzles.minesweeper.results import Grade, Guess, Hint, Solution

_CUSTOM = re.compile(r"(classic|no-guess)-(\d{1,6})x(\d{1,6})-(\d{1,6})", re.ASCII)


def _seen(position: object, mines: int | None = None) -> tuple[bytes, int, int, Cell | None, bool]:
    """A position for the engine: cells, width, mines, start, and if any first click is safe."""
    fields = views.fields_of(position)
    seen, width, mines = views.read(fields, mines)
    start = fields.get("start")
    if start is not None:
        start = cells.read_cell("the start", start, width, len(seen) // width)
    return seen, width, mines, start, bool(fields.get("first_click_safe"))


class Minesweeper(EngineGame[Puzzle, State, Solution]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = "*..\n...\n.*."
    _grid_key = "layout"
    _longest_line = 100_000
    facts = Facts.load("seedpuzzles.minesweeper")
    phrases = Phrasebook("seedpuzzles.minesweeper")
    default_budget = 2_000_000_000

    def __init__(self) -> None:
        super().__init__(_engine.editions())

    def _offer(self) -> str:
        return f"{super()._offer()}, and custom sizes such as classic-20x20-60"

    def _variant(self, name: str) -> tuple[str, tuple[str, ...]]:
        if not (match := _CUSTOM.fullmatch(name)):
            return super()._variant(name)
        width, height, mines = map(int, match.groups()[1:])
        if not 0 < min(width, height) <= max(width, height) <= _engine.MAX_SIDE:
            raise Unsupported(f"a side is 1 to {_engine.MAX_SIDE} cells, unlike {quoted(name)}")
        _engine.check_density(width, height, mines, match[1] == "no-guess")
        return f"{match[1]}-{width}x{height}-{mines}", (_engine.level(width, height, mines),)

    def _generate(self, spec: PuzzleId) -> Puzzle:
        width, height, mines, no_guess, start = _engine.recipe(*request(spec))
        return Puzzle(
            width, height, mines, seed=str(spec), no_guess=no_guess, start=start, id=str(spec)
        )

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        return data.read_board(board)

    def _from_data(self, rows: object) -> Puzzle:
        return data.read_board({"layout": [] if rows is None else rows})

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return text.scan(lines)

    def parse(self, text: object) -> Puzzle:
        """One board, from text in any known format, MBF bytes, a path, JSON data or rows."""
        if isinstance(text, os.PathLike):
            with open(text, "rb") as file:
                text = mbf.sniff(file) or text
        return (
            mbf.read(text) if isinstance(text, bytes) and mbf.is_mbf(text) else super().parse(text)
        )

    def scan(self, source: Source) -> Iterator[Record]:
        """Like ``read`` with ``errors="return"``, with the line on which each board starts."""
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                yield from self.scan(file)
        elif binary := mbf.sniff(source):
            yield Record(1, batch.attempt(mbf.read, binary))
        else:
            yield from super().scan(source)

    def _split_moves(self, text: str) -> list[str]:
        return cells.split_moves(text)

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), puzzle._covered())

    def layout(self, puzzle: Puzzle | str, click: Cell | None = None) -> list[str]:
        """The mines after a first click at a row and column from 0, as rows of ``*`` and ``.``.

        With no click, it is the one that ``solve`` makes. A fixed layout is the same for any.
        """
        puzzle = self._puzzle(puzzle)
        return cells.to_rows(puzzle._lay(puzzle._click(click)), puzzle.width)

    def probabilities(
        self,
        position: object,
        mines: int | None = None,
        *,
        budget: int | None = None,
        seconds: float | None = None,
    ) -> list[list[float]]:
        """Each cell's chance of a mine, over all layouts that fit the view and the mine total.

        A position is a state, ``state.view()``, text or rows of digits, ``?`` and ``F``. Flags
        count as covered. Only a certain cell gets 0 or 1, and an open one gets 0. A view that no
        layout fits is ``InvalidPuzzle``.
        """
        with time_limit(seconds):
            return _engine.probabilities(
                *views.read(views.fields_of(position), mines), self._budget(budget)
            )

    def advise(
        self,
        position: object,
        mines: int | None = None,
        *,
        budget: int | None = None,
        seconds: float | None = None,
    ) -> Hint:
        """The hint for a position, in any form that ``probabilities`` takes."""
        with time_limit(seconds):
            moves, steps, risk = _engine.hint(*_seen(position, mines), self._budget(budget))
            return evolve(Hint.from_steps(list(map(self.phrases.step, steps)), moves), risk=risk)

    def _hint(self, state: State, budget: int) -> Hint:
        return self.advise(state.view(), budget=budget)

    def _coach_in(self, edition: int, state: State, removed: list[str], budget: int) -> Lesson:
        moves, step, frames = _engine.coach(*_seen(state.view()), budget)
        phrases = self.phrases.for_lessons
        hint = Hint.from_steps([phrases.step(step)], moves)
        return Lesson.of(hint, phrases.nudge(hint), phrases.frames(frames))

    def hint(
        self,
        state: State | Puzzle | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Hint:
        """A safe cell and why, or the best guess and its odds. It sees only ``state.view()``.

        A flag on a cell that is certain to be safe is pointed out first.
        """
        return cast("Hint", super().hint(state, budget=budget, seconds=seconds, edition=edition))

    def _solve(self, puzzle: Puzzle, budget: int) -> Solution:
        start = puzzle._first_click()
        clicks, guesses, won = _engine.solve(puzzle._lay(start), puzzle.width, start, budget)
        return Solution(tuple(clicks), tuple(Guess(*guess) for guess in guesses), won)

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        game = puzzle._lay(), puzzle.width, puzzle._first_click(), budget
        rating, hardest = _engine.grade(*game, edition)
        steps = LazySteps(sum(rating[2].values()), partial(self._steps, *game))
        return Grade(*rating, steps, hardest=hardest)

    def _steps(
        self, layout: bytes, width: int, start: Cell | None, budget: int
    ) -> tuple[Step, ...]:
        return tuple(map(self.phrases.step, _engine.steps(layout, width, start, budget)))

    def grade(
        self,
        puzzle: Puzzle | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Grade:
        """The 3BV, the hardest deduction and the guesses, from the first click of ``solve``.

        It covers the whole board: a guess that hits a mine marks it, and play goes on.
        """
        return cast("Grade", super().grade(puzzle, budget=budget, seconds=seconds, edition=edition))

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.minesweeper import checker

        rows, solution = self.layout(puzzle), self._solve(puzzle, budget)
        guesses = {guess.cell for guess in solution.guesses}
        if puzzle.seed is not None:
            checker.check_layout(rows, puzzle.mines, solution.clicks[0])
        if puzzle.no_guess and guesses:
            raise seedcore.InvalidPuzzle("the no-guess board needs a guess")
        free = guesses | ({solution.clicks[0]} if puzzle._first_click() else set())
        if checker.replay(rows, solution.clicks, free, budget) != solution.won:
            raise seedcore.InvalidPuzzle("the checker and the player disagree on who won")
