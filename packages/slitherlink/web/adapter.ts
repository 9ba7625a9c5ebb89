/** Slitherlink's side of the shared interface. */

import facts from "../src/seedpuzzles/slitherlink/facts.json";
import hints from "../src/seedpuzzles/slitherlink/hints.json";
import type { Engine } from "#core/engine";
import { Edges } from "#core/grid/edges";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface SlitherlinkBoard {
  /** The rows of cells, with `.` for one without a number. */
  readonly clues: readonly string[];
}

export default function slitherlink(engine: Engine): GridGame<SlitherlinkBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "slitherlink", facts, phrases, places: Edges });
}
