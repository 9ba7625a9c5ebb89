/** The kinds of field that a board can have. `seedcore::form::Kind` in Rust describes each. */

import { integer, list, record } from "../arguments.js";
import { InvalidPuzzle, quoted } from "../errors.js";
import {
  BLOCKED,
  EMPTY,
  cellName,
  chunks,
  fromRows,
  readValue,
  rowItems,
  span,
  toRows,
} from "./cells.js";

export type Shape = readonly [rows: number, columns: number];

export type RawField = [
  key: string,
  kind: string,
  range: [number, number],
  words: string[],
  parts: RawField[],
  switches: [optional: boolean, unlessBlank: boolean, last: boolean],
];

export interface Field {
  readonly key: string;
  readonly kind: Kind;
  readonly least: number;
  readonly most: number;
  readonly words: readonly string[];
  readonly parts: readonly Field[];
  readonly optional: boolean;
  readonly unlessBlank: boolean;
  readonly last: boolean;
}

export function fieldOf([key, name, [least, most], words, parts, switches]: RawField): Field {
  const [optional, unlessBlank, last] = switches;
  const kind = KINDS[name]!;
  return { key, kind, least, most, words, parts: parts.map(fieldOf), optional, unlessBlank, last };
}

export interface Kind {
  /** The rows and columns that a value implies, if it does. */
  measure?(field: Field, value: unknown): (number | undefined)[];
  /** The bytes of a value, which is missing only if the field is optional. */
  pack(field: Field, value: unknown, shape: Shape): number[];
  /** Takes the field off the front of the bytes. It gives nothing if a board leaves it out. */
  take(field: Field, rest: number[], shape: Shape): unknown;
}

/** As the end of a range: the number of rows. */
const SIZE = 255;

const valuesOf = ({ least, most }: Field, [rows]: Shape) =>
  span(least, most === SIZE ? rows : most);
const area = ([rows, columns]: Shape) => rows * columns;
const itemsOf = (field: Field, value: unknown) => list(`'${field.key}'`, value ?? []);

export function commonest(counts: readonly (number | undefined)[]): number | undefined {
  const known = counts.filter((count) => count !== undefined);
  const times = (count: number) => known.filter((other) => other === count).length;
  return known.toSorted((a, b) => times(b) - times(a))[0];
}

function measureRows(field: Field, value: unknown): (number | undefined)[] {
  const rows = itemsOf(field, value);
  return [rows.length, commonest(rows.slice(0, 99).map((row) => rowItems(row).length))];
}

/** Each cell's item and name, from rows of the right length. */
function cellsOf(field: Field, value: unknown, [, width]: Shape): [unknown, string][] {
  return itemsOf(field, value).flatMap((row, r) => {
    const items = rowItems(row);
    if (items.length !== width) {
      throw new InvalidPuzzle(`row ${r + 1} has ${items.length} cells, not ${width}`);
    }
    return items.map((item, c): [unknown, string] => [item, cellName(r * width + c, width)]);
  });
}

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
        throw new InvalidPuzzle(
          `the ${field.key} has ${items.length} places for clues, not ${shape[axis]}`,
        );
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
  if (clue !== BLOCKED) return [clue === EMPTY ? 0 : clue];
  throw new InvalidPuzzle(
    `the ${field.key} clue of ${line} is ${quoted(item)}, ` +
      `not a blank or a number from ${field.least} to ${values.at(-1)!}`,
  );
}

function packRuns(field: Field, item: unknown, line: string): number[] {
  const items = typeof item === "number" ? [item] : list(`the clue of ${line}`, item);
  const runs = items.map((run) => integer(`a block of ${line}`, run, 0, field.most));
  if (!runs.some(Boolean)) return [0];
  if (runs.includes(0)) throw new InvalidPuzzle(`the clue of ${line} has a 0 among its blocks`);
  return [...runs, 0];
}

const takeByte = (rest: number[]) => rest.shift()!;
const takeRuns = (rest: number[]) => rest.splice(0, rest.indexOf(0) + 1).slice(0, -1);

const flag: Kind = {
  pack({ key, least }, value) {
    const stated = value ?? least;
    if (typeof stated === "boolean" || stated === 0 || stated === 1) return [Number(stated)];
    throw new InvalidPuzzle(`'${key}' is true or false, not ${quoted(value)}`);
  },
  take: (_, rest) => takeByte(rest) === 1,
};

const number: Kind = {
  pack: ({ key, least, most, optional }, value) => [
    value == null && optional ? 0 : integer(`the ${key}`, value, least, most),
  ],
  take: (_, rest) => takeByte(rest),
};

const word: Kind = {
  pack({ key, words }, value) {
    const index = typeof value === "string" ? words.indexOf(value.trim().toLowerCase()) : -1;
    const what = `a ${key} that is not ${words.join(", ")}`;
    return [index < 0 ? integer(what, value, 0, words.length - 1) : index];
  },
  take: ({ words }, rest) => words[takeByte(rest)],
};

const records: Kind = {
  pack(field, value, shape) {
    const items = itemsOf(field, value);
    const what = `each of the ${field.key}`;
    const count = integer(`the number of ${field.key}`, items.length, 0, 0xffff);
    const bytes = items.flatMap((item) => {
      const values = record(what, item, ...field.parts.map((part) => part.key));
      return field.parts.flatMap((part, index) =>
        part.kind.pack({ ...part, key: `${part.key} of ${what}` }, values[index], shape),
      );
    });
    return [count & 255, count >> 8, ...bytes];
  },
  take({ parts, unlessBlank }, rest, shape) {
    const count = takeByte(rest) + 256 * takeByte(rest);
    if (unlessBlank && !count) return undefined;
    return span(1, count).map(() => parts.map((part) => part.kind.take(part, rest, shape)));
  },
};

