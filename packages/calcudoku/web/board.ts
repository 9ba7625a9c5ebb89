import { type Layout, digitBoard, inLine } from "#boards/digits/board";
import { cellName } from "#boards/grid";
import { named } from "#boards/lesson";
import type { Cell } from "#element/board";
import { html, set, svg, vary } from "#element/dom";
import type { CalcudokuBoard } from "./adapter.js";

type Cage = CalcudokuBoard["cages"][number];

/** How each sign is printed, and what its number is called. */
const SIGNS = {
  "+": ["+", "sum"],
  "-": ["−", "difference"],
  "*": ["×", "product"],
  "/": ["÷", "quotient"],
  "?": ["", "hidden sign, result"],
  "=": ["", "digit"],
} as const;

function layout({ size, cages }: CalcudokuBoard): Layout {
  const cellAt = (index: number): Cell => [Math.floor(index / size), index % size];
  const owners = new Map(cages.flatMap((cage) => cage[2].map((index) => [index, cage])));
  const cageOf = ([row, column]: Cell) =>
    column < 0 || column >= size ? undefined : owners.get(row * size + column);
  const together = (a: Cell, b: Cell): boolean =>
    cageOf(a) !== undefined && cageOf(a) === cageOf(b);
  const inWords = ([sign, number, cells]: Cage): string =>
    `${SIGNS[sign][1]} ${number}: ${cells.map(cellAt).map(cellName).join(", ")}`;
  const labels = new Map<HTMLElement, Cage>();
  const reached = new Set<string>();
  /** Whether a cell is the first of a piece of its cage. Most cages are one piece. */
  const startsPiece = (cell: Cell): boolean => {
    if (reached.has(cellName(cell))) return false;
    reached.add(cellName(cell));
    for (const step of [-1, 1]) {
      const beside: Cell[] = [
        [cell[0] + step, cell[1]],
        [cell[0], cell[1] + step],
      ];
      beside.filter((other) => together(cell, other)).forEach(startsPiece);
    }
    return true;
  };
  return {
    size,
    linked: inLine,
    clues(cell) {
      const cage = cageOf(cell);
      return cage ? `cage with ${inWords(cage)}` : "no cage";
    },
    summary: cages.map((cage) => `Cage with ${inWords(cage)}.`).join("\n"),
    decorate(grid) {
      const walls: string[] = [];
      for (const cell of grid.cells) {
        const [[row, column], cage] = [cell, cageOf(cell)];
        if (row && !together(cell, [row - 1, column])) walls.push(`M${column} ${row}h1`);
        if (column && !together(cell, [row, column - 1])) walls.push(`M${column} ${row}v1`);
        if (cage && startsPiece(cell)) {
          const head = cellName(cellAt(cage[2][0]!));
          const text = head === cellName(cell) ? `${cage[1]}${SIGNS[cage[0]][0]}` : head;
          const label = html("span", { class: "clue", "aria-hidden": "true" }, text);
          // A long clue shrinks to fit, and a huge one takes several lines.
          const across = Math.ceil(text.length / Math.ceil(text.length / 14));
          labels.set(grid.at(cell).appendChild(vary(label, { "--length": across })), cage);
        }
      }
      const frame = { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" };
      return html(
        "div",
        { class: "walled" },
        grid.root,
        svg("svg", frame, svg("path", { d: walls.join("") })),
      );
    },
    light(hint) {
      const used = new Set(named(hint, "head").map(cageOf));
      for (const [label, cage] of labels) set(label, { "data-hint": used.has(cage) });
      return [...used].flatMap((cage) => cage?.[2].map(cellAt) ?? []);
    },
  };
}

export default digitBoard(
  layout,
  `
.walled { position: relative; --notes-inset: 34% 8% 5%; --notes-size: 0.64; }
.digits .walled .grid { border-width: 3px; }
.walled > svg {
  position: absolute; top: 2.5px; left: 2.5px; width: calc(100% - 6px); height: calc(100% - 6px);
  overflow: visible; fill: none; stroke: var(--sp-line-strong); stroke-linecap: square; pointer-events: none;
}
.walled > svg path { stroke-width: 3px; vector-effect: non-scaling-stroke; }
.digits:not([data-finished]) .walled [data-cursor] { box-shadow: inset 0 0 0 3.5px var(--sp-accent); }
.digits .walled .cell:is([data-hint=target], [data-role]):not(:focus-visible) { outline-offset: -4px; }
.walled .digit { margin-top: 0.18em; font-size: 0.92em; }
.walled .clue {
  position: absolute; z-index: 1; top: max(3px, 5%); left: max(3px, 5%); max-width: 90%; padding: 0 0.12em;
  border-radius: 0.2em; background: inherit; color: var(--sp-ink); font-weight: 600; overflow-wrap: anywhere;
  font-size: calc(var(--cell) * min(0.25, 1.05 / var(--length)));
}
.walled .clue[data-hint] { background: var(--sp-accent); color: var(--sp-on-accent); }`,
);
