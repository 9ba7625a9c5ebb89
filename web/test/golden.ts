/** The golden puzzles of the Python packages, which pin what each id stands for. */

import type { Game } from "../src/index.js";
import { recorded } from "./recorded.js";

export interface Golden {
  id: string;
  board: object;
  grade: object;
  hint: object;
}

export function golden(game: string): Golden[] {
  const lines = recorded(game, "golden", "jsonl").split("\n");
  return lines.map((line) => JSON.parse(line) as Golden);
}

/** An id's row as this package computes it. It uses nothing outside itself, so a page can run it. */
export function goldenRow(game: Game, id: string): Golden {
  const puzzle = game.replay(id);
  const grade = Object.entries(game.grade(puzzle)).filter(([key]) => key !== "steps");
  const { technique, moves, text } = game.hint(puzzle);
  return {
    id: puzzle.id!,
    board: puzzle.board(),
    grade: Object.fromEntries(grade),
    hint: { technique, moves, text },
  };
}
