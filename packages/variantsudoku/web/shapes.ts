/** What follows from a board's cells: how a constraint looks, and which rules need stating. */

import type { Constraint, ConstraintType } from "./field.js";

/** A `distinct` is drawn as a diagonal, a shaded house or an outlined group. */
export type Look = Exclude<ConstraintType, "distinct"> | "diagonal" | "house" | "group";

/** The types that stand between two neighbours. */
export const MARKS: readonly string[] = ["white dot", "black dot", "x", "v"];

export function lookOf({ type, cells = [] }: Constraint, size: number): Look {
  if (type !== "distinct") return type;
  if (cells.length !== size) return "group";
  const falls = cells.every((cell) => cell % size === Math.floor(cell / size));
  const rises = cells.every((cell) => (cell % size) + Math.floor(cell / size) === size - 1);
  return falls || rises ? "diagonal" : "house";
}

/** The first cell of each part of a group that is joined through sides. */
export function piecesOf(cells: readonly number[], size: number): number[] {
  const left = new Set(cells);
  const take = (cell: number): boolean => {
    if (!left.delete(cell)) return false;
    const beside = [cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1];
    for (const other of [cell - size, cell + size, ...beside]) take(other);
    return true;
  };
  return cells.toSorted((a, b) => a - b).filter(take);
}

/** The cells of each region, in the order of their first cells. */
export function regionsOf(rows: readonly string[]): number[][] {
  const letters = Array.from(rows.join(""));
  return Array.from(new Set(letters), (own) =>
    letters.flatMap((letter, cell) => (letter === own ? [cell] : [])),
  );
}

/** A flag for each sentence of `facts.json` that applies, and the `gap` of a whisper line. */
export function traitsOf(regions: readonly string[], constraints: readonly Constraint[]): object {
  const size = regions.length;
  const looks = constraints.map((one) => lookOf(one, size));
  const areas = constraints.filter((_, at) => ["cage", "house", "group"].includes(looks[at]!));
  const groups = [...regionsOf(regions), ...areas.map(({ cells = [] }) => cells)];
  return {
    ...Object.fromEntries(looks.map((look) => [look, true])),
    marks: looks.some((look) => MARKS.includes(look)),
    pieces: groups.some((cells) => piecesOf(cells, size).length > 1),
    gap: Math.ceil(size / 2),
  };
}
