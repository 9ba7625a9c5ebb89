/** Kakuro's side of the shared interface. */

import facts from "../src/seedpuzzles/kakuro/facts.json";
import hints from "../src/seedpuzzles/kakuro/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { sums } from "#core/grid/kinds/lines";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface KakuroBoard {
  /** The rows, with the clue border: 0 is a white cell, and a black one has 0 for no sum. */
  readonly grid: readonly (readonly (0 | readonly [down: number, across: number])[])[];
}

export default function kakuro(engine: Engine): GridGame<KakuroBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "kakuro", facts, kinds: { sums }, phrases });
}
