"""Cards by name, such as ``TD``, and the ways in which people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from seedcore.arguments import listed
from seedcore.errors import InvalidPuzzle, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
"""Every card. Its place here is its number in the engine."""

_NUMBERS = {card: number for number, card in enumerate(DECK)}
# Filled and hollow suits. A variation selector follows a suit that was typed as an emoji.
_SYMBOLS = str.maketrans(
    "\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664", SUITS * 2, "\ufe0e\ufe0f"
)
_WORD = re.compile(r"[^\s,;|]+")
_MOST_NAMED = 8


def read_card(word: object) -> str:
    """A card's standard name, from ``TH``, ``th``, ``10H`` or a rank and a suit symbol."""
    if isinstance(word, str):
        plain = word.strip().translate(_SYMBOLS)
        card = plain.upper().replace("10", "T")
        if plain.isascii() and card in _NUMBERS:
            return card
    raise InvalidPuzzle(
        f"{quoted(word)} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S)"
    )


def words(text: str) -> list[str]:
    """The pieces of a text between spaces, commas, semicolons and bars."""
    return _WORD.findall(text)


def read_pile(pile: object) -> tuple[str, ...]:
    """The cards of a text or a list, in order."""
    if isinstance(pile, str):
        pile = words(pile)
    if isinstance(pile, bytes | Mapping | set | frozenset) or not isinstance(pile, Iterable):
        raise InvalidPuzzle(f"a pile is a list of cards, not {quoted(pile)}")
    return tuple(map(read_card, pile))


def check_deck(cards: Iterable[str], deck: Iterable[str] = DECK) -> None:
    """Raises unless ``cards`` has each card of ``deck`` once, and names those at fault."""
    found, wanted = Counter(cards), dict.fromkeys(deck)
    faults = {
        "repeated": [card for card in wanted if found[card] > 1],
        "missing": [card for card in wanted if card not in found],
        "not in this deck": [card for card in found if card not in wanted],
    }
    if any(faults.values()):
        raise InvalidPuzzle(
            "; ".join(f"{_subject(names)} {fault}" for fault, names in faults.items() if names)
        )._known()


def _subject(cards: list[str]) -> str:
    more = f" and {len(cards) - _MOST_NAMED} more" if len(cards) > _MOST_NAMED else ""
    return f"{listed(cards[:_MOST_NAMED])}{more} {'are' if cards[1:] else 'is'}"


def rank(card: str) -> int:
    """From 1 for an ace to 13 for a king."""
    return RANKS.index(card[0]) + 1


def is_red(card: str) -> bool:
    """Whether the card is a diamond or a heart."""
    return card[1] in "DH"


def pack(cards: Iterable[str]) -> bytes:
    """Cards as the engine takes them."""
    return bytes(map(_NUMBERS.__getitem__, cards))


def unpack(numbers: Iterable[int]) -> tuple[str, ...]:
    """The names of the engine's cards."""
    return tuple(map(DECK.__getitem__, numbers))
