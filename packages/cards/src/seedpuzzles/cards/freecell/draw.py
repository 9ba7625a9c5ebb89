"""A FreeCell table in SVG."""

from collections.abc import Sequence

from seedcore import svg
from seedcore.results import Cell
from seedpuzzles.cards import deck
from seedpuzzles.cards.draw import GAP, HEIGHT, SECOND_ROW, Table, left
from seedpuzzles.cards.freecell.layout import CELL_NAMES, CELLS, Layout


def picture(layout: Layout, hinted: Sequence[Cell] = ()) -> svg.Drawing:
    """The table. ``hinted`` is the cards that move, then where they go."""
    fills = dict.fromkeys(hinted[:-1], svg.REASON) | dict.fromkeys(hinted[-1:], svg.TARGET)
    table = Table(layout.columns, "FreeCell", [*CELL_NAMES, *"hhhh"])
    home = layout.foundations()
    tops = [deck.RANKS[home[suit] - 1] + suit if home[suit] else None for suit in deck.SUITS]
    for index, card in enumerate([*layout.cells, *tops]):
        x, fill = left(index), fills.get((0, index))
        if card:
            table.card(x, GAP, card, fill)
        elif index < CELLS:
            table.slot(x, GAP, fill=fill)
            table.caption(index, GAP + HEIGHT / 2, CELL_NAMES[index])
        else:
            table.slot(x, GAP, deck.SUITS[index - CELLS], fill)
    for index, pile in enumerate(layout.columns):
        marked = {
            card: fills[at] for row, card in enumerate(pile, 1) if (at := (row, index)) in fills
        }
        table.caption(index, SECOND_ROW - GAP + 1, str(index + 1))
        table.pile(left(index), SECOND_ROW, pile, marked, fills.get((1, index)))
    return table
