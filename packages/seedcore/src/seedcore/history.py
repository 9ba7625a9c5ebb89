"""A state's history, put together only when it is read, so that a move need not copy it."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

Kept: TypeAlias = "tuple[str, ...] | Longer"


class Longer(NamedTuple):
    """An earlier state's history, which is shared with it, and the moves since."""

    earlier: Any
    moves: tuple[str, ...]


def links(kept: Kept) -> Iterator[Kept]:
    """A history and those that it is made from, newest first. The last is a plain tuple."""
    while isinstance(kept, Longer):
        yield kept
        kept = kept.earlier
    yield kept


def joined(newest_first: list[Kept]) -> tuple[str, ...]:
    """The moves of some links."""
    parts = (link.moves if isinstance(link, Longer) else link for link in reversed(newest_first))
    return tuple(chain.from_iterable(parts))


class Slot:
    """Stands in for the slot that holds a history, and always gives a plain tuple."""

    def __init__(self, slot: Any) -> None:
        self._slot = slot

    def kept(self, state: object) -> Kept:
        """The history as it is stored."""
        kept: Kept = self._slot.__get__(state)
        return kept

    def __get__(self, state: object, owner: type | None = None) -> Any:
        if state is None:
            return self
        if isinstance(kept := self.kept(state), Longer):
            self.__set__(state, kept := joined(list(links(kept))))
        return kept

    def __set__(self, state: object, kept: Kept) -> None:
        self._slot.__set__(state, kept)
