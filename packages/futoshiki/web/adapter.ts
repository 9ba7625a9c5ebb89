/** Futoshiki's side of the shared interface. */

import facts from "../src/seedpuzzles/futoshiki/facts.json";
import hints from "../src/seedpuzzles/futoshiki/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { pairs } from "#core/grid/kinds/groups";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface FutoshikiBoard {
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
  /** Each sign's two cells, which are neighbours. A cell is `row * size + column`. */
  readonly less: readonly (readonly [smaller: number, greater: number])[];
}

export default function futoshiki(engine: Engine): GridGame<FutoshikiBoard> {
  return new PackedGame(engine, {
    name: "futoshiki",
    facts,
    kinds: { pairs },
    phrases: new Phrasebook(hints),
  });
}
