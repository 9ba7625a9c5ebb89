"""The puzzles that solvers are run on."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

from attrs import field, frozen

import seedcore
from seedcore import (
    BudgetExceeded,
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    Puzzle,
    PuzzleError,
    Unsupported,
)
from seedcore.arguments import whole_number
from seedcore.editions import UNNAMED, Choice
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedcore.reading import Source
from seedcore.toolkit import toolkit_of
from seedcore.toolkit.spoilers import Spoilers
from seedpuzzles.bench import spoiling
from seedpuzzles.bench.selection import DEFAULT_SEED, level_names, select

__all__ = ["Case", "Suite"]

NO_SOLUTION, SEVERAL, UNGRADED = "no solution", "several", "ungraded"

# With this many fair puzzles in a row that cannot be spoiled, the variant is taken to have none.
_MAX_MISSES = 200


class Case(NamedTuple):
    """A puzzle, and the row of the report that it counts in."""

    puzzle: Puzzle
    level: str
    """A level, or ``no solution``, ``several`` or ``ungraded``."""


@frozen
class Suite:
    """Puzzles of one game. Make one with ``seeded``, ``read``, ``from_bank`` or ``of``."""

    cases: tuple[Case, ...] = field(repr=False)
    source: str
    """Where the puzzles came from, for the report."""

    def __attrs_post_init__(self) -> None:
        if not self.cases:
            raise InvalidPuzzle(f"there are no puzzles in {self.source}")
        if len(games := sorted({case.puzzle.game for case in self.cases})) > 1:
            raise InvalidPuzzle(f"a suite is of one game, not of {' and '.join(games)}")

    @property
    def game(self) -> str:
        """The id of the puzzles' game."""
        return self.cases[0].puzzle.game

    def __len__(self) -> int:
        return len(self.cases)

    def __iter__(self) -> Iterator[Case]:
        return iter(self.cases)

    @classmethod
    def seeded(
        cls,
        game: str,
        count: int = 100,
        *,
        seed: str | int = DEFAULT_SEED,
        variant: str | None = None,
        levels: str | Sequence[str] | None = None,
        unsolvable: int | None = None,
        ambiguous: int | None = None,
        edition: Choice = UNNAMED,
        workers: int = 1,
    ) -> Self:
        """``count`` puzzles of each level, the same on every machine.

        A deduction game's suite also has ``unsolvable`` puzzles with no solution and ``ambiguous``
        ones with several: by default a fifth of ``count`` each, rounded up.
        """
        chosen = select(game, seed, variant, levels, edition)
        count = whole_number("count", count)
        name, spoilers = chosen.game.name, toolkit_of(chosen.game.name).spoilers
        usual = -(-count // 5) if spoilers else 0
        flawed = {
            label: usual if number is None else whole_number(argument, number)
            for label, argument, number in (
                (NO_SOLUTION, "unsolvable", unsolvable),
                (SEVERAL, "ambiguous", ambiguous),
            )
        }
        if any(flawed.values()) and not spoilers:
            raise Unsupported(f"{name} suites have no unsolvable or ambiguous puzzles")
        cases = [
            Case(puzzle, level)
            for level in chosen.levels
            for puzzle in chosen.puzzles(level, count, workers=workers)
        ]
        for label, number in flawed.items():
            if spoilers:
                made = _spoiled(chosen.mixed(label), spoilers, several=label == SEVERAL)
                cases += (Case(puzzle, label) for puzzle in islice(made, number))
        return cls(tuple(cases), str(chosen))

    @classmethod
    def of(cls, puzzles: Iterable[Puzzle], source: str = "a list") -> Self:
        """Your own puzzles. One without an id is graded, and may have no solution or several."""
        listed = list(puzzles)
        for puzzle in listed:
            if not isinstance(puzzle, Puzzle):
                raise InvalidPuzzle(f"{quoted(puzzle)} is not a puzzle: use the game's parse")
        return cls(_labelled([Case(puzzle, _level(puzzle)) for puzzle in listed]), source)

    @classmethod
    def read(cls, game: str, source: Source, count: int | None = None) -> Self:
        """The puzzles of a file in any of the game's formats, or the first ``count`` of them."""
        is_path = isinstance(source, str | os.PathLike)
        name = str(source if is_path else getattr(source, "name", "a file"))
        limit = None if count is None else whole_number("count", count, 1)
        stream = seedcore.game(game).read(source)
        try:
            puzzles = list(islice(stream, limit))
        except PuzzleError as error:
            raise error.at(name) from None
        return cls.of(puzzles, name)

    @classmethod
    def from_bank(
        cls,
        game: str,
        path: str | os.PathLike[str],
        count: int | None = None,
        *,
        variant: str | None = None,
        levels: str | Sequence[str] | None = None,
    ) -> Self:
        """A game's puzzles in a bank, or the first ``count`` of each variant and level."""
        try:
            from seedpuzzles.bank import Bank
        except ModuleNotFoundError as error:
            if error.name != "seedpuzzles.bank":
                raise
            raise Unsupported(
                "reading a bank needs packages/bank, which is not installed"
            ) from None
        rules = seedcore.game(game)
        limit = None if count is None else whole_number("count", count, 1)
        taken: Counter[tuple[str | None, str]] = Counter()
        cases: list[Case] = []
        with Bank.open(path) as bank:
            for level in [None] if levels is None else level_names(levels):
                before = len(cases)
                for entry in bank.entries(game=rules.name, variant=variant, level=level):
                    taken[kind := (entry.puzzle.variant, entry.level)] += 1
                    if limit is None or taken[kind] <= limit:
                        cases.append(Case(entry.puzzle, entry.level))
                if len(cases) == before:
                    wanted = " ".join(filter(None, (level, variant, rules.name)))
                    raise Unsupported(f"{path} has no {wanted} puzzles")
        return cls(_labelled(cases), str(path))


def _spoiled(fair: Iterator[Puzzle], spoilers: Spoilers, *, several: bool) -> Iterator[Puzzle]:
    misses = 0
    for puzzle in fair:
        spoiled = spoiling.spoil(puzzle, spoilers, several=several)
        misses = 0 if spoiled else misses + 1
        if spoiled:
            yield spoiled
        elif misses == _MAX_MISSES:
            kind = "ambiguous" if several else "unsolvable"
            raise Unsupported(f"no {kind} {puzzle.variant} puzzle was found: ask for 0 of them")


def _level(puzzle: Puzzle) -> str:
    try:
        return puzzle.level or seedcore.game(puzzle.game).grade(puzzle).level
    except NoSolution:
        return NO_SOLUTION
    except MultipleSolutions:
        return SEVERAL
    except (BudgetExceeded, Unsupported):
        return UNGRADED


def _rank(game: AnyGame, level: str) -> int:
    ladder = max(game.variants.values(), key=len)
    last = (UNGRADED, NO_SOLUTION, SEVERAL)
    if level in ladder:
        return ladder.index(level)
    return len(ladder) + (last.index(level) + 1 if level in last else 0)


def _labelled(cases: list[Case]) -> tuple[Case, ...]:
    """From easy to hard, and with the variant before the level if there are several."""
    variants = {case.puzzle.variant for case in cases} - {None}
    cases = sorted(cases, key=lambda case: _rank(seedcore.game(case.puzzle.game), case.level))
    if len(variants) < 2:
        return tuple(cases)
    cases.sort(key=lambda case: (case.puzzle.variant is None, case.puzzle.variant))
    return tuple(Case(p, f"{p.variant} {level}" if p.variant else level) for p, level in cases)
