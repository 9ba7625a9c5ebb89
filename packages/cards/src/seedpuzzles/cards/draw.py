"""Cards and piles in SVG. Suits are paths, so that no font has to hold them."""

from collections.abc import Mapping, Sequence

from seedcore import svg
from seedcore.themes import ROLES
from seedpuzzles.cards import deck

WIDTH, HEIGHT, GAP = 60, 84, 10
FACE_UP_STEP, FACE_DOWN_STEP = 25, 9
"""How much of a covered card shows."""
SECOND_ROW = HEIGHT + 3 * GAP
"""The top of the tableau, under a row of single piles at ``GAP``."""

_FELT = svg.Colour("#e9eef3", "#0e121a", "#ffffff")
_SLOT = svg.Colour("#dde4ec", "#1c2330", "#f4f4f4")
_BACK = svg.Colour("#3563a8", printed="#777777")
ON_BACK = svg.Colour("#ffffff")
# Print has no red, so there the red suits are hollow.
_RED_SUIT = {
    "fill": svg.Colour(svg.REMOVED, ROLES["removed"].dark, "#ffffff"),
    "stroke": svg.Colour("", printed="#000000"),
}
_LABEL_ROOM = 14
# Each suit fills a square from -10 to 10.
_SUITS = {
    "C": "M-3.6-2.2A4.7 4.7 0 1 1 3.6-2.2A4.7 4.7 0 1 1 1 4.2Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4.2"
    "A4.7 4.7 0 1 1-3.6-2.2Z",
    "D": "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4.2C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.2C9.5 1 3 5 0 10Z",
    "S": "M0-10C3-5.5 9-2.5 9 2.3C9 7.3 3 8 .9 4.2Q1.2 8 3.6 10H-3.6Q-1.2 8-.9 4.2"
    "C-3 8-9 7.3-9 2.3C-9-2.5-3-5.5 0-10Z",
}


def left(column: int) -> int:
    """The left edge of a column, counted from 0."""
    return GAP + column * (WIDTH + GAP)


def pile_height(cards: Sequence[str | None]) -> int:
    """The height of a fanned pile, in which None is a face-down card."""
    return HEIGHT + sum(FACE_UP_STEP if card else FACE_DOWN_STEP for card in cards[:-1])


class Table(svg.Drawing):
    """A table with one row of single piles, and under it room for these fanned ones.

    ``names`` are what moves call the single piles.
    """

    def __init__(
        self, piles: Sequence[Sequence[str | None]], title: str, names: Sequence[str] = ()
    ) -> None:
        height = SECOND_ROW + max(map(pile_height, piles), default=HEIGHT) + GAP
        super().__init__(left(len(piles)), height, title)
        self.rect(0, 0, self.width, height, fill=_FELT)
        self._names = names

    def add_coordinates(self) -> None:
        """The names of the single piles, which cards may cover."""
        self.grow(top=_LABEL_ROOM)
        self.rect(0, -_LABEL_ROOM, self.width, _LABEL_ROOM + 1, fill=_FELT)
        for column, name in enumerate(self._names):
            if name:
                self.caption(column, GAP - _LABEL_ROOM + 3, name)

    def suit(self, x: float, y: float, suit: str, size: float, colour: str) -> None:
        """A suit's sign, centred on a point."""
        place = f"translate({x:g} {y:g}) scale({size / 20:g})"
        paint = _RED_SUIT if colour is svg.REMOVED else {"fill": colour}
        self.add("path", d=_SUITS[suit], **paint, transform=place)

    def slot(self, x: float, y: float, suit: str | None = None, fill: str | None = None) -> None:
        """The place of an empty pile, with a foundation's suit if given."""
        self.rect(x, y, WIDTH, HEIGHT, rx=6, fill=fill or _SLOT, stroke=svg.FAINT)
        if suit:
            self.suit(x + WIDTH / 2, y + HEIGHT / 2, suit, 28, svg.FAINT)

    def card(self, x: float, y: float, card: str | None, fill: str | None = None) -> None:
        """A card from its top left corner. None is a face-down card, and ``fill`` a highlight."""
        self.rect(x, y, WIDTH, HEIGHT, rx=6, fill=fill or svg.PAPER, stroke=svg.PENCIL)
        if card is None:
            self.rect(x + 4, y + 4, WIDTH - 8, HEIGHT - 8, rx=3, fill=_BACK)
            return
        colour = svg.REMOVED if deck.is_red(card) else svg.INK
        self.text(x + 16, y + 13, card[0].replace("T", "10"), 19, fill=colour, font_weight=700)
        self.suit(x + WIDTH - 15, y + 13, card[1], 16, colour)
        self.suit(x + WIDTH / 2, y + 53, card[1], 36, colour)

    def pile(
        self,
        x: float,
        y: float,
        cards: Sequence[str | None],
        fills: Mapping[str, str] | None = None,
        slot_fill: str | None = None,
    ) -> None:
        """A pile fanned downwards, buried card first. ``fills`` highlights cards by name."""
        if not cards:
            self.slot(x, y, fill=slot_fill)
        for card in cards:
            self.card(x, y, card, fills.get(card) if fills and card else None)
            y += FACE_UP_STEP if card else FACE_DOWN_STEP

    def caption(self, column: int, y: float, text: str) -> None:
        """A pile's name in move notation, centred on a height."""
        self.text(left(column) + WIDTH / 2, y, text, 11, fill=svg.PENCIL)
