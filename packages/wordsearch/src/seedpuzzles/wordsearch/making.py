"""Puzzles of the built-in themes and of a user's words."""

import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from string import ascii_uppercase
from types import MappingProxyType

from seedcore import PuzzleId
from seedcore.crude import crude_words, unfit_words
from seedcore.editions import Choice, named
from seedcore.engine_game import request
from seedcore.errors import InvalidPuzzle
from seedpuzzles.wordsearch import _engine, clashes, letters, validation
from seedpuzzles.wordsearch.alphabets import alphabet
from seedpuzzles.wordsearch.puzzle import Puzzle

_THEME_FILES = {1: "data/themes.txt", 2: "data/themes-2.txt"}


@cache
def themes(edition: Choice = None) -> Mapping[str, tuple[str, ...]]:
    """The words of each built-in theme of an edition.

    With no edition named, each theme has the words of the earliest edition that has it.
    """
    number = named(edition, Puzzle.game, list(_THEME_FILES))
    if number is None:
        first = themes(1)
        return MappingProxyType({**first, **themes(2), **first})
    text = (pkgutil.get_data("seedpuzzles.wordsearch", _THEME_FILES[number]) or b"").decode("ascii")
    blocks = (block.split() for block in text.split("[")[1:])
    return MappingProxyType({name.rstrip("]"): tuple(words) for name, *words in blocks})


def kept_out(edition: int) -> frozenset[str]:
    """The words that an edition's filler never spells."""
    return crude_words() if edition == 1 else unfit_words()


@cache
def _banned(words: frozenset[str]) -> _engine.Banned:
    return _engine.Banned(sorted(words))


@cache
def _engine_themes(edition: int, names: tuple[str, ...]) -> _engine.Themes:
    return _engine.Themes([themes(edition)[name] for name in names])


def from_theme(spec: PuzzleId, theme: str | None) -> Puzzle:
    """The puzzle of an id. If its variant names no theme, the seed picks one."""
    names = (theme,) if theme else tuple(themes(spec.edition))
    banned = _banned(kept_out(spec.edition))
    number, rows, words = _engine_themes(spec.edition, names).generate(*request(spec), banned)
    return Puzzle(rows, words, names[number].capitalize(), id=str(spec))


def from_words(
    given: Sequence[str],
    spec: PuzzleId,
    size: object,
    title: str | None,
    blocked: Sequence[str],
    drop_clashes: bool,
) -> tuple[Puzzle, list[str]]:
    """A puzzle of a user's words, at the level and from the seed of ``spec``, and any warning."""
    shape = None if size is None else validation.size(size)
    try:
        return _hide(given, spec, shape, title, blocked), []
    except InvalidPuzzle:
        # Looking for clashes takes longer than making most puzzles.
        if not (found := clashes.find(given, spec.level, shape)):
            raise
    causes = "; ".join(dict.fromkeys(clash.cause for clash in found))
    if len(found) == len(given):
        raise InvalidPuzzle(causes)
    if not drop_clashes:
        these = "that word" if len(found) == 1 else f"those {len(found)} words"
        raise InvalidPuzzle(
            f"{causes}; to leave out {these}, use --drop-clashes or drop_clashes=True"
        )
    dropped = {clash.place for clash in found}
    rest = [word for place, word in enumerate(given) if place not in dropped]
    note = f"left out {len(found)} of {len(given)} words: {causes}"
    return _hide(rest, spec, shape, title, blocked), [note]


def _hide(
    given: Sequence[str],
    spec: PuzzleId,
    shape: tuple[int, int] | None,
    title: str | None,
    blocked: Sequence[str],
) -> Puzzle:
    words, stand_ins = validation.words(given), letters.StandIns()
    spellings = [letters.of_word(word) for word in words]
    used = set(chain.from_iterable(spellings))
    if used.issubset(ascii_uppercase):
        filler, bare = ascii_uppercase, {}
    else:
        _require_one_direction(words, spellings)
        filler = alphabet(used)
        pairs = ([letter, letters.bare(letter)] for letter in sorted(used.union(filler)))
        bare = {both[0]: both[1] for both in map(stand_ins.encode, pairs)}
    banned = _banned(unfit_words())
    if blocked:
        spelled = ([letters.bare(c) for c in validation.spelling(word)] for word in blocked)
        banned = _engine.Banned([*unfit_words(), *map(stand_ins.encode, spelled)])
    encoded = [stand_ins.encode(spelling) for spelling in spellings]
    key = f"{spec}.{','.join(words)}"
    rows = banned.make((words, encoded), shape, spec.level, (filler, bare), key)
    return Puzzle(stand_ins.decode(rows), words, title, made_level=spec.level)


def _require_one_direction(words: Sequence[str], spellings: Sequence[Sequence[str]]) -> None:
    pairs = zip(words, spellings, strict=True)
    ways = {
        letters.is_right_to_left(own): word for word, own in pairs if any(map(str.isalpha, word))
    }
    if len(ways) > 1:
        raise InvalidPuzzle(
            f"{ways[True]} is written from the right and {ways[False]} from the left, "
            "and a grid runs one way; make two puzzles"
        )
