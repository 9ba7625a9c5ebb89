/** Takuzu's side of the shared interface. */

import facts from "../src/seedpuzzles/takuzu/facts.json";
import hints from "../src/seedpuzzles/takuzu/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface TakuzuBoard {
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
  /** Whether two equal rows, or two equal columns, are forbidden. */
  readonly distinct_lines: boolean;
}

export default function takuzu(engine: Engine): GridGame<TakuzuBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "takuzu", facts, phrases });
}
