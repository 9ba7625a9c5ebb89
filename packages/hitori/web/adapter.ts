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
import { eachSign } from "#core/grid/signs";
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

/** Among marks alone, 1 is a shaded cell. Beside another sign for that, it is a number. */
function unclued(rows: readonly unknown[], board: HitoriBoard): readonly unknown[] {
  const text = rows.filter((row) => typeof row === "string").join("");
  if (!(/[2-9]/.test(text) || (text.includes("1") && /[#xX*■]/.test(text)))) return rows;
  const numbers = board.numbers.flat();
  return eachSign(rows, (sign, cell) => {
    if (!/[1-9]/.test(sign)) return sign === "0" ? "#" : sign;
    if (Number(sign) === numbers[cell]) return ".";
    const place = cellName(cell, board.numbers[0]!.length);
    throw new InvalidPuzzle(
      `${place} is ${quoted(sign)}, where the puzzle has ${numbers[cell] ?? "none"}`,
    );
  });
}

export default function hitori(engine: Engine): GridGame<HitoriBoard> {
  return new PackedGame(engine, {
    name: "hitori",
    facts,
    kinds: { "hitori numbers": numbers },
    phrases: new Phrasebook(hints),
    signs: ["oO○□", "#xX*■"],
    unclued,
  });
}
