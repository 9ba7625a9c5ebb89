/** Sudoku's side of the shared interface. */

import facts from "../src/seedpuzzles/sudoku/facts.json";
import hints from "../src/seedpuzzles/sudoku/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface SudokuBoard {
  readonly box: readonly [rows: number, columns: number];
  /** The rows, with `.` for an empty cell and `A` to `G` for 10 to 16. */
  readonly givens: readonly string[];
}

export default function sudoku(engine: Engine): GridGame<SudokuBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "sudoku", facts, phrases });
}
