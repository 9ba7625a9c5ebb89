"""Word Search's side of the shared interface, and its own verbs."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from seedcore import Facts, Grade, Hint, PuzzleId, documents, new_code, to_code
from seedcore.arguments import flag, listed
from seedcore.engine_game import EngineGame
from seedcore.errors import NoSolution, Unsupported, quoted
from seedcore.phrases import Phrasebook
from seedcore.reading import Line, Record, Source
from seedcore.results import LazySteps
from seedcore.toolkit import Toolkit
from seedcore.word_lists import ListWarning
from seedpuzzles.wordsearch import _engine, formats, letters, making, validation
from seedpuzzles.wordsearch.puzzle import Puzzle, State
from seedpuzzles.wordsearch.results import Placement, Solution, write_move
from seedpuzzles.wordsearch.validation import CAPITAL_SHARP_S, SHARP_S

_THEMED_SIDES = range(8, 21)
_NAMED_THEMES = 15
_MAX_BLOCKED = 10_000
_VARIANT = re.compile(
    r"([0-9]{1,4})x([0-9]{1,4})(?:-(?P<theme>.+?))??"
    r"(?:-(?P<technique>straight|diagonal|backwards|backwards-diagonal))?"
)


def _parts(variant: str) -> tuple[str | None, str | None]:
    """The theme and the technique that follow a variant's size."""
    match = _VARIANT.fullmatch(variant)
    return (match["theme"], match["technique"]) if match else (None, None)


def _missing(words: Sequence[str]) -> NoSolution:
    return NoSolution(f"the grid does not hold {listed(words)}")


class WordSearch(EngineGame[Puzzle, State, Solution]):
    """The game. The package offers the methods of its one instance."""

    name = Puzzle.game
    puzzle_type = Puzzle
    _example = "C A T\nO X E\nW E N\nWords: CAT, COW"
    _grid_key = "rows"
    _longest_line = 100_000
    facts = Facts.load("seedpuzzles.wordsearch")
    phrases = Phrasebook("seedpuzzles.wordsearch")
    toolkit = Toolkit("seedpuzzles.wordsearch")

    def __init__(self) -> None:
        super().__init__(_engine.editions())
        self._levels = next(iter(self.variants.values()))

    def make(
        self,
        words: Iterable[str] | Source,
        *,
        level: str | None = None,
        seed: str | int | None = None,
        size: int | str | tuple[int, int] | None = None,
        title: str | None = None,
        blocked: Iterable[str] | Source = (),
        drop_clashes: bool = False,
    ) -> Puzzle:
        """A puzzle that holds each of a user's words exactly once.

        ``words`` is a list, its text, a ``Path`` or an open file. Numbers, bullets and headings
        are passed over. ``size`` is a side, ``"20x10"`` or ``(width, height)``; without it the grid
        is a square that suits the words. The filler spells no ``blocked`` word, and no English one
        that a school would refuse.

        One error names all the words that cannot be hidden, such as repeats. With
        ``drop_clashes`` they are left out instead, and a ``ListWarning`` names them.
        """
        spec = self._spec(new_code() if seed is None else to_code(seed), None, level, 1)
        own = validation.own_list(words, _engine.MAX_WORDS)
        banned = validation.own_list(blocked, _MAX_BLOCKED)
        drops = flag("drop_clashes", drop_clashes)
        puzzle, notes = making.from_words(own.words, spec, size, title, banned.words, drops)
        for note in own.notes + banned.notes + notes:
            warnings.warn(note, ListWarning, stacklevel=2)
        return puzzle

    def _variant(self, name: str) -> tuple[str, tuple[str, ...]]:
        match = _VARIANT.fullmatch(name)
        if not match or not all(int(side) in _THEMED_SIDES for side in match.groups()[:2]):
            raise Unsupported(f"wordsearch has no variant {quoted(name)}; {self._offer()}")
        size, theme = f"{int(match[1])}x{int(match[2])}", match["theme"]
        if theme and theme not in making.themes():
            known = listed(making.themes())
            raise Unsupported(f"wordsearch has no theme {quoted(theme)}; the themes are {known}")
        variant = "-".join(filter(None, (size, theme, match["technique"])))
        return variant, self._levels_in(self.editions[-1], variant)

    def _levels_in(self, edition: int, variant: str) -> tuple[str, ...]:
        theme, technique = _parts(variant)
        if theme and theme not in making.themes(edition):
            return ()
        if not technique:
            return self._levels
        level = self._teaches_in(edition, "").get(technique.replace("-", " "))
        return (level,) if level else ()

    def _teaches_in(self, edition: int, variant: str) -> Mapping[str, str]:
        # Each level is named after its hardest direction.
        if edition == 1 or _parts(variant)[1]:
            return {}
        return dict(zip(self.techniques, self._levels, strict=True))

    def _offer(self) -> str:
        themes = list(making.themes())
        return (
            f"it has {listed(self._levels)} on WIDTHxHEIGHT with sides from {_THEMED_SIDES[0]} to "
            f"{_THEMED_SIDES[-1]}, as in 15x15, or with a theme, as in 15x15-animals; "
            f"the themes are {listed(themes[:_NAMED_THEMES])} "
            f"and {len(themes) - _NAMED_THEMES} more"
        )

    def _generate(self, spec: PuzzleId) -> Puzzle:
        return making.from_theme(spec, _parts(spec.variant)[0])

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        board = documents.fields(board, "the board", "rows", "words")
        rows, words = validation.rows(board["rows"]), board["words"]
        if any(CAPITAL_SHARP_S in row for row in rows) and isinstance(words, list):
            # This grid gives the sharp s one cell, so its words must not turn it into SS.
            words = [
                w.replace(SHARP_S, CAPITAL_SHARP_S) if isinstance(w, str) else w for w in words
            ]
        return Puzzle(rows, words, board.get("title"))

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.scan(lines, self._from_board)

    def _start(self, puzzle: Puzzle) -> State:
        return State(puzzle, (), ())

    def _locate(self, puzzle: Puzzle, budget: int) -> list[tuple[Placement, int]]:
        """Each word's placement and tier."""
        lines = list(zip(puzzle.words, puzzle._board.solve(budget), strict=True))
        if missing := [word for word, line in lines if line is None]:
            raise _missing(missing)
        return [(Placement(word, *line[0]), line[1]) for word, line in lines if line]

    def _solve(self, puzzle: Puzzle, budget: int) -> Solution:
        return Solution(tuple(placement for placement, _ in self._locate(puzzle, budget)))

    def _grade_in(self, edition: int, puzzle: Puzzle, budget: int) -> Grade:
        tiers = [tier for _, tier in self._locate(puzzle, budget)]
        steps = LazySteps(
            len(tiers), lambda: tuple(map(self.phrases.step, puzzle._board.explain()))
        )
        return Grade(*puzzle._board.grade(tiers, edition, budget), steps)

    def _hint(self, state: State, budget: int) -> Hint:
        try:
            ends, step = state.puzzle._board.hint(state._found_numbers(), budget)
        except NoSolution:
            raise _missing(state.remaining) from None
        return Hint.from_steps([self.phrases.step(step)], [write_move(*ends)])

    def _verify(self, puzzle: Puzzle, budget: int) -> None:
        from seedpuzzles.wordsearch import checker

        words = {word: tuple(letters.of_word(word)) for word in puzzle.words}
        lines = checker.verify(
            puzzle.grid, words, puzzle.level, making.kept_out(puzzle.edition or 1)
        )
        checker.compare(
            lines, {one.word: one.cells for one in self._solve(puzzle, budget).placements}
        )
