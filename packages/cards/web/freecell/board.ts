/** FreeCell's piles, and its standard notation: `26`, `3a`, `ah` and `26v4`. */

import type { View } from "#element/board";
import { cardBoard } from "../table/board.js";
import { rankOf, type Suit, suitOf, SUITS } from "../table/deck.js";
import {
  cardAt,
  columns,
  foundation,
  inColumn,
  type Patience,
  type Pile,
  pileOf,
  top,
} from "../table/patience.js";

interface FreeCellView extends View {
  readonly columns: readonly (readonly string[])[];
  readonly cells: readonly (string | null)[];
  readonly foundations: Readonly<Record<Suit, number>>;
}

const LONGEST_RUN = 13;

const sign = (pile: Pile): string => (pile.kind === "foundation" ? "h" : pile.id);

export const freecell: Patience<FreeCellView> = {
  title: "FreeCell",
  piles: (view) => [
    ...view.cells.map((card, across): Pile => {
      const id = "abcd"[across]!;
      return { id, name: `Free cell ${id}`, kind: "cell", across, cards: card ? [card] : [] };
    }),
    ...SUITS.map((suit, index) => foundation(suit, view.foundations[suit], 4 + index)),
    ...columns("Column", view.columns),
  ],
  read(move, piles) {
    const pile = pileOf(piles, move[0]!);
    const last = cardAt(top(pile))!;
    const to = pileOf(piles, move[1] === "h" ? suitOf(last) : move[1]!);
    const parent = to.kind === "column" ? cardAt(top(to)) : undefined;
    // The notation leaves out the length of a run that lands on a card, since only one can fit.
    const count = parent ? rankOf(parent) - rankOf(last) : parseInt(move.slice(3) || "1", 16);
    return { from: { pile, index: pile.cards.length - count }, to };
  },
  // Row 0 holds the cells and the foundations.
  reason: ({ cells }, piles) =>
    cells.map(([row, column]) => (row ? inColumn(piles, column, row - 1) : top(piles[column]!))),
  spell({ from, to }) {
    const count = from.pile.cards.length - from.index;
    if (from.pile.kind === "foundation" || count > LONGEST_RUN) return undefined;
    const counted = count > 1 && to.kind === "column" && !to.cards.length;
    return sign(from.pile) + sign(to) + (counted ? `v${count.toString(16)}` : "");
  },
};

export default cardBoard(freecell);
