/** Akari's side of the shared interface. */

import facts from "../src/seedpuzzles/akari/facts.json";
import hints from "../src/seedpuzzles/akari/hints.json";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { cellName } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { symbols } from "#core/grid/kinds/lines";
import { eachSign } from "#core/grid/signs";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface AkariBoard {
  /** The rows, with `.` for a white cell, and a digit from 0 to 4 or `#` for a wall. */
  readonly walls: readonly string[];
}

/** A wall may keep its number, so a 1 is a bulb only on white. */
function unclued(rows: readonly unknown[], { walls }: AkariBoard): unknown[] {
  const line = walls.join("");
  return eachSign(rows, (sign, cell) => {
    const wall = line[cell] ?? ".";
    if (wall === ".") return sign === "+" ? "." : sign;
    if (`${wall}#0._-xXB■`.includes(sign)) return "#";
    const place = cellName(cell, walls[0]!.length);
    throw new InvalidPuzzle(`${place} is a wall, but the answer has ${quoted(sign)}`);
  });
}

export default function akari(engine: Engine): GridGame<AkariBoard> {
  return new PackedGame(engine, {
    name: "akari",
    facts,
    kinds: { symbols },
    phrases: new Phrasebook(hints),
    signs: ["xX-", "*OoLl@"],
    unclued,
  });
}
