/**
 * A Trigon's triangles and their sides. Packed, it is the series, then for each triangle its row,
 * column, sum and three givens. As a grid it has three cells a triangle, one for each side.
 */

import { type Fields, fields, integer, list, record } from "#core/arguments";
import { InvalidPuzzle } from "#core/errors";
import { EMPTY, chunks } from "#core/grid/cells";
import type { Cell } from "#core/results";

export const SIDES = ["left", "right", "flat"] as const;

export interface TrigonBoard {
  /** The highest digit. */
  readonly series: number;
  /** In reading order. A triangle points up when its row plus its column is even. */
  readonly triangles: readonly (readonly [row: number, column: number, sum: number])[];
  /** Only if there are any: each under the first triangle that has its edge. */
  readonly givens?: readonly Given[];
}

type Given = readonly [row: number, column: number, side: (typeof SIDES)[number], digit: number];

/** One side of one triangle. `side` is an index into `SIDES`. */
export type Side = readonly [row: number, column: number, side: number];

const MAX_SIDE = 85;

/** The side that a cell of the grid stands for. */
export const sideAt = ([row, column]: Cell): Side => [row, Math.floor(column / 3), column % 3];

export const triangleName = ([row, column]: Side | Cell): string => `r${row + 1}c${column + 1}`;

export const sideName = (at: Side): string => `${triangleName(at)}.${SIDES[at[2]]!}`;

/** The same edge as a neighbour would have it. */
export function twin([row, column, side]: Side): Side {
  if (side === 2) return [(row + column) % 2 ? row - 1 : row + 1, column, 2];
  return side === 0 ? [row, column - 1, 1] : [row, column + 1, 0];
}

function readPlace(row: unknown, column: unknown): Cell {
  return [
    integer("a triangle's row, from 0,", row, 0, MAX_SIDE - 1),
    integer("a triangle's column, from 0,", column, 0, MAX_SIDE - 1),
  ];
}

function readSide(side: unknown): number {
  const named = SIDES.findIndex((name) => typeof side === "string" && name === side.toLowerCase());
  return named >= 0 ? named : integer("a side that is not left, right or flat", side, 0, 2);
}

export function pack(board: Fields): number[] {
  fields(board, "the board", "series", "triangles");
  const series = integer("the series", board.series, 3, 6);
  const records = new Map<string, number[]>();
  for (const item of list("the triangles", board.triangles)) {
    const [row, column, sum] = record("each of the triangles", item, "row", "column", "sum");
    const place = readPlace(row, column);
    const name = triangleName(place);
    if (records.has(name)) throw new InvalidPuzzle(`the triangle ${name} is listed twice`);
    const shown = integer(`the sum at ${name}`, sum, 0, 3 * series);
    records.set(name, [...place, shown, EMPTY, EMPTY, EMPTY]);
  }
  for (const item of list("the givens", board.givens ?? [])) {
    const parts = record("each of the givens", item, "row", "column", "side", "digit");
    const at: Side = [...readPlace(parts[0], parts[1]), readSide(parts[2])];
    if (!records.has(triangleName(at))) {
      throw new InvalidPuzzle(`${sideName(at)} is given, but the figure has no triangle there`);
    }
    const digit = integer(`the digit given at ${sideName(at)}`, parts[3], 0, series);
    for (const side of [at, twin(at)]) {
      const found = records.get(triangleName(side));
      if (!found) continue;
      if (![EMPTY, digit].includes(found[3 + side[2]]!)) {
        throw new InvalidPuzzle(`the edge ${sideName(at)} is given two different digits`);
      }
      found[3 + side[2]] = digit;
    }
  }
  return [series, ...[...records.values()].sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!).flat()];
}

export function unpack([series = 0, ...body]: Uint8Array): TrigonBoard {
  const earlier = new Set<string>();
  const givens: Given[] = [];
  const triangles = chunks(body, 6).map(([row = 0, column = 0, sum = 0, ...digits]) => {
    for (const [side, digit] of digits.entries()) {
      const named = earlier.has(triangleName(twin([row, column, side])));
      if (digit !== EMPTY && !named) givens.push([row, column, SIDES[side]!, digit]);
    }
    earlier.add(triangleName([row, column]));
    return [row, column, sum] as const;
  });
  return givens.length ? { series, triangles, givens } : { series, triangles };
}
