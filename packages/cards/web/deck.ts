/** Cards by name, such as `TD`, and what the card games share. */

import { BudgetExceeded, InvalidPuzzle, NoSolution, quoted } from "#core/errors";

export const SUITS = ["C", "D", "H", "S"] as const;
export type Suit = (typeof SUITS)[number];
export const RANKS = Array.from("A23456789TJQK");

/** Every card. Its place here is its number in the engine. */
export const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

const SYMBOLS = "\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664";
const MOST_NAMED = 8;

/** A card's standard name, from `TH`, `th`, `10H` or a rank and a suit symbol. */
export function cardOf(word: unknown): string | undefined {
  if (typeof word !== "string") return undefined;
  const name = word
    .trim()
    .replace(/\ufe0e|\ufe0f/g, "")
    .replace(/[\u2660-\u2667]/, (symbol) => SUITS[SYMBOLS.indexOf(symbol) % 4]!)
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace("10", "T");
  return DECK.includes(name) ? name : undefined;
}

export function readCard(word: unknown): string {
  const card = cardOf(word);
  if (card) return card;
  throw new InvalidPuzzle(
    `${quoted(word)} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S)`,
  );
}

/** The cards of a text or a list, in order. */
export function readPile(pile: unknown): string[] {
  const words: unknown = typeof pile === "string" ? (pile.match(/[^\s,;|]+/g) ?? []) : pile;
  if (Array.isArray(words)) return Array.from(words, readCard);
  throw new InvalidPuzzle(`a pile is a list of cards, not ${quoted(pile)}`);
}

/** Throws unless there is each card once, and names those at fault. */
export function checkDeck(cards: readonly string[]): void {
  const faults = Object.entries({
    repeated: DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card)),
    missing: DECK.filter((card) => !cards.includes(card)),
  }).flatMap(([fault, names]) => (names.length ? [`${subject(names)} ${fault}`] : []));
  if (faults.length) throw new InvalidPuzzle(faults.join("; "));
}

function subject(cards: readonly string[]): string {
  const more = cards.length > MOST_NAMED ? ` and ${cards.length - MOST_NAMED} more` : "";
  return `${cards.slice(0, MOST_NAMED).join(", ")}${more} ${cards.length > 1 ? "are" : "is"}`;
}

export const pack = (cards: readonly string[]): number[] => cards.map((card) => DECK.indexOf(card));

export const unpack = (numbers: readonly number[]): string[] => numbers.map((n) => DECK[n]!);

export function bySuit<T>(value: (suit: Suit, index: number) => T): Record<Suit, T> {
  const pairs = SUITS.map((suit, index) => [suit, value(suit, index)]);
  return Object.fromEntries(pairs) as Record<Suit, T>;
}

/** Runs a search for a win, and puts its failures into a card player's words. */
export function deciding<T>(search: () => T): T {
  try {
    return search();
  } catch (error) {
    if (error instanceof NoSolution) {
      throw new NoSolution("the game is lost: no line of play wins from here");
    }
    if (error instanceof BudgetExceeded) {
      throw new BudgetExceeded(
        "it is unknown whether the game can be won: the search used its budget without an " +
          "answer; raise the budget",
      );
    }
    throw error;
  }
}
