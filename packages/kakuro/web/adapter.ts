/** Kakuro. Packed, it is its rows and columns, then each cell's down and across sums. */

import facts from "../src/seedpuzzles/kakuro/facts.json";
import hints from "../src/seedpuzzles/kakuro/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { EMPTY, chunks } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface KakuroBoard {
  /** The rows, with the clue border: 0 is a white cell, and a black one has 0 for no sum. */
  readonly grid: readonly (readonly (0 | readonly [down: number, across: number])[])[];
}

function readSquare(place: string, item: unknown): number[] {
  if (item === 0 || item === "0") return [EMPTY, EMPTY];
  if (Array.isArray(item) && item.length === 2) {
    return ["down", "across"].map((way, i) =>
      integer(`the sum ${way} at ${place}`, item[i], 0, 45),
    );
  }
  throw new InvalidPuzzle(
    `${place} is ${quoted(item)}, not 0 for white or [down, across] for black`,
  );
}

function pack(board: Fields): number[] {
  const grid = list("a Kakuro grid", fields(board, "the board", "grid").grid);
  const rows = grid.map((row, index) => list(`row ${index + 1}`, row));
  const height = integer("the number of rows, with the clue border,", rows.length, 2, 64);
  const width = integer("the number of columns, with the clue border,", rows[0]!.length, 2, 64);
  const sums = rows.flatMap((row, r) => {
    if (row.length !== width) {
      throw new InvalidPuzzle(`row ${r + 1} has ${row.length} cells, and row 1 has ${width}`);
    }
    return row.flatMap((item, c) => readSquare(`r${r + 1}c${c + 1}`, item));
  });
  return [height, width, ...sums];
}

function unpack([, width = 0, ...sums]: Uint8Array): KakuroBoard {
  const pairs = chunks(sums, 2) as [number, number][];
  const squares = pairs.map((pair) => (pair[0] === EMPTY ? 0 : pair));
  return { grid: chunks(squares, width) };
}

export default function kakuro(engine: Engine): GridGame<KakuroBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "kakuro", facts, phrases, pack, unpack });
}
