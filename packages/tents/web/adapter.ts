/** Tents' side of the shared interface. */

import facts from "../src/seedpuzzles/tents/facts.json";
import hints from "../src/seedpuzzles/tents/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { clues, symbols } from "#core/grid/kinds/lines";
import { eachSign } from "#core/grid/signs";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface TentsBoard {
  /** The rows, with `T` for a tree and `.` for any other cell. */
  readonly trees: readonly string[];
  /** How many tents each row holds, or null where the puzzle does not say. */
  readonly rows: readonly (number | null)[];
  readonly columns: readonly (number | null)[];
}

/** A tree may be written as itself, or as grass. */
function unclued(rows: readonly unknown[], { trees }: TentsBoard): unknown[] {
  const line = trees.join("");
  return eachSign(rows, (sign, cell) => (line[cell] === "T" && /[T0xX-]/.test(sign) ? "#" : sign));
}

export default function tents(engine: Engine): GridGame<TentsBoard> {
  return new PackedGame(engine, {
    name: "tents",
    facts,
    kinds: { ...clues, symbols },
    phrases: new Phrasebook(hints),
    signs: ["-xX", "Aat^"],
    unclued,
  });
}
