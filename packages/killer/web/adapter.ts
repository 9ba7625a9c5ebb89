/** Killer Sudoku. Packed, it is the box, each cell's cage's first cell, then each cell's sum. */

import facts from "../src/seedpuzzles/killer/facts.json";
import hints from "../src/seedpuzzles/killer/hints.json";
import { type Fields, fields, integer, list, record } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle } from "#core/errors";
import { EMPTY, cellName, readBox } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface KillerBoard {
  readonly box: readonly [rows: number, columns: number];
  /** In reading order. A cell is `row * size + column`. */
  readonly cages: readonly (readonly [sum: number, cells: readonly number[]])[];
}

function pack(board: Fields): number[] {
  const { box: sides, cages, givens } = fields(board, "the board", "box", "cages");
  if (Array.isArray(givens) ? givens.length : givens) {
    throw new InvalidPuzzle("a Killer Sudoku has no 'givens'; write each as a cage of one cell");
  }
  const box = readBox(sides, [4, 6, 8, 9]);
  const size = box[0] * box[1];
  const heads = Array<number>(size ** 2).fill(EMPTY);
  const sums = Array<number>(size ** 2).fill(0);
  for (const [index, cage] of list("'cages'", cages).entries()) {
    const what = `cage ${index + 1}`;
    const [sum, items] = record(what, cage, "sum", "cells");
    const cells = list(`the cells of ${what}`, items).map((cell) =>
      integer(`a cell of ${what}`, cell, 0, size ** 2 - 1),
    );
    if (cells.length === 0) throw new InvalidPuzzle(`${what} has 0 cells`);
    const head = cells.reduce((a, b) => Math.min(a, b));
    for (const cell of cells) {
      if (heads[cell] !== EMPTY) {
        throw new InvalidPuzzle(
          `${what} lists ${cellName(cell, size)}, which is in a cage already`,
        );
      }
      heads[cell] = head;
      sums[cell] = integer(`the sum of ${what}`, sum, 0, 255);
    }
  }
  return [...box, ...heads, ...sums];
}

function unpack([rows = 0, columns = 0, ...body]: Uint8Array): KillerBoard {
  const sums = body.splice(body.length / 2);
  const cages = new Map<number, [number, number[]]>();
  for (const [cell, head] of body.entries()) {
    if (head === cell) cages.set(head, [sums[cell]!, []]);
    cages.get(head)?.[1].push(cell);
  }
  return { box: [rows, columns], cages: [...cages.values()] };
}

export default function killer(engine: Engine): GridGame<KillerBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, { name: "killer", facts, phrases, pack, unpack });
}
