/** Where the cards are: in JSON data, and in the engine's bytes. */

import { type Fields, fields, integer, list } from "#core/arguments";
import { InvalidPuzzle, quoted } from "#core/errors";
import { within } from "#core/moves";
import * as deck from "../deck.js";

export interface Layout {
  /** The eight columns, each with its buried card first. */
  readonly columns: readonly (readonly string[])[];
  /** The cards in the cells a to d, with null for a free one. */
  readonly cells: readonly (string | null)[];
  /** Each suit's highest rank at home, from 0 to 13. */
  readonly foundations: Readonly<Record<deck.Suit, number>>;
}

/** A deal, or a position. It has cells and foundations only if they hold a card. */
export type FreeCellBoard = Pick<Layout, "columns"> & Partial<Layout>;

const COLUMNS = 8;
const CELLS = 4;
/** This stands for an empty cell, and ends each column. */
const NO_CARD = 255;

export function unpack(packed: Uint8Array): Layout {
  const cards = Array.from(packed, (byte) => deck.DECK[byte] ?? null);
  const columns: string[][] = [[]];
  for (const card of cards.slice(CELLS, -1)) {
    if (card) columns.at(-1)!.push(card);
    else columns.push([]);
  }
  const inPlay = (suit: string): number => cards.filter((card) => card?.endsWith(suit)).length;
  const foundations = deck.bySuit((suit) => deck.RANKS.length - inPlay(suit));
  return { columns, cells: cards.slice(0, CELLS), foundations };
}

export function toBoard({ columns, cells, foundations }: Layout): FreeCellBoard {
  return {
    columns,
    ...(cells.some(Boolean) && { cells }),
    ...(Object.values(foundations).some(Boolean) && { foundations }),
  };
}

function cardsAtHome(data: unknown): string[] {
  return Object.entries(fields(data ?? {}, "the foundations")).flatMap(([suit, height]) => {
    if (!/^[cdhs]$/.test(suit)) {
      throw new InvalidPuzzle(`a foundation's suit is C, D, H or S, not ${quoted(suit)}`);
    }
    const ranks = deck.RANKS.slice(0, integer("a foundation's rank", height, 0, 13));
    return ranks.map((rank) => rank + suit.toUpperCase());
  });
}

/** The engine's bytes for a board in JSON data. */
export function pack(board: Fields): Uint8Array {
  const piles = list("the columns", fields(board, "the board", "columns").columns);
  if (piles.length !== COLUMNS) {
    throw new InvalidPuzzle(`a board has ${COLUMNS} columns, not ${piles.length}`);
  }
  const columns = piles.map((pile, n) => within(`column ${n + 1}`, () => deck.readPile(pile)));
  const given = list("the cells", board.cells ?? []);
  if (given.length > CELLS) {
    throw new InvalidPuzzle(`a board has ${CELLS} cells, not ${given.length}`);
  }
  const cells = Array.from({ length: CELLS }, (_, n) =>
    given[n] == null ? [] : [deck.readCard(given[n])],
  );
  deck.checkDeck([...columns.flat(), ...cells.flat(), ...cardsAtHome(board.foundations)]);
  return Uint8Array.from([
    ...cells.map((cell) => deck.pack(cell)[0] ?? NO_CARD),
    ...columns.flatMap((column) => [...deck.pack(column), NO_CARD]),
  ]);
}
