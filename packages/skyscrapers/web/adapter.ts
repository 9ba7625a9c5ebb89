/** Skyscrapers' side of the shared interface. */

import facts from "../src/seedpuzzles/skyscrapers/facts.json";
import hints from "../src/seedpuzzles/skyscrapers/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { clues } from "#core/grid/kinds/lines";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

/** Clues run left to right or downwards, with 0 for none. */
export interface SkyscrapersBoard {
  readonly top: readonly number[];
  readonly bottom: readonly number[];
  readonly left: readonly number[];
  readonly right: readonly number[];
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
}

export default function skyscrapers(engine: Engine): GridGame<SkyscrapersBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "skyscrapers", facts, kinds: clues, phrases });
}
