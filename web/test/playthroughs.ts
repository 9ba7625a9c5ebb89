/** Whole games as Python played them, which `python -m tooling.generate` records. */

import { type HintOptions, PuzzleError, type PuzzleData } from "../src/index.js";
import { recorded } from "./recorded.js";

interface Playthrough {
  puzzle: PuzzleData;
  options: HintOptions;
  solution: string;
  grade: string;
  /** The digests of a position's view, legal moves, hint and maybe lesson, then the moves made. */
  turns: string[];
  /** The digests of the lessons that solve a grid from its start. */
  lessons: string;
  check: object;
}

export interface Playthroughs {
  facts: object;
  variants: unknown[];
  techniques: unknown[];
  games: Playthrough[];
  moves: Record<string, string | string[]>;
  boards: { board: object; error: string }[];
}

export const playthroughs = (game: string) =>
  JSON.parse(recorded(game, "playthroughs", "json")) as Playthroughs;

/** A verb's result, or its error as text. */
export function outcome(verb: () => unknown): unknown {
  try {
    return verb();
  } catch (error) {
    if (error instanceof PuzzleError) return `${error.name}: ${error.message}`;
    throw error;
  }
}
