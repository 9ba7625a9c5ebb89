"""A position as text and as a picture."""

from seedcore import Hint, svg
from seedpuzzles.cards import deck, draw
from seedpuzzles.cards.klondike.sight import Sight

_FIRST_FOUNDATION = 3
_FAN = 32
"""How much of a covered card of the waste shows."""


def text(sight: Sight) -> str:
    """A line for the stock and the waste, one for the foundations and one a pile."""
    waste = " ".join(sight.waste[-sight.draw :]) or "--"
    lines = [
        f"stock: {sight.stock} (draw {sight.draw})  waste: {waste}",
        "foundations: " + " ".join(top or "--" for top in sight.foundations.values()),
    ]
    for number, pile in enumerate(sight.tableau, 1):
        lines.append(" ".join([f"{number}:", *(card or "##" for card in pile)]))
    return "\n".join(lines)


def _highlights(sight: Sight, hint: Hint | None) -> dict[str, str]:
    """The colours of a hint's first move, by card, pile number, suit or ``stock``."""
    if hint is None or not hint.steps:
        return {}
    args = hint.steps[0].args
    if "card" not in args:
        return {"stock": svg.TARGET}
    (card,), ((place, pile),) = args["card"][1], args["target"][1]
    if place == "foundation":
        target = sight.foundations[card[1]] or card[1]
    else:
        target = next(reversed(sight.tableau[pile - 1]), None) or str(pile)
    return {card: svg.REASON, target: svg.TARGET}


def picture(sight: Sight, hint: Hint | None = None) -> svg.Drawing:
    """The table. A hint's first move shows as a yellow card and a green place for it."""
    table, fills = (
        draw.Table(sight.tableau, f"Klondike, draw {sight.draw}", ["draw", "W", "", *"FFFF"]),
        _highlights(sight, hint),
    )
    top, captions = draw.GAP, draw.SECOND_ROW - draw.GAP
    if sight.stock:
        table.card(draw.left(0), top, None, fills.get("stock"))
    else:
        table.slot(draw.left(0), top, fill=fills.get("stock"))
    middle = draw.left(0) + draw.WIDTH / 2, top + draw.HEIGHT / 2
    table.text(*middle, str(sight.stock), 22, fill=draw.ON_BACK if sight.stock else svg.PENCIL)
    table.slot(draw.left(1), top)
    shown = sight.waste[-sight.draw :]
    for place, card in enumerate(shown):
        x = draw.left(1) + place * _FAN
        table.card(x, top, card, fills.get(card))
        if card != shown[-1]:
            table.suit(x + 15, top + 34, card[1], 14, svg.REMOVED if deck.is_red(card) else svg.INK)
    for column, (suit, reached) in enumerate(sight.foundations.items(), _FIRST_FOUNDATION):
        if reached:
            table.card(draw.left(column), top, reached, fills.get(reached))
        else:
            table.slot(draw.left(column), top, suit, fills.get(suit))
    for column, pile in enumerate(sight.tableau):
        table.caption(column, captions, str(column + 1))
        table.pile(draw.left(column), draw.SECOND_ROW, pile, fills, fills.get(str(column + 1)))
    return table
