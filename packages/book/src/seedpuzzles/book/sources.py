"""Choosing a section's puzzles: from seeds, a bank, files or lists of words."""

import inspect
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from importlib.util import find_spec
from itertools import islice
from typing import Any, NamedTuple

import seedcore
from seedcore import Puzzle, PuzzleError, Unsupported
from seedcore.word_lists import ListWarning
from seedpuzzles.book.bookfile import MAX_PUZZLES, Section
from seedpuzzles.book.errors import BookError, at


class Item(NamedTuple):
    """A puzzle of the book."""

    puzzle: Puzzle
    level: str
    origin: str = ""
    """Where a user's own puzzle stands."""


class Shelf:
    """Gives each section its puzzles, and no puzzle twice."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._origins: dict[str, str] = {}
        self.notes: list[str] = []
        """What the publisher should know of the lists of words."""

    def has(self, puzzle: Puzzle) -> bool:
        """Whether the book has this puzzle, in any orientation."""
        return puzzle.canonical_key() in self._origins

    def take(self, section: Section) -> list[Item]:
        """A section's puzzles, in the order in which they are printed."""
        source: Callable[[Section], Any] = getattr(self, f"_from_{section.source}")
        with closing(source(section)) as found:
            items = list(islice(self._unused(found, section), section.count))
        if len(items) < (section.count or 1):
            kind = " ".join(filter(None, (section.level, section.variant, section.game.name)))
            raise BookError(
                f"it needs {section.count or 'some'} puzzles, and its {section.source} has "
                f"{len(items)} unused of {kind}"
            )
        if not section.keeps_order:
            with suppress(Unsupported):  # A third party's game may have no effort.
                return sorted(items, key=lambda item: _effort(section, item.puzzle))
        return items

    def _unused(self, items: Iterator[Item], section: Section) -> Iterator[Item]:
        """Leaves out what the book has. A user's own puzzle is never left out in silence."""
        for item in items:
            key = item.puzzle.canonical_key()
            if (first := self._origins.get(key)) is None:
                if len(self._origins) == MAX_PUZZLES:
                    raise BookError(f"a book holds {MAX_PUZZLES:,} puzzles: give it a count")
                self._origins[key] = item.origin or str(section)
                yield item
            elif item.origin not in ("", first):
                raise BookError(f"{item.origin} is the same puzzle as one from {first}")

    def _from_seeds(self, section: Section) -> Iterator[Item]:
        game = section.game
        options: dict[str, Any] = {"level": section.level, "variant": section.variant}
        options |= {"edition": section.edition, "technique": section.technique}
        for puzzle in game.generate_many(sys.maxsize, self._seed, distinct=True, **options):
            yield Item(puzzle, puzzle.level)

    def _from_bank(self, section: Section) -> Iterator[Item]:
        if find_spec("seedpuzzles.bank") is None:
            raise BookError("a bank is read by packages/bank, which is not installed")
        from seedpuzzles.bank import Bank

        for path, _ in section.files:
            with Bank.open(path) as bank:
                # The pools come first, as a site has shown the dailies or is yet to.
                for dated in (False, True):
                    choice = section.game.name, section.variant, section.level
                    for entry in bank.entries(*choice, dated=dated):
                        yield Item(entry.puzzle, entry.level)

    def _from_file(self, section: Section) -> Iterator[Item]:
        game = section.game
        for path, _ in section.files:
            for number, (line, puzzle) in enumerate(game.scan(path), 1):
                if isinstance(puzzle, PuzzleError):
                    raise puzzle.at(str(path))
                with at(origin := f"{path}, puzzle {number} on line {line}"):
                    game.solve(puzzle)
                    level = game.grade(puzzle, edition=puzzle.edition or "latest").level
                if section.level in (None, level):
                    yield Item(puzzle, level, origin)

    def _from_words(self, section: Section) -> Iterator[Item]:
        if (make := getattr(section.game, "make", None)) is None:
            raise BookError(f"{section.game.name} cannot make a puzzle from words")
        takes = inspect.signature(make).parameters
        if section.size is not None and "size" not in takes:
            raise BookError(f"{section.game.name} takes no size")
        for index, (path, title) in enumerate(section.files):
            name = re.sub(r"[\s_-]+", " ", re.sub(r"\A\d+[._-]", "", path.stem)).strip()
            extras = {"size": section.size, "title": title or name[:1].upper() + name[1:] or None}
            seed = seedcore.derive(self._seed, section.number, index)
            with at(path), warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", ListWarning)
                extras = {key: value for key, value in extras.items() if key in takes}
                puzzle = make(path, level=section.level, seed=seed, **extras)
            self.notes += [f"{path}: {warning.message}" for warning in caught]
            if section.level not in (None, puzzle.level):
                self.notes.append(
                    f"{path} gave no {section.level} puzzle, but a {puzzle.level} one"
                )
            yield Item(puzzle, puzzle.level, str(path))


def _effort(section: Section, puzzle: Puzzle) -> int:
    game = section.game
    effort: int = (
        game.effort(puzzle) if game.facts.kind == "deduction" else game.grade(puzzle).score
    )
    return effort
