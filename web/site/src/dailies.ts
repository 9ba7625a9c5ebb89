/** Which puzzle is a day's daily, and how the player stands with it. */

import { keysIn } from "../../src/element/storage.js";
import type { Day, GameName } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";
import { type Progress, progressOf } from "./progress.js";
import { WEEKS } from "./weeks.js";

/** The edition of a day's daily by the calendar. */
export const editionOn = (game: string, day: Day): number =>
  1 + (CATALOGUE[game as GameName].editionsFrom ?? []).filter((from) => from <= day).length;

/**
 * The ids that count as a day's daily: the calendar's, and then those of the earlier editions, which
 * a stored copy of the site gives while it is out of date.
 */
export function dailyIds(game: string, day: Day): string[] {
  const weeks = WEEKS[game]?.slice(0, editionOn(game, day)) ?? [];
  const weekday = new Date(day).getUTCDay();
  return weeks
    .map((week, index) => [game, week[weekday % week.length], index + 1, day].join("."))
    .reverse();
}

/** A date gives a puzzle at every size and level, and only one of them is the daily. */
export function isDaily(id: string): boolean {
  const [game = "", , , , seed = ""] = id.split(".");
  return seed.includes("-") && dailyIds(game, seed).includes(id);
}

/** The edition of this player's daily: the calendar's, unless they have only played an earlier. */
export function dailyEdition(game: string, day: Day): number {
  const saved = keysIn(`attempt/${game}.`);
  const played = dailyIds(game, day).findIndex((id) => saved.includes(`attempt/${id}`));
  return editionOn(game, day) - Math.max(0, played);
}

export const dailyProgress = (game: string, day: Day): Progress =>
  progressOf(...dailyIds(game, day));
