/** What the adapters of the games of moves share. */

import { PuzzleError } from "./errors.js";
import type { Phrasebook, RawStep } from "./phrases.js";
import { BasePuzzle } from "./puzzle.js";
import type { Grade } from "./results.js";

/** An engine's grade, without its steps. */
export type Rating = [level: string, tier: number, uses: [string, number][], score: number];

export function gradeOf(phrases: Phrasebook, rating: Rating, raw: readonly RawStep[] = []): Grade {
  const [level, tier, uses, score] = rating;
  const steps = raw.map((step) => phrases.step(step));
  return { level, tier, score, techniques: Object.fromEntries(uses), steps };
}

/** A puzzle that is kept as its board. A caller gets copies, and so cannot change it. */
export class DataPuzzle<Board extends object> extends BasePuzzle<Board> {
  constructor(
    readonly game: string,
    readonly data: Board,
  ) {
    super();
  }

  board(): Board {
    return structuredClone(this.data);
  }
}

/** The rows of a text or a list that holds a grid in reading order. */
export function rowsOf<T extends { length: number; slice(from: number, to: number): T }>(
  cells: T,
  width: number,
): T[] {
  const length = cells.length / width;
  return Array.from({ length }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** The result of `work`, or its error with a place such as `row 3` before the message. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof PuzzleError ? error.at(place) : error;
  }
}
