"""Typeslide's side of the shared interface, and its own verbs."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from seedcore import Facts, Grade, Hint, PuzzleId, documents, new_code, reading, to_code, word_lists
from seedcore.deadlines import time_limit
from seedcore.engine_game import EngineGame, request
from seedcore.errors import BudgetExceeded, InvalidPuzzle, NoSolution, UnreadableMove
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record
from seedcore.results import LazySteps, Step
from seedcore.toolkit import Toolkit
from seedpuzzles.typeslide import _engine, lexicon
from seedpuzzles.typeslide.formats import links, text
from seedpuzzles.typeslide.lexicon import Lexicon
from seedpuzzles.typeslide.puzzle import BUDGET, Puzzle, State
from seedpuzzles.typeslide.results import Check, Solution
from seedpuzzles.typeslide.rows import move_names, move_number, split, square

# Variant, level and how many. Neither size nor par ever falls.
_CAMPAIGN = (
    ("3x3", "easy", 20),
    ("3x3", "medium", 25),
    ("4x4", "easy", 30),
    ("4x4", "medium", 37),
    ("4x4", "hard", 40),
    ("5x5", "hard", 25),
)


class Typeslide(EngineGame[Puzzle, State, Solution]):
    """The game. The package offers the methods of the instance that has the built-in words."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = "TEV\nROT\nTNU"
    _grid_key = "rows"
    facts = Facts.load("seedpuzzles.typeslide")
    phrases = Phrasebook("seedpuzzles.typeslide")
    toolkit = Toolkit("seedpuzzles.typeslide")
    default_budget = BUDGET

    def __init__(self, words: Lexicon | None = None) -> None:
        super().__init__(_engine.editions())
        self._own_words, self._arguments = words, (words,)

    def word_lists(self) -> Lexicon:
        """The game's words: the sets ``familiar``, ``common``, ``listed`` and ``crude``."""
        return self._own_words or lexicon.built_in()

    def with_words(
        self, common: Iterable[str], *, listed: Iterable[str] = (), blocked: Iterable[str] = ()
    ) -> "Typeslide":
        """The whole game over a site's own words. Its puzzles have no ids.

        Puzzles are made of the ``common`` words, and par counts them. The ``listed`` ones win
        too. The ``blocked`` ones are kept out of puzzles, as crude words are.
        """
        return Typeslide(lexicon.own(common, listed, blocked))

    def make(
        self,
        words: Iterable[str] | reading.Source,
        *,
        level: str | None = None,
        seed: str | int | None = None,
    ) -> Puzzle:
        """A puzzle of a user's rows: 3, 4 or 5 different common words that make a square.

        They come as a list, its text, a ``Path`` or an open file; numbers, bullets and headings are
        passed over. If no scramble reaches the level, the closest is kept: ``puzzle.level`` is the
        true one.
        """
        given: object = words
        notes: list[str] = []
        if (written := word_lists.text_of(words)) is not None:
            given, notes = text.own_rows(written)
        elif isinstance(words, Iterator):
            given = list(islice(words, reading.MAX_ROWS))
        rows = square(given)
        own = self.word_lists()
        own.require_fit(rows)
        size, letters = len(rows), "".join(rows)
        spec = self._spec(new_code() if seed is None else to_code(seed), f"{size}x{size}", level, 1)
        scrambled = own.engine(size).make(letters, spec.level, f"{spec}.{letters}")
        for note in notes:
            warnings.warn(note, word_lists.ListWarning, stacklevel=2)
        return Puzzle(split(scrambled), lexicon=own, made=True)

    def from_link(
        self, link: str, *, budget: int | None = None, seconds: float | None = None
    ) -> Puzzle:
        """The inverse of ``puzzle.to_link``. It replays the route, and proves the par again."""
        with time_limit(seconds):
            shared = links.read(link, self.word_lists())
            puzzle = Puzzle(shared.rows, lexicon=self.word_lists(), made=True)
            par = len(puzzle._search(self._budget(budget)).moves)
        if par != len(shared.route):
            raise InvalidPuzzle(f"the link gives par {len(shared.route)}, but par is {par}")
        return puzzle

    def campaign(self) -> list[Puzzle]:
        """177 different levels, always the same, that rise in size and par and then in score."""
        levels: list[Puzzle] = []
        for variant, level, count in _CAMPAIGN:
            stage = self.generate_many(count, "LEVELS", variant=variant, level=level, distinct=True)
            levels += sorted(stage, key=lambda puzzle: self.grade(puzzle).score)
        return levels

    def check(self, puzzle: Puzzle | str, answer: object) -> Check:
        """Whether moves, a state or a solution end in listed words, and how that stands to par."""
        puzzle = self._puzzle(puzzle)
        moves = self._moves(puzzle, answer)
        for number, move in enumerate(moves, 1):
            try:
                move_number(puzzle.size, move)
            except UnreadableMove as error:
                raise error.at(f"move {number}") from None
        state = self._start(puzzle).play_all(moves)
        if not state.solved:
            return Check(False, played=len(moves))
        par = None
        with suppress(NoSolution, BudgetExceeded):  # A win in rare words stands without a par.
            par = puzzle.par
        return Check(True, played=len(moves), words=state.rows, par=par)

    def _generate(self, spec: PuzzleId) -> Puzzle:
        words = self.word_lists()
        rows = split(words.engine(int(spec.variant[0])).generate(*request(spec)))
        # An id stands for a puzzle of the built-in words.
        if words.tag:
            return Puzzle(rows, lexicon=words, made=True)
        return Puzzle(rows, id=str(spec))

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        puzzle = self._from_data(documents.fields(board, "the board", "rows")["rows"])
        if board.get("words") is not None:
            self.word_lists().require_tag(board["words"])
        return puzzle

    def _from_data(self, data: object) -> Puzzle:
        return Puzzle(data, lexicon=self.word_lists())

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return text.Text().puzzles(lines, self._from_text)

    def _from_text(self, found: str | list[str]) -> Puzzle:
        return self.from_link(found) if isinstance(found, str) else self._from_data(found)

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), puzzle.rows)

    def _solve(self, puzzle: Puzzle, budget: int) -> Solution:
        return puzzle._search(budget)

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        letters = "".join(puzzle.rows)
        route = puzzle.lexicon.engine(puzzle.size).solve(letters, budget)

        def explain() -> tuple[Step, ...]:
            return tuple(map(self.phrases.step, _engine.explain(letters, route)))

        return Grade(*_engine.grade(letters, route, edition), LazySteps(len(route), explain))

    def _hint(self, state: State, budget: int) -> Hint:
        puzzle, size = state.puzzle, state.puzzle.size
        history = [move_number(size, move) for move in state.history]
        number, step = puzzle.lexicon.engine(size).hint("".join(puzzle.rows), history, budget)
        return Hint.from_steps([self.phrases.step(step)], [move_names(size)[number]])

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.typeslide import checker

        route = puzzle._search(budget).moves
        checker.verify(puzzle.rows, route, puzzle.lexicon.common, budget)
