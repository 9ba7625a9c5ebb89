/**
 * A board's fields, and the kind that is a grid of digits. `seedcore::form::Kind` in Rust describes
 * each kind. A game names the others that it has, from `kinds/`, so that no game loads them all.
 */

import { list } from "../arguments.js";
import { InvalidPuzzle } from "../errors.js";
import { BLOCKED, EMPTY, cellName, fromRows, rowItems, span, toRows } from "./cells.js";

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

/** Kinds by the names that an engine gives them. */
export type Kinds = Readonly<Partial<Record<string, Kind>>>;

export function fieldOf(raw: RawField, kinds: Kinds): Field {
  const [key, name, [least, most], words, inner, [optional, unlessBlank, last]] = raw;
  const parts = inner.map((part) => fieldOf(part, kinds));
  return {
    key,
    kind: name === "grid" ? grid : kinds[name]!,
    least,
    most,
    words,
    parts,
    optional,
    unlessBlank,
    last,
  };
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

export const valuesOf = ({ least, most }: Field, [rows]: Shape) =>
  span(least, most === SIZE ? rows : most);
export const area = ([rows, columns]: Shape) => rows * columns;
export const itemsOf = (field: Field, value: unknown) => list(`'${field.key}'`, value ?? []);

export function commonest(counts: readonly (number | undefined)[]): number | undefined {
  const known = counts.filter((count) => count !== undefined);
  const times = (count: number) => known.filter((other) => other === count).length;
  return known.toSorted((a, b) => times(b) - times(a))[0];
}

export function measureRows(field: Field, value: unknown): (number | undefined)[] {
  const rows = itemsOf(field, value);
  return [rows.length, commonest(rows.slice(0, 99).map((row) => rowItems(row).length))];
}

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
