/** Klondike's piles, and its moves: `draw`, or a card and its way, as in `5C:63`. */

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

interface KlondikeView extends View {
  readonly draw: number;
  readonly tableau: readonly Pile["cards"][];
  readonly foundations: Readonly<Record<Suit, string | null>>;
  readonly waste: readonly string[];
  readonly stock: number;
}

const sign = (pile: Pile): string => (pile.kind === "foundation" ? "F" : pile.id);

export const klondike: Patience<KlondikeView> = {
  title: "Klondike",
  controls: "Tap the stock to draw, and to turn the waste over.",
  piles: ({ draw, tableau, foundations, waste, stock }) => [
    { id: "stock", name: "Stock", kind: "stock", across: 0, cards: Array<null>(stock).fill(null) },
    { id: "W", name: "Waste", kind: "waste", across: 1, cards: waste, spread: draw },
    ...SUITS.map((suit, index) => {
      const card = foundations[suit];
      return foundation(suit, card ? rankOf(card) : 0, 3 + index);
    }),
    ...columns("Pile", tableau),
  ],
  read(move, piles) {
    const [card, way] = move.split(":");
    if (!card || !way) return undefined;
    const [pile, to] = Array.from(way, (id) => pileOf(piles, id === "F" ? suitOf(card) : id));
    return { from: { pile: pile!, index: pile!.cards.indexOf(card) }, to: to! };
  },
  reason({ cells, sources: [step] }, piles) {
    if (cells[0] || !step) return cells.map(([index, pile]) => inColumn(piles, pile, index));
    // A card outside the tableau has no cell. It shows on a pile of the top row, or is drawn for.
    const card = step[7].find(([name]) => name === "card")?.[1][1][0];
    const showing = piles.map(top).find((spot) => card && cardAt(spot) === card);
    return [showing ?? top(pileOf(piles, "stock"))];
  },
  spell: ({ from, to }) => `${cardAt(from)!}:${sign(from.pile)}${sign(to)}`,
};

export default cardBoard(klondike);
