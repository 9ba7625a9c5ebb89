/** Small things that the element says. */

import type { Attempt } from "../attempt/play.js";
import { statsOf } from "../attempt/stats.js";
import { clockTime } from "../attempt/timer.js";
import type { Zone } from "../core/types.js";
import { counted } from "./dom.js";
import { savedOutcomes } from "./records.js";

/** With a capital letter, unless it begins with the name of a cell. */
export const capital = (words: string): string =>
  words.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());

/** An error's message, as a sentence. */
export const sentence = (error: unknown): string =>
  capital(error instanceof Error ? error.message : String(error)).replace(/\.?$/, ".");

export function verdict({ solved, gaveUp, elapsed, hintsUsed, helped }: Attempt): string {
  if (!solved) return gaveUp ? "You gave up." : "Game over.";
  const hints = hintsUsed ? `with ${counted(hintsUsed, "hint")}` : "without a hint";
  const help = helped ? "with help" : hints;
  return `Solved in ${clockTime(elapsed)}, ${help}.`;
}

/** The player's record at this puzzle's game, variant and level. */
export function record({ puzzle, solved, helped }: Attempt, tz?: Zone): string {
  const all = savedOutcomes(puzzle.game);
  const alike = all.filter(
    ({ level, variant }) => level === puzzle.level && variant === puzzle.variant,
  );
  const [{ played, won, bestTime }, { streak }] = [statsOf(alike), statsOf(all, { tz })];
  return [
    `Won ${won} of ${played}`,
    bestTime !== null && `Best ${clockTime(bestTime)}`,
    streak > 0 && `Daily streak ${streak}`,
    solved && helped && "A second chance sets no time or streak",
  ]
    .filter(Boolean)
    .join(" · ");
}
