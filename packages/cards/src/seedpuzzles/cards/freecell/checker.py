"""Replays a win. It is written from the rules alone, and shares no code with the engine."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seedcore import InvalidPuzzle
from seedcore.verifying.compiling import compiled

_RANKS, _SUITS = "A23456789TJQK", "SHCD"
# A card is 16 * suit + rank, and the suits alternate in colour.
_CODES = {
    rank + suit: 16 * _SUITS.index(suit) + _RANKS.index(rank) + 1
    for rank in _RANKS
    for suit in _SUITS
}
_FAULTS = (
    "",
    "cannot be read",
    "takes more cards than are there",
    "moves cards that are not a run",
    "moves more cards than there is room for",
    "goes where it does not fit",
)
_CELL, _HOME = 8, 12
"""Piles 0 to 7 are columns and 8 to 11 are cells."""


@compiled
def _pile(symbol: int) -> int:
    if 49 <= symbol <= 56:
        return symbol - 49
    if 97 <= symbol <= 100:
        return symbol - 97 + _CELL
    return _HOME if symbol == 104 else -1


@compiled
def _holds(parent: int, card: int) -> bool:
    return parent % 16 == card % 16 + 1 and parent // 16 % 2 != card // 16 % 2


@compiled
def _move(
    piles: NDArray[np.int64],
    sizes: NDArray[np.int64],
    home: NDArray[np.int64],
    source: int,
    target: int,
    count: int,
) -> int:
    """Plays a move and gives 0, or else the number of its fault. A count of 0 is not written."""
    onto_card = target < _CELL and sizes[target] > 0
    if count == 0:
        count = 1
        if onto_card and source < _CELL and sizes[source] > 0:
            count = piles[target, sizes[target] - 1] % 16 - piles[source, sizes[source] - 1] % 16
    first = sizes[source] - count
    if count < 1 or (count > 1 and target >= _CELL):
        return 5
    if first < 0:
        return 2
    for row in range(first + 1, sizes[source]):
        if not _holds(piles[source, row - 1], piles[source, row]):
            return 3
    room = 1
    for pile in range(_HOME - 1, -1, -1):
        if sizes[pile] == 0 and pile != target:
            room += 1 if pile >= _CELL else room
    if count > room:
        return 4
    card = piles[source, first]
    if target == _HOME:
        if home[card // 16] != card % 16 - 1:
            return 5
        home[card // 16] += 1
    else:
        if sizes[target] > 0 and not (onto_card and _holds(piles[target, sizes[target] - 1], card)):
            return 5
        for row in range(first, sizes[source]):
            piles[target, sizes[target]] = piles[source, row]
            sizes[target] += 1
    sizes[source] = first
    return 0


@compiled
def _replay(cards: NDArray[np.uint8], text: NDArray[np.uint8]) -> tuple[int, int]:
    """How many moves were played, and the fault that stopped them: -1 if cards are left.

    A zero ends each pile in ``cards``, and a space each move in ``text``.
    """
    piles, sizes = np.zeros((_HOME, 52), np.int64), np.zeros(_HOME, np.int64)
    home, pile = np.full(4, 13, np.int64), 0
    for card in cards:
        if card == 0:
            pile += 1
        else:
            piles[pile, sizes[pile]] = card
            sizes[pile] += 1
            home[card // 16] -= 1
    at = played = 0
    while at < len(text):
        if at + 2 >= len(text):
            return played, 1
        source, target, count = _pile(text[at]), _pile(text[at + 1]), 0
        at += 2
        if text[at] == 118 and at + 2 < len(text):
            digit = text[at + 1]
            count = digit - 48 if 49 <= digit <= 57 else digit - 87 if 97 <= digit <= 100 else -1
            at += 2
        if text[at] != 32 or source < 0 or target < 0 or count < 0:
            return played, 1
        if target == source or source >= _HOME:
            return played, 5
        fault = _move(piles, sizes, home, source, target, count)
        if fault:
            return played, fault
        at, played = at + 1, played + 1
    return played, -1 if sizes.sum() else 0


def replay(
    columns: Sequence[Sequence[str]], cells: Sequence[str | None], moves: Sequence[str]
) -> None:
    """Raises ``InvalidPuzzle`` unless the moves, in standard spelling, take every card home."""
    piles = [*columns, *([card] if card else [] for card in cells)]
    cards = [_CODES.get(card, 0) for pile in piles for card in pile]
    if (len(columns), len(cells)) != (8, 4) or len(set(cards) - {0}) != len(cards):
        raise InvalidPuzzle("the checker needs 8 columns and 4 cells of distinct cards")
    packed = b"".join([bytes([*map(_CODES.__getitem__, pile), 0]) for pile in piles])
    text = " ".join([*moves, ""]).encode()
    played, fault = _replay(np.frombuffer(packed, np.uint8), np.frombuffer(text, np.uint8))
    if fault < 0:
        raise InvalidPuzzle("the moves leave cards in play")
    if fault:
        raise InvalidPuzzle(f"move {played + 1} {_FAULTS[fault]}")
