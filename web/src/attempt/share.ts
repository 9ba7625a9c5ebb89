/** A result as a line to share. */

import type { Game } from "../core/types.js";
import type { Attempt } from "./play.js";
import { clockTime } from "./timer.js";

export function shareText({ facts, variants }: Game, attempt: Attempt): string {
  const { puzzle, hintsUsed: hints, elapsed } = attempt;
  const variant = puzzle.variant !== Object.keys(variants)[0] && puzzle.variant;
  // A daily is named by its day alone: the code of a secret one would give it away.
  const name = [facts.title, variant, puzzle.level, puzzle.day ?? puzzle.code].filter(Boolean);
  const ended = attempt.gaveUp ? "gave up after" : attempt.finished ? "lost after" : "playing for";
  const help = `${hints || "no"} hint${hints === 1 ? "" : "s"}`;
  const won = attempt.helped ? "solved with help in" : "solved in";
  return `${name.join(" ")}: ${attempt.solved ? won : ended} ${clockTime(elapsed)}, ${help}`;
}
