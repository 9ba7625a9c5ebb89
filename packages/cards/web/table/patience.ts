/** What the card table needs to know of a game: where its piles lie, and how it spells moves. */

import type { ShownHint, View } from "#element/board";
import { SUIT_NAMES, type Suit, upTo } from "./deck.js";

export interface Pile {
  /** Its own among the piles. A column's is its number, and a foundation's is its suit. */
  readonly id: string;
  readonly name: string;
  readonly kind: "stock" | "waste" | "cell" | "foundation" | "column";
  /** Its place from the left, from 0. Columns lie below every other kind. */
  readonly across: number;
  /** The buried card first, with null for one that is face down. */
  readonly cards: readonly (string | null)[];
  /** How many of a waste's last cards are spread out. */
  readonly spread?: number;
}

/** A card in a pile, with those that lie on it. In an empty pile the index is -1. */
export interface Spot {
  readonly pile: Pile;
  readonly index: number;
}

export interface Transfer {
  readonly from: Spot;
  readonly to: Pile;
}

export interface Patience<V extends View> {
  readonly title: string;
  /** How to work what only this game has. */
  readonly controls?: string;
  /** The piles: those of the top row from the left, then the columns. */
  piles(view: V): Pile[];
  /** What a legal move carries where. A draw carries nothing. */
  read(move: string, piles: readonly Pile[]): Transfer | undefined;
  /** The cards and empty places that a frame of a lesson is about. */
  reason(hint: ShownHint, piles: readonly Pile[]): Spot[];
  /** The move that comes nearest to a transfer, legal or not, if the notation has one. */
  spell(transfer: Transfer): string | undefined;
}

export const top = (pile: Pile): Spot => ({ pile, index: pile.cards.length - 1 });

export const cardAt = ({ pile, index }: Spot): string | undefined => pile.cards[index] ?? undefined;

export const sameSpot = (one: Spot, other: Spot): boolean =>
  one.pile.id === other.pile.id && one.index === other.index;

export const pileOf = (piles: readonly Pile[], id: string): Pile =>
  piles.find((pile) => pile.id === id)!;

/** A column's card by its place from the buried one, or its top if it has fewer. */
export function inColumn(piles: readonly Pile[], column: number, index: number): Spot {
  const pile = pileOf(piles, String(column + 1));
  return { pile, index: Math.min(index, pile.cards.length - 1) };
}

export const foundation = (suit: Suit, rank: number, across: number): Pile => ({
  id: suit,
  name: `Foundation of ${SUIT_NAMES[suit]}`,
  kind: "foundation",
  across,
  cards: upTo(suit, rank),
});

export const columns = (noun: string, piles: readonly Pile["cards"][]): Pile[] =>
  piles.map((cards, across) => {
    const id = String(across + 1);
    return { id, name: `${noun} ${id}`, kind: "column", across, cards };
  });
