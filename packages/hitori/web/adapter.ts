/** Hitori's side of the shared interface. */

import facts from "../src/seedpuzzles/hitori/facts.json";
import hints from "../src/seedpuzzles/hitori/hints.json";
import { list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { cellName } from "#core/grid/cells";
import { commonest, itemsOf } from "#core/grid/fields";
import { PackedGame } from "#core/grid/game";
import { own } from "#core/grid/kinds/plain";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface HitoriBoard {
  /** The rows, with `null` for a cell that has no number. */
  readonly numbers: readonly (readonly (number | null)[])[];
}

/** A byte a cell, with 0 for no number. */
const numbers = own({
  measure(field, value) {
    const rows = itemsOf(field, value);
    return [rows.length, commonest(rows.slice(0, 99).map((row) => list("a row", row).length))];
  },
  encode: (field, value, [, width]) =>
    itemsOf(field, value).flatMap((row, index) => {
      const cells = list("a row", row);
      if (cells.length !== width) {
        throw new InvalidPuzzle(`row ${index + 1} has ${cells.length} cells, not ${width}`);
      }
      return cells.map((cell, column) => {
        const { least, most } = field;
        if (cell === null) return 0;
        if (typeof cell === "number" && cell % 1 === 0 && cell >= least && cell <= most)
          return cell;
        throw new InvalidPuzzle(
          `${cellName(index * width + column, width)} is ${quoted(cell)}, ` +
            `not a number from ${least} to ${most} or a blank`,
        );
      });
    }),
  decode: (_, bytes, [height, width]) =>
    Array.from({ length: height }, () => bytes.splice(0, width).map((cell) => cell || null)),
});

export default function hitori(engine: Engine): GridGame<HitoriBoard> {
  return new PackedGame(engine, {
    name: "hitori",
    facts,
    kinds: { "hitori numbers": numbers },
    phrases: new Phrasebook(hints),
    signs: ["oO○□", "#xX*■"],
  });
}
