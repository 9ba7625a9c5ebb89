/** Takuzu. Packed, it is its rows, its columns, 1 if twins are forbidden, then the cells. */

import facts from "../src/seedpuzzles/takuzu/facts.json";
import hints from "../src/seedpuzzles/takuzu/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { readGivens, rowItems, toRows } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface TakuzuBoard {
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
  /** Whether two equal rows, or two equal columns, are forbidden. */
  readonly distinct_lines: boolean;
}

function pack(board: Fields): number[] {
  const { givens, distinct_lines: flag = true } = fields(board, "the board", "givens");
  if (flag !== true && flag !== false && flag !== 0 && flag !== 1) {
    throw new InvalidPuzzle(`'distinct_lines' is true or false, not ${quoted(flag)}`);
  }
  const rows = list("'givens'", givens);
  const height = integer("the number of rows", rows.length, 2, 32);
  const width = integer("the number of columns", rowItems(rows[0]).length, 2, 32);
  return [height, width, Number(flag), ...readGivens(rows, [height, width], [0, 1])];
}

function unpack([, width = 0, distinct, ...cells]: Uint8Array): TakuzuBoard {
  return { givens: toRows(cells, width), distinct_lines: distinct === 1 };
}

export default function takuzu(engine: Engine): GridGame<TakuzuBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "takuzu", facts, phrases, pack, unpack });
}
