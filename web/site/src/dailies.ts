/** Which edition makes a day's puzzle. */

import { keysIn } from "../../src/element/storage.js";
import type { Day, Game, GameName } from "../../src/index.js";

interface Change {
  /** The first day. Once it has come, the row must stay as it is, or past dailies would change. */
  readonly from: Day;
  readonly edition: number;
  readonly games: readonly GameName[];
}

/** Oldest first. A game that no row names has edition 1. */
export const CHANGES: readonly Change[] = [
  {
    from: "2027-01-01",
    edition: 2,
    games: [
      "kakuro",
      "killer",
      "nonogram",
      "skyscrapers",
      "starbattle",
      "sudoku",
      "takuzu",
      "trigon",
      "wordsearch",
    ],
  },
];

/** The edition of a day's daily by the calendar. */
export const editionOn = (game: string, day: Day): number =>
  CHANGES.findLast(({ from, games }) => from <= day && games.includes(game as GameName))?.edition ??
  1;

/**
 * The edition of this player's daily. It is the calendar's, unless they have only played that day
 * in an earlier one, as they can on a stored copy of the site that is out of date.
 */
export async function dailyEdition(game: Game, day: Day): Promise<number> {
  const due = editionOn(game.name, day);
  const saved = keysIn(`attempt/${game.name}.`);
  if (!saved.some((key) => key.endsWith(day) && !key.endsWith(`.${due}.${day}`))) return due;
  for (let edition = due; edition > 0; edition--) {
    const { id } = await game.background.daily(day, { edition });
    if (saved.includes(`attempt/${id!}`)) return edition;
  }
  return due;
}
