import type { Cell } from "#element/board";
import { counted, html, set } from "#element/dom";
import { cellName, cellsOf } from "#boards/grid";
import { type Term, named } from "#boards/lesson";
import { type Layout, digitBoard } from "#boards/digits/board";

/** A white cell is a number, and a black one has its sums down and across. */
type Square = number | [down: number, across: number];

const WAYS = ["down", "across"] as const;

function layout({ grid: squares }: { grid: Square[][] }): Layout {
  const runs = squares.flatMap((line, row) =>
    line.flatMap((square, column) =>
      (typeof square === "number" ? [] : square).flatMap((sum, way) => {
        const cells: string[] = [];
        for (let step = 1; ; step++) {
          const cell: Cell = way ? [row, column + step] : [row + step, column];
          if (typeof squares[cell[0]]?.[cell[1]] !== "number") break;
          cells.push(cellName(cell));
        }
        const words = `${sum || "any sum"} ${WAYS[way]!} in ${counted(cells.length, "cell")}`;
        return cells.length ? [{ cells, words, way: WAYS[way]!, head: [row, column] as Cell }] : [];
      }),
    ),
  );
  const through = new Map<string, typeof runs>();
  for (const run of runs) {
    for (const name of run.cells) through.set(name, [...(through.get(name) ?? []), run]);
  }
  const runsOf = (cell: Cell): typeof runs => through.get(cellName(cell)) ?? [];
  return {
    size: 9,
    givens: squares.map((line) => line.map((at) => (typeof at === "number" && at) || ".").join("")),
    linked: (a, b) => runsOf(a).some((run) => runsOf(b).includes(run)),
    clues: (cell) =>
      runsOf(cell)
        .map((run) => run.words)
        .join(", "),
    summary: runs.map(({ cells, words }) => `From ${cells[0]!}, ${words}.`).join(" "),
    decorate(grid) {
      for (const cell of grid.cells) {
        const square = squares[cell[0]]![cell[1]]!;
        if (typeof square === "number") continue;
        const sums = WAYS.map((way, index) => [way, square[index]!] as const).filter(
          ([, sum]) => sum,
        );
        grid.at(cell).classList.add("wall");
        grid
          .at(cell)
          .append(...sums.map(([way, sum]) => html("span", { class: way }, String(sum))));
        grid.label(cell, "wall", ...sums.map(([way, sum]) => `${sum} ${way}`));
      }
      return grid.root;
    },
    light(hint, grid) {
      const crossing = (cells: readonly Cell[], way: string): typeof runs =>
        cells.flatMap(runsOf).filter((run) => run.way === way);
      const listed = WAYS.flatMap((way) => crossing(named(hint, `${way}_runs`), way));
      // A step that lists no runs speaks of those through its first cell.
      const spokenOf = (hint?.sources ?? []).flatMap((raw) => {
        const step = { sources: [raw] };
        const first = [...named(step, "start", "cell"), ...raw[3]].slice(0, 1);
        const names = raw[7].flatMap(([name, [kind]]) => (kind === "terms" ? name : []));
        return named<Term>(step, ...names).flatMap(([way]) => crossing(first, way));
      });
      const used = listed[0] ? listed : spokenOf;
      for (const run of runs) {
        const sum = grid.at(run.head).querySelector(`.${run.way}`);
        if (sum) set(sum, { "data-hint": used.includes(run) });
      }
      return used.flatMap((run) => run.cells.flatMap(cellsOf));
    },
  };
}

export default digitBoard(
  layout,
  `
.digits .cell.wall {
  border-color: var(--sp-surface); color: var(--sp-ink);
  background: color-mix(in srgb, var(--sp-raised) 85%, var(--sp-muted));
  font-size: max(9px, var(--cell) * 0.35); font-weight: 600; letter-spacing: -0.04em;
}
.digits .wall:not(:empty)::after {
  content: ""; position: absolute; inset: 0; background: var(--sp-muted); forced-color-adjust: none;
  clip-path: polygon(0 0, 2% 0, 100% 98%, 100% 100%, 98% 100%, 0 2%);
}
.digits .cell.wall[data-fault] { background: var(--sp-bad-soft); }
.digits .cell.wall[data-hint] { background: var(--sp-hint-soft); }
.wall > span { position: absolute; min-width: 50%; text-align: center; }
.wall > [data-hint] { z-index: 1; border-radius: 0.3em; background: var(--sp-accent); color: var(--sp-on-accent); }
.wall .across { top: 10%; right: 3%; }
.wall .down { bottom: 8%; left: 4%; }`,
);
