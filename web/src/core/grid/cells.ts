/** Grids as bytes, and their forms as rows of text and lists. */

import { list } from "../arguments.js";
import { InvalidPuzzle, quoted } from "../errors.js";

export const EMPTY = 255;
/** A cell that takes no value, such as a black square. */
export const BLOCKED = 254;

/** The whole numbers from `low` to `high`, both included. */
export function span(low: number, high: number): number[] {
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

/** Items cut into rows. */
export function chunks<T>(items: Iterable<T>, width: number): T[][] {
  const all = [...items];
  return span(1, Math.ceil(all.length / width)).map((n) => all.slice((n - 1) * width, n * width));
}

/** A cell as messages and moves spell it. */
export function cellName(index: number, width: number): string {
  return `r${Math.floor(index / width) + 1}c${(index % width) + 1}`;
}

/** A character a cell: digits, letters from 10 up, `.` for empty and `#` for blocked. */
export function toRows(cells: Iterable<number>, width: number): string[] {
  const symbol = (cell: number) =>
    cell === EMPTY ? "." : cell === BLOCKED ? "#" : cell.toString(36);
  return chunks(cells, width).map((row) => row.map(symbol).join("").toUpperCase());
}

/** The byte for a number, a character or a blank; nothing if it is no value of the game. */
export function readValue(item: unknown, values: readonly number[]): number | undefined {
  if (typeof item === "string") {
    const text = item.trim();
    if (/^([._*?-]?|-1)$/.test(text) || (values[0] && /^x$/i.test(text))) return EMPTY;
    if (text === "#") return BLOCKED;
    item = /^\d{1,3}$/.test(text) ? Number(text) : /^[a-z]$/i.test(text) ? parseInt(text, 36) : NaN;
  }
  if (typeof item === "boolean" && values[0] === 0) item = Number(item);
  if (item === null || item === -1 || item === Math.min(values[0]! - 1, 0)) return EMPTY;
  return values.find((value) => value === item);
}

/** The cells of a row that is text or a list. */
export function rowItems(row: unknown): readonly unknown[] {
  return typeof row === "string" ? (row.match(/\S/gu) ?? []) : list("a row", row);
}

/** A grid from its rows, each text or a list, or from one flat list of its cells. */
export function fromRows(
  rows: unknown,
  [height, width]: readonly [number, number],
  values: readonly number[],
): number[] {
  let items = list("a grid", rows);
  if (items.length === height * width && (width > 1 || !Array.isArray(items[0]))) {
    items = chunks(items, width);
  }
  if (items.length !== height) {
    throw new InvalidPuzzle(`the grid has ${items.length} rows, not ${height}`);
  }
  return items.flatMap((row, index) => {
    const entries = rowItems(row);
    if (entries.length !== width) {
      throw new InvalidPuzzle(`row ${index + 1} has ${entries.length} cells, not ${width}`);
    }
    return entries.map((entry, column) => {
      const value = readValue(entry, values);
      if (value !== undefined) return value;
      throw new InvalidPuzzle(
        `${cellName(index * width + column, width)} is ${quoted(entry)}, ` +
          `not a blank or a value from ${values[0]!} to ${values.at(-1)!}`,
      );
    });
  });
}
