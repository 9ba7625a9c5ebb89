/** Calcudoku's side of the shared interface. */

import facts from "../src/seedpuzzles/calcudoku/facts.json";
import hints from "../src/seedpuzzles/calcudoku/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";
import { kinds } from "./fields.js";

export interface CalcudokuBoard {
  readonly size: number;
  /**
   * In reading order. `=` is for one cell, and `?` is a hidden sign. A number that JavaScript cannot
   * hold exactly is a string of digits. A cell is `row * size + column`.
   */
  readonly cages: readonly (readonly [
    sign: "+" | "-" | "*" | "/" | "=" | "?",
    number: number | string,
    cells: readonly number[],
  ])[];
}

export default function calcudoku(engine: Engine): GridGame<CalcudokuBoard> {
  return new PackedGame(engine, {
    name: "calcudoku",
    facts,
    kinds,
    phrases: new Phrasebook(hints),
  });
}
