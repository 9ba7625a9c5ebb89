import type { Cell } from "#element/board";
import { counted, html, set, svg } from "#element/dom";
import { cellName } from "#boards/grid";
import { named } from "#boards/lesson";
import { outlines } from "#boards/outlines";
import { type Layout, digitBoard, inHouse } from "#boards/digits/board";

interface Killer {
  readonly box: [number, number];
  readonly cages: [sum: number, cells: number[]][];
}

function layout({ box, cages }: Killer): Layout {
  const size = box[0] * box[1];
  const cellAt = (index: number): Cell => [Math.floor(index / size), index % size];
  const owners = new Map(
    cages.flatMap((cage) => cage[1].map((at) => [cellName(cellAt(at)), cage])),
  );
  const cageOf = (cell: Cell) => owners.get(cellName(cell));
  const together = (a: Cell, b: Cell): boolean =>
    cageOf(a) !== undefined && cageOf(a) === cageOf(b);
  const names = (cells: number[]): string => cells.map(cellAt).map(cellName).join(", ");
  const sums = cages.map(([sum]) => html("span", { class: "sum" }, String(sum)));
  const lit = svg("path", { class: "lit" });
  return {
    size,
    box,
    linked: (a, b) => inHouse(box)(a, b) || together(a, b),
    clues(cell) {
      const cage = cageOf(cell);
      return cage
        ? `cage of ${cage[0]} in ${counted(cage[1].length, "cell")}: ${names(cage[1])}`
        : "";
    },
    summary: cages.map(([sum, cells]) => `Cage of ${sum}: ${names(cells)}.`).join(" "),
    decorate(grid) {
      cages.forEach(([, cells], at) => grid.at(cellAt(Math.min(...cells))).append(sums[at]!));
      const caged = grid.cells.filter(cageOf);
      const lines = svg("path", { d: outlines(caged, together) });
      const attributes = { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" };
      return html("div", { class: "caged" }, grid.root, svg("svg", attributes, lines, lit));
    },
    light(hint) {
      const used = new Set(named(hint, "head", "cages").map(cageOf));
      cages.forEach((cage, at) => set(sums[at]!, { "data-hint": used.has(cage) }));
      const cells = [...used].flatMap((cage) => cage?.[1].map(cellAt) ?? []);
      set(lit, { d: outlines(cells, together) });
      return cells;
    },
  };
}

export default digitBoard(
  layout,
  `
.caged { position: relative; --notes-inset: 30% 14% 12%; --notes-size: 0.66; }
.caged > svg {
  position: absolute; top: 1.5px; left: 1.5px; width: calc(100% - 4px); height: calc(100% - 4px);
  fill: none; stroke: var(--sp-muted); stroke-width: 0.024; stroke-dasharray: 0.07 0.06;
  pointer-events: none;
}
.caged .cell[data-hint] { --notes-inset: 27% 9% 8%; }
.caged .lit { stroke: var(--sp-accent); stroke-width: 0.04; stroke-dasharray: none; }
.caged .sum[data-hint] { border-radius: 0.2em; background: var(--sp-accent); color: var(--sp-on-accent); }
.digits .caged .cell[data-role]:not(:focus-visible) { outline-offset: -1px; }
.digits .caged .cell:focus-visible { z-index: auto; }
.caged .digit { margin-top: 0.15em; font-size: 0.92em; }
.caged .sum {
  position: absolute; z-index: 1; top: 3%; left: 3%; padding: 0 0.1em; background: inherit;
  color: var(--sp-ink); font-size: calc(var(--cell) * 0.27); font-weight: 700;
}`,
);
