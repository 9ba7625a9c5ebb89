/** Trigon's side of the shared interface. */

import facts from "../src/seedpuzzles/trigon/facts.json";
import hints from "../src/seedpuzzles/trigon/hints.json";
import { dailyNumber } from "#core/days";
import type { Engine } from "#core/engine";
import { BLOCKED, EMPTY, chunks } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { number, records, word } from "#core/grid/kinds/plain";
import type { Written } from "#core/grid/places";
import { FilledGrid, type PackedPuzzle } from "#core/grid/puzzle";
import { Phrasebook, type RawStep } from "#core/phrases";
import type { GridSolution } from "#core/results";
import type { Day, Game, GenerateOptions, GridState, GridView } from "#core/types";
import { Triangles } from "./places.js";

export interface TrigonBoard {
  /** The highest digit. */
  readonly series: number;
  /** In reading order. A triangle points up when its row plus its column is even. */
  readonly triangles: readonly (readonly [row: number, column: number, sum: number])[];
  /** Only if there are any: each under the first triangle that has its edge. */
  readonly givens?: readonly Given[];
}

type Given = readonly [row: number, column: number, side: "left" | "right" | "flat", digit: number];

export interface TrigonView extends GridView<TrigonBoard> {
  /** The triples of the finished triangles, which the table shows crossed off. */
  readonly used: readonly string[];
}

export interface TrigonState extends GridState<TrigonBoard> {
  view(): TrigonView;
}

/** From Monday. */
const WEEK = ["medium", "medium", "medium", "hard", "hard", "expert", "hard"];

class TrigonGrid extends FilledGrid<TrigonBoard> {
  /** The triples of the finished triangles, by sum and then by digits. */
  get used(): string[] {
    const triangles = chunks(this.puzzle.places.shown(this.entries), 3);
    const laid = triangles.filter((digits) => digits.every((digit) => digit < BLOCKED));
    const sum = (triple: string) => Array.from(triple, Number).reduce((a, b) => a + b);
    const triples = new Set(laid.map((digits) => digits.sort().join("")));
    return [...triples].sort().sort((a, b) => sum(a) - sum(b));
  }

  protected override visible(): { board: TrigonBoard; entries: string[]; used: string[] } {
    return { ...super.visible(), used: this.used };
  }
}

class Trigon extends PackedGame<TrigonBoard> {
  protected override dailyRule(day: Day, chosen: GenerateOptions): GenerateOptions {
    if (chosen.variant != null) return chosen;
    // The calendar starts on a Monday.
    const usual = WEEK[(dailyNumber(day, "0001-01-01") - 1) % 7];
    const variant = usual === "expert" ? "4-series" : "3-series";
    return { ...chosen, variant, level: chosen.level ?? usual };
  }

  protected override begin(puzzle: PackedPuzzle<TrigonBoard>): TrigonGrid {
    return new TrigonGrid(puzzle, [], puzzle.places.start);
  }

  /** A grid has each triangle's own sides, and so can give a shared edge two digits. */
  protected override judge(
    { places, packed }: PackedPuzzle<TrigonBoard>,
    entries: Uint8Array,
    grid: readonly Written[],
  ): [boolean, RawStep[]] {
    const sides = places.shown(entries);
    for (const [spot, value] of grid) {
      if (places.start[places.place(spot)] === EMPTY) sides[spot] = value;
    }
    const inFigure = Uint8Array.from(sides.filter((digit) => digit !== BLOCKED));
    return this.engine.call("check_sides", packed, inFigure);
  }
}

export default function trigon(engine: Engine): Game<TrigonState, GridSolution> {
  const phrases = new Phrasebook(hints);
  const game: Game = new Trigon(engine, {
    name: "trigon",
    facts,
    kinds: { number, records, word },
    phrases,
    places: Triangles,
  });
  return game as Game<TrigonState, GridSolution>;
}
