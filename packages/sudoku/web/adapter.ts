/** Sudoku. Packed, it is a box's rows, a box's columns, then the cells. */

import facts from "../src/seedpuzzles/sudoku/facts.json";
import hints from "../src/seedpuzzles/sudoku/hints.json";
import { fields, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle } from "#core/errors";
import { readBox, readGivens, span, toRows } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface SudokuBoard {
  readonly box: readonly [rows: number, columns: number];
  /** The rows, with `.` for an empty cell and `A` to `G` for 10 to 16. */
  readonly givens: readonly string[];
}

const SIZES = [4, 6, 8, 9, 12, 16];

/** The box of a board that names none. */
function usualBox(givens: unknown): [number, number] {
  const items = list("'givens'", givens);
  const first = items[0];
  const isRow = Array.isArray(first) || (typeof first === "string" && first.trim().length > 2);
  const size = isRow ? items.length : Math.sqrt(items.length);
  const rows = Math.floor(Math.sqrt(size));
  if (SIZES.includes(size)) return [rows, size / rows];
  throw new InvalidPuzzle(`the givens fill no Sudoku; the sizes are ${SIZES.join(", ")}`);
}

export default function sudoku(engine: Engine): GridGame<SudokuBoard> {
  return new PackedGame<SudokuBoard>(engine, {
    name: "sudoku",
    facts,
    phrases: new Phrasebook(hints),
    pack(board) {
      fields(board, "the board", "givens");
      const box = board.box == null ? usualBox(board.givens) : readBox(board.box, SIZES);
      const size = box[0] * box[1];
      return [...box, ...readGivens(board.givens, [size, size], span(1, size))];
    },
    unpack: ([rows = 0, columns = 0, ...cells]) => ({
      box: [rows, columns],
      givens: toRows(cells, rows * columns),
    }),
  });
}
