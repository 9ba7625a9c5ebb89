/** The names of cells and moves. */

import type { Cell } from "../core/results.js";

/** A cell as moves and hints spell it: `r3c5`. */
export const cellName = ([row, column]: Cell): string =>
  `r${String(row + 1)}c${String(column + 1)}`;

/** The cells that a move names. */
export const cellsOf = (move: string): Cell[] =>
  [...move.matchAll(/r(\d+)c(\d+)/g)].map((match) => [Number(match[1]) - 1, Number(match[2]) - 1]);

/** The place and the value of a move such as `r3c5=7`. */
export const partsOf = (move: string) => move.split("=") as [place: string, value: string];

/** A move's value as a board shows it, where 10 is A. */
export const digitOf = (value: string): string =>
  value.length === 2 ? Number(value).toString(36).toUpperCase() : value;