const refused: Kind = {
  pack({ key, words }, value) {
    if (!(Array.isArray(value) ? value.length : value)) return [];
    throw new InvalidPuzzle(`this game's board has no '${key}'; ${words[0]!}`);
  },
  take: () => undefined,
};

const grid: Kind = {
  measure(field, value) {
    const items = itemsOf(field, value);
    const [first] = items;
    // A cell of a flat list may be a number that a program wrote as text.
    const longest = field.most < 10 ? 1 : 2;
    const isRow =
      Array.isArray(first) || (typeof first === "string" && first.trim().length > longest);
    if (isRow) return measureRows(field, items);
    const size = Math.sqrt(items.length);
    if (Number.isInteger(size)) return [size, size];
    throw new InvalidPuzzle(`${items.length} cells do not fill a square grid`);
  },
  pack(field, value, shape) {
    const cells = fromRows(value ?? Array(area(shape)).fill(null), shape, valuesOf(field, shape));
    if (!cells.includes(BLOCKED)) return cells;
    throw new InvalidPuzzle(`${cellName(cells.indexOf(BLOCKED), shape[1])} cannot be '#'`);
  },
  take({ unlessBlank }, rest, shape) {
    const cells = rest.splice(0, area(shape));
    const isBlank = cells.every((cell) => cell === EMPTY);
    return unlessBlank && isBlank ? undefined : toRows(cells, shape[1]);
  },
};

const sums: Kind = {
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

const regions: Kind = {
  measure: (field, value) => [itemsOf(field, value).length],
  pack(field, value, shape) {
    const labels = cellsOf(field, value, shape).map(([item, place]) => {
      const label = typeof item === "string" || typeof item === "number" ? String(item) : "";
      if (/^([a-z]|[1-9]?\d)$/i.test(label)) return label.toUpperCase();
      throw new InvalidPuzzle(`${place} is ${quoted(item)}, not a region's letter or number`);
    });
    const [names, size] = [[...new Set(labels)], shape[0]];
    if (names.length !== size) {
      throw new InvalidPuzzle(
        `a grid of ${size} rows needs ${size} regions, and this has ${names.length}`,
      );
    }
    return labels.map((label) => names.indexOf(label));
  },
  take(_, rest, shape) {
    // As a cell's value, 10 is written A.
    const letters = rest.splice(0, area(shape)).map((region) => region + 10);
    return toRows(letters, shape[1]);
  },
};

const cages: Kind = {
  pack(field, value, shape) {
    const heads = Array<number>(area(shape)).fill(EMPTY);
    const totals = heads.map(() => 0);
    for (const [index, cage] of itemsOf(field, value).entries()) {
      const what = `cage ${index + 1}`;
      const [sum, items] = record(what, cage, "sum", "cells");
      const cells = list(`the cells of ${what}`, items).map((cell) =>
        integer(`a cell of ${what}`, cell, 0, heads.length - 1),
      );
      if (cells.length === 0) throw new InvalidPuzzle(`${what} has 0 cells`);
      const head = cells.reduce((a, b) => Math.min(a, b));
      for (const cell of cells) {
        if (heads[cell] !== EMPTY) {
          const name = cellName(cell, shape[1]);
          throw new InvalidPuzzle(`${what} lists ${name}, which is in a cage already`);
        }
        heads[cell] = head;
        totals[cell] = integer(`the sum of ${what}`, sum, 0, 255);
      }
    }
    return [...heads, ...totals];
  },
  take(_, rest, shape) {
    const [heads, totals] = [rest.splice(0, area(shape)), rest.splice(0, area(shape))];
    const found = new Map<number, [number, number[]]>();
    for (const [cell, head] of heads.entries()) {
      if (head === cell) found.set(head, [totals[cell]!, []]);
      found.get(head)?.[1].push(cell);
    }
    return [...found.values()];
  },
};

const pairs: Kind = {
  pack(field, value, shape) {
    const [width, what] = [shape[1], `each pair of '${field.key}'`];
    const bytes = Array<number>(2 * area(shape)).fill(0);
    for (const item of itemsOf(field, value)) {
      const [first = 0, second = 0] = record(what, item, "cell", "cell").map((cell) =>
        integer(`a cell of ${what}`, cell, 0, area(shape) - 1),
      );
      const [low, apart] = [Math.min(first, second), Math.abs(first - second)];
      const pair = `'${field.key}' pairs ${cellName(first, width)} with ${cellName(second, width)}`;
      if (apart !== width && (apart !== 1 || (low + 1) % width === 0)) {
        throw new InvalidPuzzle(`${pair}, which are not neighbours`);
      }
      const [slot, order] = [2 * low + Number(apart === width), first < second ? 1 : 2];
      if (bytes[slot] === 3 - order) throw new InvalidPuzzle(`${pair} in both orders`);
      bytes[slot] = order;
    }
    return bytes;
  },
  take(_, rest, shape) {
    const found = rest.splice(0, 2 * area(shape)).flatMap((order, slot) => {
      const pair = [slot >> 1, (slot >> 1) + (slot % 2 ? shape[1] : 1)];
      return order ? [order === 1 ? pair : pair.reverse()] : [];
    });
    return found.sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!);
  },
};

/** A kind that only one game has is added by that game, so that the others need not load it. */
export const KINDS: Partial<Record<string, Kind>> = {
  flag,
  number,
  word,
  records,
  refused,
  grid,
  "row clues": byLine(0, packClue, takeByte),
  "column clues": byLine(1, packClue, takeByte),
  "row runs": byLine(0, packRuns, takeRuns),
  "column runs": byLine(1, packRuns, takeRuns),
  sums,
  regions,
  cages,
  pairs,
};
