"""Every word that keeps a list from making a puzzle. The engine stops at the first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from seedcore.errors import InvalidPuzzle
from seedpuzzles.wordsearch import letters, validation

_BACKWARDS_LEVELS = ("hard", "expert")


class Clash(NamedTuple):
    """A word that must go."""

    place: int
    """Its index in the list."""
    cause: str


class _Word(NamedTuple):
    place: int
    name: str
    spelling: str
    """A character a letter."""


def find(words: Sequence[str], level: str, size: tuple[int, int] | None) -> list[Clash]:
    """The clashes among words in capitals, in the order of the list. The rest have none."""
    clashes, encode = [], letters.StandIns().encode
    fit: dict[str, _Word] = {}
    for place, name in enumerate(words):
        try:
            spelling = encode(validation.spelling(name))
        except InvalidPuzzle as error:
            clashes.append(Clash(place, str(error)))
            continue
        if size and len(spelling) > max(size):
            cause = f"has {len(spelling)} letters, too many for a {size[0]}x{size[1]} grid"
            clashes.append(Clash(place, f"{name} {cause}"))
        elif spelling in fit:
            clashes.append(Clash(place, validation.twice(name, fit[spelling].name)))
        else:
            fit[spelling] = _Word(place, name, spelling)
    return sorted([*clashes, *_nested(list(fit.values()), level)])


def _nested(words: list[_Word], level: str) -> Iterator[Clash]:
    """A word inside one other stands there, once. The longer word is always the one to stay."""
    hosts: list[_Word] = []
    for word in sorted(words, key=lambda word: -len(word.spelling)):
        places = [place for host in hosts for place in _places(word.spelling, host)]
        if not places:
            hosts.append(word)
        elif len(places) > 1:
            more = f" and {len(places) - 2} more" if len(places) > 2 else ""
            where = f"{places[0]} and again {places[1]}{more}"
            yield Clash(word.place, f"{word.name} cannot stand just once: it is {where}")
        elif places[0].startswith("backwards") and level not in _BACKWARDS_LEVELS:
            cause = f"{places[0]}, and {level} has no backwards words (hard has)"
            yield Clash(word.place, f"{word.name} is {cause}")


def _places(inner: str, host: _Word) -> Iterator[str]:
    ways = {inner[::-1]: "backwards in", inner: "in"}
    if any(way in host.spelling for way in ways):
        for start in range(len(host.spelling)):
            if way := ways.get(host.spelling[start : start + len(inner)]):
                yield f"{way} {host.name}"
