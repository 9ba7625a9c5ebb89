/** Cards such as `TD`, in words and as pictures. */

import { html, svg } from "#element/dom";

export const SUITS = ["C", "D", "H", "S"] as const;
export type Suit = (typeof SUITS)[number];

const RANKS = "A23456789TJQK";
const RANK_NAMES: Readonly<Record<string, string>> = {
  A: "ace",
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
};
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" } as const;

/** Drawn, as a font's suits may be emoji or missing. Each is in a box of 24 by 24. */
const SHAPES: Readonly<Record<string, string>> = {
  C: "M12 1a5.2 5.2 0 0 0-4.3 8.1A5.2 5.2 0 1 0 11 16.5Q10.7 21 8 23h8q-2.7-2-3-6.5a5.2 5.2 0 1 0 3.3-7.4A5.2 5.2 0 0 0 12 1",
  D: "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12 8 7 12 .5",
  H: "M12 22.5C9 18 1.5 14 1.5 7.8c0-6.3 8.5-7.5 10.5-1.3 2-6.2 10.5-5 10.5 1.3C22.5 14 15 18 12 22.5",
  S: "M12 .5C9 5.5 2 9 2 14.2c0 4.8 6.3 6 9 2.5Q10.7 21 8 23h8q-2.7-2-3-6.3c2.7 3.5 9 2.3 9-2.5C22 9 15 5.5 12 .5",
  J: "M4 3q4 1 8-2 4 3 8 2v9q0 7-8 11-8-4-8-11zM11 6v4H7v2h4v6h2v-6h4v-2h-4V6z",
  Q: "M5 18 1 8l6 5V4l3.5 8L12 2l1.5 10L17 4v9l6-5-4 10zM5 19.5h14V22H5z",
  K: "M11 0h2v2h2v2h-2v3l3 5 6-5-2 11H4L2 7l6 5 3-5V4H9V2h2zM4 19.5h16V23H4z",
};

export const rankOf = (card: string): number => RANKS.indexOf(card[0]!) + 1;
export const suitOf = (card: string): Suit => card[1] as Suit;

/** The cards of a suit from its ace up to a rank. */
export const upTo = (suit: Suit, rank: number): string[] =>
  Array.from(RANKS.slice(0, rank), (one) => one + suit);

/** `queen of hearts`. */
export const cardName = (card: string): string =>
  `${RANK_NAMES[card[0]!] ?? card[0]!} of ${SUIT_NAMES[suitOf(card)]}`;

export function shape(name: string, kind: string): SVGElement {
  const box = { class: kind, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: SHAPES[name], "fill-rule": "evenodd" }));
}

/** A face-up card. Its rank and suit fit in the strip that shows when it is covered. */
export function face(card: string): HTMLElement {
  const [rank, suit] = [card[0]!, suitOf(card)];
  const court = rankOf(card) > 10;
  return html(
    "div",
    { class: "card", "data-card": card, "data-red": suit === "D" || suit === "H" },
    html("span", { class: "rank" }, rank === "T" ? "10" : rank),
    shape(suit, "suit"),
    shape(court ? rank : suit, court ? "pip court" : "pip"),
  );
}
