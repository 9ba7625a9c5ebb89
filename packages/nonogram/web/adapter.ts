/** Nonogram's side of the shared interface. */

import facts from "../src/seedpuzzles/nonogram/facts.json";
import hints from "../src/seedpuzzles/nonogram/hints.json";
import type { Engine } from "#core/engine";
import { InvalidPuzzle } from "#core/errors";
import { PackedGame } from "#core/grid/game";
import { runs } from "#core/grid/kinds/lines";
import { Phrasebook } from "#core/phrases";
import type { GridGame, Puzzle } from "#core/types";

export interface NonogramBoard {
  /** Each row's clue, from the left. A blank row's is empty. */
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
  /** Only if any cell is given: rows of `1`, `0`, and `.` where nothing is given. */
  readonly givens?: readonly string[];
}

export interface NonogramGame extends GridGame<NonogramBoard> {
  /** What an emoji puzzle shows, and null for any other. It gives the picture away. */
  pictureName(puzzle: Puzzle): string | null;
}

class Nonogram extends PackedGame<NonogramBoard> implements NonogramGame {
  // A node is one line solved, which is far less than elsewhere.
  protected override readonly defaultBudget = 500_000_000;

  pictureName(puzzle: Puzzle): string | null {
    const { id, variant, level, edition } = this.own(puzzle);
    if (id === null || variant !== "emoji") return null;
    const [name, packed] = this.engine.call<[string, number[]]>("pick_emoji", edition, level, id);
    if (puzzle.equals(this.wrap(packed))) return name;
    throw new InvalidPuzzle(`the board is not that of its id, ${id}`);
  }
}

export default function nonogram(engine: Engine): NonogramGame {
  const phrases = new Phrasebook(hints);
  return new Nonogram(engine, {
    name: "nonogram",
    facts,
    kinds: runs,
    signs: ["xX×□", "#█■"],
    phrases,
  });
}
