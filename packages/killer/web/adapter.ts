/** Killer Sudoku's side of the shared interface. */

import facts from "../src/seedpuzzles/killer/facts.json";
import hints from "../src/seedpuzzles/killer/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { cages } from "#core/grid/kinds/groups";
import { refused } from "#core/grid/kinds/plain";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface KillerBoard {
  readonly box: readonly [rows: number, columns: number];
  /** In reading order. A cell is `row * size + column`. */
  readonly cages: readonly (readonly [sum: number, cells: readonly number[]])[];
}

export default function killer(engine: Engine): GridGame<KillerBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "killer", facts, kinds: { cages, refused }, phrases });
}
