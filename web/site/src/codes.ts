/**
 * The codes that players see and type: an id's code, and then a zero for each edition after the
 * first. No id's code has a zero, so a code of any length without one means what it always has.
 */

import { toCode } from "../../src/index.js";

/** After fewer characters, a zero is more likely to be a slip for Q or D, and is refused. */
const SHORTEST_MARKED = 5;

/** What follows the code of an id in this edition. */
export const markOf = (edition: number): string => "0".repeat(edition - 1);

/** Whether a seed can be shown with its mark. Otherwise its edition is named in words. */
export const takesMark = (seed: string): boolean => seed.length >= SHORTEST_MARKED;

/** A typed code as an id's code and an edition. The letter O is read as a zero. */
export function readCode(typed: string): { seed: string; edition: number } {
  const [, code, mark = ""] = /^([^0o]+)([0o][0o\s-]*)$/i.exec(typed) ?? [];
  const seed = code && toCode(code);
  if (seed && takesMark(seed)) return { seed, edition: 1 + mark.replace(/[\s-]/g, "").length };
  return { seed: toCode(typed), edition: 1 };
}
