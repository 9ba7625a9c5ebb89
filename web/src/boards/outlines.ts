/** The lines that run just inside groups of cells, as round cages. */

import type { Cell } from "../element/board.js";

/** A path, in cells. A side runs on where its cage does, and turns a corner elsewhere. */
export function outlines(
  cells: readonly Cell[],
  together: (a: Cell, b: Cell) => boolean,
  inset = 0.09,
): string {
  const sides = (cell: Cell): string[] =>
    (
      [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ] as const
    ).map(([down, right]) => {
      const has = (y: number, x: number): boolean => together(cell, [cell[0] + y, cell[1] + x]);
      if (has(down, right)) return "";
      const ends = [1, -1].map((way) => {
        const [y, x] = [way * right, way * down];
        const reach = 0.5 + (!has(y, x) ? -inset : has(y + down, x + right) ? inset : 0);
        const at = (start: number, out: number, along: number): string =>
          (start + 0.5 + out * (0.5 - inset) + along * reach).toFixed(2);
        return `${at(cell[1], right, x)} ${at(cell[0], down, y)}`;
      });
      return `M${ends.join("L")}`;
    });
  return cells.flatMap(sides).join("");
}
