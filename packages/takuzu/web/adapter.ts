/** Takuzu's side of the shared interface. */

import facts from "../src/seedpuzzles/takuzu/facts.json";
import hints from "../src/seedpuzzles/takuzu/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { flag } from "#core/grid/kinds/plain";
import type { PackedPuzzle } from "#core/grid/puzzle";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";
import { signs } from "./signs.js";

export interface TakuzuBoard {
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
  /** Whether two equal rows, or two equal columns, are forbidden. */
  readonly distinct_lines: boolean;
  /** Neighbours that are equal or that differ, if any. A cell is `row * width + column`. */
  readonly signs?: readonly (readonly [cell: number, cell: number, sign: "=" | "x"])[];
}

/** Readers of format 1 would pass over signs, and edition 1 has no technique for them. */
const WITH_SIGNS = { format: 2, edition: 2 };

class Takuzu extends PackedGame<TakuzuBoard> {
  protected override readonly newestFormat = WITH_SIGNS.format;

  protected override wrap(packed: readonly number[]): PackedPuzzle<TakuzuBoard> {
    const [rows = 0, columns = 0] = packed;
    // Signs follow the shape, the rule on twins and the cells.
    const hasSigns = packed.length > 3 + rows * columns;
    return Object.assign(super.wrap(packed), hasSigns && { since: WITH_SIGNS });
  }
}

export default function takuzu(engine: Engine): GridGame<TakuzuBoard> {
  const phrases = new Phrasebook(hints);
  return new Takuzu(engine, { name: "takuzu", facts, kinds: { flag, signs }, phrases });
}
