/** Trigon's side of the shared interface. */

import facts from "../src/seedpuzzles/trigon/facts.json";
import hints from "../src/seedpuzzles/trigon/hints.json";
import { dailyNumber } from "#core/days";
import type { Engine } from "#core/engine";
import { InvalidPuzzle } from "#core/errors";
import { BLOCKED } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import type { Entry } from "#core/grid/puzzle";
import type { GridSolution } from "#core/results";
import type { Day, Game, GenerateOptions, GridState, GridView } from "#core/types";
import { type TrigonBoard, pack, triangleName, unpack } from "./figure.js";
import { TrigonGrid, TrigonPuzzle } from "./puzzle.js";
import { TrianglePhrases } from "./sentences.js";

export type { TrigonBoard };

export interface TrigonView extends GridView<TrigonBoard> {
  /** The triples of the finished triangles, which the table shows crossed off. */
  readonly used: readonly string[];
}

export interface TrigonState extends GridState<TrigonBoard> {
  view(): TrigonView;
}

/** From Monday. */
const WEEK = ["medium", "medium", "medium", "hard", "hard", "expert", "hard"];

class Trigon extends PackedGame<TrigonBoard> {
  protected override dailyRule(day: Day, chosen: GenerateOptions): GenerateOptions {
    if (chosen.variant != null) return chosen;
    // The calendar starts on a Monday.
    const usual = WEEK[(dailyNumber(day, "0001-01-01") - 1) % 7];
    const variant = usual === "expert" ? "4-series" : "3-series";
    return { ...chosen, variant, level: chosen.level ?? usual };
  }

  protected override wrap(packed: readonly number[]): TrigonPuzzle {
    return new TrigonPuzzle(this.rules, this.engine, Uint8Array.from(packed));
  }

  protected override begin(puzzle: TrigonPuzzle): TrigonGrid {
    return new TrigonGrid(puzzle, [], puzzle.cells);
  }

  protected override written(puzzle: TrigonPuzzle, rows: readonly unknown[]): Entry[] {
    const entries = super.written(puzzle, rows);
    const [outside] = entries.find(([index]) => puzzle.cells[index] === BLOCKED) ?? [];
    if (outside === undefined) return entries;
    throw new InvalidPuzzle(
      `the figure has no triangle at ${triangleName(puzzle.sideOf(outside))}`,
    );
  }
}

export default function trigon(engine: Engine): Game<TrigonState, GridSolution> {
  const phrases = new TrianglePhrases(hints);
  const game: Game = new Trigon(engine, { name: "trigon", facts, phrases, pack, unpack });
  return game as Game<TrigonState, GridSolution>;
}
