/** The kinds of field that hold something for each cell, row or column. */

import { integer, list } from "../../arguments.js";
import { InvalidPuzzle, quoted } from "../../errors.js";
import { BLOCKED, EMPTY, cellName, chunks, readValue, rowItems, span, toRows } from "../cells.js";
import {
  type Field,
  type Kind,
  type Kinds,
  type Shape,
  area,
  itemsOf,
  measureRows,
  valuesOf,
} from "../fields.js";

/** Each cell's item and name, from rows of the right length. */
export function cellsOf(field: Field, value: unknown, [, width]: Shape): [unknown, string][] {
  return itemsOf(field, value).flatMap((row, r) => {
    const items = rowItems(row);
    if (items.length !== width) {
      throw new InvalidPuzzle(`row ${r + 1} has ${items.length} cells, not ${width}`);
    }
    return items.map((item, c): [unknown, string] => [item, cellName(r * width + c, width)]);
  });
}

/** Whether a key is a side of the grid, such as `top`, and not the lines themselves. */
const isSide = ({ key }: Field): boolean => key !== "rows" && key !== "columns";

/** A kind that has an item for each row, or for each column. */
function byLine(
  axis: 0 | 1,
  pack: (field: Field, item: unknown, line: string, shape: Shape) => number[],
  take: (rest: number[]) => unknown,
): Kind {
  return {
    measure(field, value) {
      const { length } = itemsOf(field, value);
      return axis ? [undefined, length] : [length];
    },
    pack(field, value, shape) {
      const items = value == null ? Array(shape[axis]).fill(null) : itemsOf(field, value);
      if (items.length !== shape[axis]) {
        const name = isSide(field) ? `the ${field.key}` : `'${field.key}'`;
        throw new InvalidPuzzle(`${name} has ${items.length} places for clues, not ${shape[axis]}`);
      }
      const line = axis ? "column" : "row";
      return items.flatMap((item, index) => pack(field, item, `${line} ${index + 1}`, shape));
    },
    take: (_, rest, shape) => span(1, shape[axis]).map(() => take(rest)),
  };
}

function packClue(field: Field, item: unknown, line: string, shape: Shape): number[] {
  const values = valuesOf(field, shape);
  const clue = readValue(item, values) ?? BLOCKED;
  if (clue !== BLOCKED) return [clue === EMPTY && field.least ? 0 : clue];
  throw new InvalidPuzzle(
    `the ${isSide(field) ? `${field.key} ` : ""}clue of ${line} is ${quoted(item)}, ` +
      `not a blank or a number from ${field.least} to ${values.at(-1)!}`,
  );
}

function packRuns(field: Field, item: unknown, line: string): number[] {
  const items = typeof item === "number" ? [item] : list(`the clue of ${line}`, item);
  const lengths = items.map((run) => integer(`a block of ${line}`, run, 0, field.most));
  if (!lengths.some(Boolean)) return [0];
  if (lengths.includes(0)) throw new InvalidPuzzle(`the clue of ${line} has a 0 among its blocks`);
  return [...lengths, 0];
}

const takeRuns = (rest: number[]) => rest.splice(0, rest.indexOf(0) + 1).slice(0, -1);

function takeClue(rest: number[]): number | null {
  const clue = rest.shift()!;
  return clue === EMPTY ? null : clue;
}

export const clues: Kinds = {
  "row clues": byLine(0, packClue, takeClue),
  "column clues": byLine(1, packClue, takeClue),
};

export const runs: Kinds = {
  "row runs": byLine(0, packRuns, takeRuns),
  "column runs": byLine(1, packRuns, takeRuns),
};

export const symbols: Kind = {
  measure: measureRows,
  pack: (field, value, shape) =>
    cellsOf(field, value, shape).map(([item, place]) => {
      const cell = readValue(item, span(0, 9));
      if (cell === EMPTY) return cell;
      const letter = typeof item === "string" ? item.trim().toUpperCase() : "";
      const index = field.words.indexOf(cell === undefined ? letter : toRows([cell], 1)[0]!);
      if (index >= 0) return index;
      throw new InvalidPuzzle(`${place} is ${quoted(item)}, not one of . ${field.words.join(" ")}`);
    }),
  take({ words }, rest, shape) {
    const cells = rest.splice(0, area(shape)).map((index) => words[index] ?? ".");
    return chunks(cells, shape[1]).map((row) => row.join(""));
  },
};

export const sums: Kind = {
  measure: measureRows,
  pack: (field, value, shape) =>
    cellsOf(field, value, shape).flatMap(([item, place]) => {
      if (item === 0 || item === "0") return [EMPTY, EMPTY];
      if (Array.isArray(item) && item.length === 2) {
        return ["down", "across"].map((way, index) =>
          integer(`the sum ${way} at ${place}`, item[index], field.least, field.most),
        );
      }
      throw new InvalidPuzzle(
        `${place} is ${quoted(item)}, not 0 for white or [down, across] for black`,
      );
    }),
  take(_, rest, shape) {
    const squares = chunks(rest.splice(0, 2 * area(shape)), 2);
    return chunks(
      squares.map((pair) => (pair[0] === EMPTY ? 0 : pair)),
      shape[1],
    );
  },
};
