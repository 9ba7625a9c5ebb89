"""Which generated puzzles a suite or a data set draws on."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, cycle

from attrs import frozen

import seedcore
from seedcore import Puzzle, Unsupported
from seedcore.editions import Choice
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedcore.toolkit.requests import default_variant, edition_of, levels_of, passing

DEFAULT_SEED = "BENCH"


@frozen
class Selection:
    """A variant and levels that the game is known to offer, and a code."""

    game: AnyGame
    code: str
    variant: str
    editions: Mapping[str, int]
    """The edition of each level."""

    @property
    def levels(self) -> tuple[str, ...]:
        """In the order that was asked for."""
        return tuple(self.editions)

    def __str__(self) -> str:
        numbers = " and ".join(map(str, sorted(set(self.editions.values()))))
        return f"{self.variant}, edition {numbers}, seed {self.code}"

    def puzzles(self, level: str, n: int, *, workers: int = 1) -> Iterator[Puzzle]:
        """``n`` puzzles of a level, no two of them alike."""
        return self.game.generate_many(
            n,
            self.code,
            variant=self.variant,
            level=level,
            edition=self.editions[level],
            distinct=True,
            workers=workers,
        )

    def mixed(self, label: str) -> Iterator[Puzzle]:
        """Other puzzles without end, of each level in turn. Each label has its own."""
        for index, level in zip(count(), cycle(self.levels)):
            seed = seedcore.derive(self.code, label, index)
            edition = self.editions[level]
            yield self.game.generate(seed, variant=self.variant, level=level, edition=edition)


def level_names(levels: str | Sequence[str]) -> tuple[str, ...]:
    """Levels from a list, or from text with commas between them."""
    names = levels.split(",") if isinstance(levels, str) else levels
    if not isinstance(names, Sequence) or not names or not all(isinstance(n, str) for n in names):
        raise Unsupported(f"levels are one or more names, not {quoted(levels)}")
    return tuple(dict.fromkeys(name.strip().lower() for name in names))


def select(
    name: str,
    seed: str | int,
    variant: str | None,
    levels: str | Sequence[str] | None,
    edition: Choice,
) -> Selection:
    """Refuses what is not on offer. With no levels, it takes all of the variant's."""
    game, code = seedcore.game(name), seedcore.to_code(seed)
    names = None if levels is None else level_names(levels)
    for level in names or [None]:
        edition_of(game, variant, level, edition)
    variant = default_variant(game, edition) if variant is None else variant.strip().lower()
    names = names or levels_of(game, variant, edition)
    # A variant with options is not listed, and only its puzzles can tell its level.
    names = names or (str(game.generate(code, variant=variant, **passing(edition)).level),)
    editions = {level: edition_of(game, variant, level, edition) for level in names}
    return Selection(game, code, variant, editions)
