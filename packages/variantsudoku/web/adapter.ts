/** Variant Sudoku's side of the shared interface. */

import patterns from "../../seedcore/src/seedcore/patterns.json";
import facts from "../src/seedpuzzles/variantsudoku/facts.json";
import hints from "../src/seedpuzzles/variantsudoku/hints.json";
import type { Fields } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { PackedGame } from "#core/grid/game";
import { regions } from "#core/grid/kinds/groups";
import type { PackedPuzzle } from "#core/grid/puzzle";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";
import { type Constraint, constraints } from "./field.js";
import { traitsOf } from "./shapes.js";

export interface VariantSudokuBoard {
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
  /** The rows, with the letter of each cell's region. */
  readonly regions: readonly string[];
  readonly constraints: readonly Constraint[];
}

/** Other programs' keys for a rule, which would otherwise be passed over like any unknown key. */
const RULE_KEY =
  /^(anti|non.?consecutive|negative|diagonal|windoku|disjoint|thermo|arrow|whisper|renban|kropki|killer|cage|sandwich|little.?killer|palindrome)/i;

class VariantSudoku extends PackedGame<VariantSudokuBoard> {
  protected override readBoard(board: Fields): PackedPuzzle<VariantSudokuBoard> {
    for (const [key, value] of Object.entries(board)) {
      if (RULE_KEY.test(key) && (Array.isArray(value) ? value.length : value)) {
        throw new InvalidPuzzle(
          `a board has no ${quoted(key)}: every rule must be one of its 'constraints'`,
        );
      }
    }
    return super.readBoard(board);
  }
}

export default function variantsudoku(engine: Engine): GridGame<VariantSudokuBoard> {
  const game = new VariantSudoku(engine, {
    name: "variantsudoku",
    facts,
    kinds: { regions, "sudoku constraints": constraints },
    phrases: new Phrasebook({ phrases: { ...patterns.phrases, ...hints.phrases } }),
  });
  const traits = (board: VariantSudokuBoard) => traitsOf(board.regions, board.constraints);
  Object.assign(game.facts, { traits });
  return game;
}
