/** Hashi's side of the shared interface. */

import facts from "../src/seedpuzzles/hashi/facts.json";
import hints from "../src/seedpuzzles/hashi/hints.json";
import type { Fields } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle } from "#core/errors";
import { Edges } from "#core/grid/edges";
import { PackedGame } from "#core/grid/game";
import type { PackedPuzzle } from "#core/grid/puzzle";
import { Phrasebook } from "#core/phrases";
import type { GridSolution } from "#core/results";
import type { Game, GridState } from "#core/types";

export interface HashiBoard {
  /** The rows, with a number for each island and `.` for water. */
  readonly islands: readonly string[];
}

class Hashi extends PackedGame<HashiBoard> {
  /** Other games take `?` for a blank, but here it may be an island. */
  protected override readBoard(board: Fields): PackedPuzzle<HashiBoard> {
    const puzzle = super.readBoard(board);
    if (!String(board.islands).includes("?")) return puzzle;
    throw new InvalidPuzzle(
      "the grid has a ?, and an island without a number is not supported; write . for water",
    );
  }
}

export default function hashi(engine: Engine): Game<GridState<HashiBoard>, GridSolution> {
  return new Hashi(engine, { name: "hashi", facts, phrases: new Phrasebook(hints), places: Edges });
}
