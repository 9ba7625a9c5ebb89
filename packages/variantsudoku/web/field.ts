/** A board's `constraints`. As bytes, each is its kind, its sum or 0, its length and its cells. */

import { fields, integer, list } from "#core/arguments";
import { InvalidPuzzle, quoted } from "#core/errors";
import { cellName } from "#core/grid/cells";
import { itemsOf } from "#core/grid/fields";
import { own } from "#core/grid/kinds/plain";
import { MARKS, piecesOf } from "./shapes.js";

/** In the order of the numbers that the engine knows them by. */
const TYPES = [
  ...([
    "distinct",
    "cage",
    "thermo",
    "arrow",
    "whisper",
    "renban",
    "white dot",
    "black dot",
  ] as const),
  ...(["x", "v", "odd", "even", "anti-knight", "anti-king"] as const),
];

export type ConstraintType = (typeof TYPES)[number];

export interface Constraint {
  readonly type: ConstraintType;
  /** Only a cage has one. */
  readonly sum?: number;
  /** A cell is `row * size + column`. The rules of chess moves have none. */
  readonly cells?: readonly number[];
}

/** What is wrong with a constraint's cells, if anything. The engine would only call it damage. */
function faultOf(type: ConstraintType, cells: readonly number[], size: number): string | undefined {
  const isMark = MARKS.includes(type);
  const spans: Partial<Record<ConstraintType, number[]>> = {
    arrow: [2, size + 1],
    whisper: [2, size ** 2],
    odd: [1, size ** 2],
    even: [1, size ** 2],
    "anti-knight": [0, 0],
    "anti-king": [0, 0],
  };
  const [least = 1, most = size] = isMark ? [2, 2] : (spans[type] ?? []);
  if (cells.length < least || cells.length > most) {
    return `must have ${least === most ? most : `from ${least} to ${most}`} cells, not ${cells.length}`;
  }
  // A whisper line may come back to a cell, as a loop does.
  const twice = cells.find((cell, at) =>
    type === "whisper" ? cells[at - 1] === cell : cells.indexOf(cell) < at,
  );
  if (twice !== undefined) return `has ${cellName(twice, size)} twice`;
  if (!isMark || piecesOf(cells, size).length === 1) return undefined;
  return `is between ${cells.map((cell) => cellName(cell, size)).join(" and ")}, which share no side`;
}

function encode(item: unknown, place: string, size: number): number[] {
  const { type, cells, ...rest } = fields(item, place, "type");
  const name = typeof type === "string" ? type.trim().toLowerCase() : "";
  const index = TYPES.findIndex((known) => known === name);
  if (index < 0) {
    throw new InvalidPuzzle(
      `Variant Sudoku has no constraint ${quoted(type)}; it has ${TYPES.join(", ")}`,
    );
  }
  const what = `${place} (${name})`;
  if (name === "cage" && rest.sum == null) throw new InvalidPuzzle(`${what} has no 'sum'`);
  const sum = name === "cage" ? integer(`the sum of ${what}`, rest.sum, 1, 255) : 0;
  const items = list(`the cells of ${what}`, cells ?? []);
  for (const [key, value] of Object.entries(rest)) {
    if (value != null && !(sum && key === "sum")) {
      throw new InvalidPuzzle(`${what} cannot have ${quoted(key)}, which may change its rule`);
    }
  }
  const read = items.map((cell) => integer(`a cell of ${what}`, cell, 0, size ** 2 - 1));
  const fault = faultOf(TYPES[index]!, read, size);
  const start = read[0] === undefined ? "" : ` at ${cellName(read[0], size)}`;
  if (fault) throw new InvalidPuzzle(`${what}${start} ${fault}`);
  return [index, sum, read.length, ...read];
}

export const constraints = own({
  encode: (field, value, shape) =>
    itemsOf(field, value).flatMap((item, at) => encode(item, `constraint ${at + 1}`, shape[0])),
  decode(_, bytes) {
    const found: Constraint[] = [];
    while (bytes.length > 0) {
      const [index = 0, sum = 0, length = 0] = bytes.splice(0, 3);
      const cells = bytes.splice(0, length);
      found.push({ type: TYPES[index]!, ...(sum > 0 && { sum }), ...(length > 0 && { cells }) });
    }
    return found;
  },
});
