/** Sudoku's side of the shared interface. */

import facts from "../src/seedpuzzles/sudoku/facts.json";
import hints from "../src/seedpuzzles/sudoku/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { type Hints, Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface SudokuBoard {
  readonly box: readonly [rows: number, columns: number];
  /** The rows, with `.` for an empty cell and `A` to `G` for 10 to 16. */
  readonly givens: readonly string[];
}

/** The sentences of edition 2's hardest techniques, which only the whole engine has. */
async function patternsFor(engine: Engine): Promise<Hints["phrases"]> {
  if (engine.call<unknown[]>("editions").length === 1) return {};
  return (await import("../../seedcore/src/seedcore/patterns.json")).default.phrases;
}

export default async function sudoku(engine: Engine): Promise<GridGame<SudokuBoard>> {
  const phrases = new Phrasebook({ phrases: { ...(await patternsFor(engine)), ...hints.phrases } });
  return new PackedGame(engine, { name: "sudoku", facts, phrases });
}
