"""Deals as text: ``draw 3``, then seven piles and the stock, on lines or between slashes."""

import re

from seedcore import InvalidPuzzle, batch
from seedcore.reading import Row, Scanner, is_blank
from seedpuzzles.cards import deck
from seedpuzzles.cards.klondike.puzzle import PILES, Puzzle

EXAMPLE = """\
draw 3
1: AD
2: JH TH
3: 6D 9D AS
4: 4H AC 5C 5S
5: 9C KH 8S KD 7H
6: 2H 6C 2S 9S QS 4S
7: 6H 3C QH 4C QC 8D 2D
stock: 8H 7C 3D KS 9H AH 6S TC 2C 4D TS 8C 5D 3S 5H QD KC JD JS 7S JC 7D 3H TD"""

_HEADING = re.compile(
    r"\s*(?:klondike\W{0,3})?draw\W{0,3}(\d{1,9})\s*[:,;]?", re.IGNORECASE | re.ASCII
)
_LABEL = re.compile(r"\s*(?:(?:pile\s*)?(\d)|(stock))\s*:", re.IGNORECASE | re.ASCII)
_MOST_LINES = 100


def _has_cards(text: str) -> bool:
    return any(isinstance(batch.attempt(deck.read_card, word), str) for word in deck.words(text))


def _groups(text: str) -> list[str]:
    return [group for group in text.partition("#")[0].split("/") if deck.words(group)]


def _deal(draw: str | None, groups: list[str]) -> Puzzle:
    if draw is None:
        raise InvalidPuzzle("a deal starts with 'draw 1' or 'draw 3'")
    piles: list[tuple[str, ...]] = []
    stock: list[str] = []
    for group in groups:
        label = _LABEL.match(group)
        cards = deck.read_pile(group[label.end() :] if label else group)
        if label and label[1] and int(label[1]) != len(piles) + 1:
            raise InvalidPuzzle(f"pile {label[1]} stands in the place of pile {len(piles) + 1}")
        if (label and label[2]) or (len(piles) == PILES and not label):
            stock += cards
        else:
            piles.append(cards)
    return Puzzle(draw, piles, stock)


class Text(Scanner[Puzzle]):
    """Each line is taken whole. One without cards is a title, unless it is inside a deal."""

    by_shape = False
    remark = None

    def read_row(self, text: str) -> list[str] | None:
        if is_blank(text):
            return []
        is_part = _HEADING.match(text) or self._is_in_deal() or _has_cards(text)
        return [text] if is_part else None

    def starts_grid(self, row: Row) -> bool:
        return bool(_HEADING.match(row.text)) or not self._is_in_deal()

    def read_grid(self, rows: list[Row]) -> Puzzle:
        return _deal(*_parts(rows))

    def _is_in_deal(self) -> bool:
        """Whether a deal has begun, and lacks piles or cards. Without its heading, it does."""
        groups = _parts(self.rows)[1]
        dealt = sum(len(deck.words(_LABEL.sub("", group))) for group in groups)
        return bool(self.rows) and (len(groups) <= PILES or dealt < len(deck.DECK))


def _parts(rows: list[Row]) -> tuple[str | None, list[str]]:
    """The draw and the groups of cards."""
    if not rows or not (heading := _HEADING.match(rows[0].text)):
        return None, []
    texts = [rows[0].text[heading.end() :], *(row.text for row in rows[1:_MOST_LINES])]
    return heading[1], [group for text in texts for group in _groups(text)]
