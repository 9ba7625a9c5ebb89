"""Word lists: the built-in one from SCOWL, or a site's own."""

import hashlib
import pkgutil
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any

from seedcore.crude import crude_words, is_crude
from seedcore.errors import InvalidPuzzle, Unsupported, quoted
from seedpuzzles.typeslide import _engine
from seedpuzzles.typeslide.rows import SIZES, capitals


class Lexicon:
    """The words of a game, in capitals. Each of the first three sets includes the one before it."""

    def __init__(
        self,
        familiar: frozenset[str],
        common: frozenset[str],
        listed: frozenset[str],
        crude: frozenset[str],
    ) -> None:
        self.familiar: frozenset[str] = familiar - crude
        """What generated puzzles are made of."""
        self.common: frozenset[str] = familiar | common
        """What par counts."""
        self.listed: frozenset[str] = self.common | listed
        """What wins."""
        self.crude: frozenset[str] = crude
        """What no puzzle is made of."""
        self._engines: dict[int, _engine.Words] = {}

    def _texts(self) -> list[str]:
        sets = (self.familiar, self.common, self.listed, self.crude)
        return [" ".join(sorted(word for word in words if len(word) <= 5)) for words in sets]

    @cached_property
    def fingerprint(self) -> str:
        """12 hex digits that change with any word that a grid can hold."""
        return hashlib.sha256("\n".join(self._texts()).encode()).hexdigest()[:12]

    @property
    def tag(self) -> str | None:
        """What boards and links say of their words: nothing if they are the built-in ones."""
        return None if self == built_in() else self.fingerprint

    def engine(self, size: int) -> _engine.Words:
        """The searches for one size, whose tables are built on first use."""
        if size not in self._engines:
            self._engines[size] = _engine.Words(size, *self._texts())
        return self._engines[size]

    def require_tag(self, tag: object) -> None:
        """Refuses a puzzle that was made with other words, as its par would not hold."""
        if tag != self.tag:
            theirs, ours = (
                "the built-in words" if one is None else f"the word list {quoted(one)}"
                for one in (tag, self.tag)
            )
            raise Unsupported(f"the puzzle was made with {theirs}, and this game has {ours}")

    def require_fit(self, words: Sequence[str]) -> None:
        """Refuses, by name, each word that a puzzle cannot be made of."""
        blocked = [word for word in words if word in self.crude and not is_crude(word)]
        self.engine(len(words)).require_fit("".join(words), blocked)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Lexicon) and self.fingerprint == other.fingerprint
        )

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[Any, ...]:
        if self is built_in():
            return built_in, ()
        return Lexicon, (self.familiar, self.common, self.listed, self.crude)

    def __repr__(self) -> str:
        return f"<lexicon of {len(self.common):,} common and {len(self.listed):,} listed words>"


@cache
def built_in() -> Lexicon:
    """The words that ship with the game."""

    def read(tier: str) -> frozenset[str]:
        data = pkgutil.get_data("seedpuzzles.typeslide", f"words/{tier}.txt") or b""
        return frozenset(data.decode("ascii").upper().split())

    return Lexicon(read("familiar"), read("common"), read("rare"), crude_words())


def own(common: Iterable[str], listed: Iterable[str], blocked: Iterable[str]) -> Lexicon:
    """A site's lists. Words too short or too long for any grid are left out."""
    drawn = _words("common", common)
    if not drawn:
        raise InvalidPuzzle("the common words include none of 3, 4 or 5 letters")
    crude = crude_words() | _words("blocked", blocked)
    return Lexicon(drawn, drawn, _words("listed", listed), crude)


def _words(name: str, words: object) -> frozenset[str]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise InvalidPuzzle(f"the {name} words must be a list, not {quoted(words)}")
    try:
        plain = [capitals(word) for word in words if not isinstance(word, str) or word.strip()]
    except InvalidPuzzle as error:
        raise error.at(f"the {name} words") from None
    return frozenset(word for word in plain if len(word) in SIZES)
