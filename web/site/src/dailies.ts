/** Which edition makes a day's puzzle. */

import { keysIn } from "../../src/element/storage.js";
import type { Day, Game, GameName } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";

/** The edition of a day's daily by the calendar. */
export const editionOn = (game: string, day: Day): number =>
  1 + (CATALOGUE[game as GameName].editionsFrom ?? []).filter((from) => from <= day).length;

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
