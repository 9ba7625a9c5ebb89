/** Akari's side of the shared interface. */

import facts from "../src/seedpuzzles/akari/facts.json";
import hints from "../src/seedpuzzles/akari/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { symbols } from "#core/grid/kinds/lines";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface AkariBoard {
  /** The rows, with `.` for a white cell, and a digit from 0 to 4 or `#` for a wall. */
  readonly walls: readonly string[];
}

export default function akari(engine: Engine): GridGame<AkariBoard> {
  return new PackedGame(engine, {
    name: "akari",
    facts,
    kinds: { symbols },
    phrases: new Phrasebook(hints),
    signs: ["", "*"],
  });
}
