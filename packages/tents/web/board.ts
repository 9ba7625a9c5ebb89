/** Tents: a tap turns a cell from empty to a tent to grass, and a drag lays grass. */

import { Counter } from "#boards/controls";
import { named } from "#boards/lesson";
import type { MarkedView } from "#boards/marked/marks";
import { scatter } from "#boards/marked/scatter";
import { sheetStyles } from "#boards/marked/sheet";
import { byRow, columnsWith, tally } from "#boards/words";
import type { BoardKind, Cell } from "#element/board";
import { counted, html, svg, vary } from "#element/dom";
import type { TentsBoard } from "./adapter.js";
import { Counts, countsStyle, MARGIN } from "./counts.js";
import { CROWN, GRASS, TENT, TRUNK } from "./shapes.js";

const SIDES = { above: [-1, 0], left: [0, -1], right: [0, 1], below: [1, 0] } as const;

const style = `
.tents .figure { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; }
.tents .tree {
  fill: color-mix(in srgb, var(--sp-hue-2) 45%, var(--sp-tint-2)); stroke: var(--sp-hue-2);
  stroke-width: 5; stroke-linecap: round; stroke-linejoin: round;
}
.tents .trunk { fill: none; }
.tents :is(.tent, .grass) { display: none; fill: var(--role, var(--sp-hue-5)); }
.tents .grass { fill: var(--role, var(--sp-muted)); opacity: 0.7; }
.tents [data-mark="1"] .tent, .tents [data-mark="0"] .grass { display: inline; }
.tents .cell:is([data-mark]:not([data-faint]), :has(.tree)), .tents[data-solved] .cell {
  --fill: var(--sp-tint-2);
}
.tents [data-faint] .figure { opacity: 0.55; scale: 0.72; }
.tents [data-faint][data-role] .figure { opacity: 1; scale: 0.85; }
.tents [data-fault] .tent { fill: var(--sp-bad); }
.tents[data-solved] .cell .grass { display: none; }
.tents .block {
  position: absolute; top: 2px; left: 2px; z-index: 1; pointer-events: none;
  width: calc(var(--wide) * 100% - 4px); height: calc(var(--tall) * 100% - 4px);
  border: 2px solid var(--sp-accent); border-radius: 6px;
}
@media (forced-colors: active) {
  .tents :is(.tent, .grass) { fill: CanvasText; }
  .tents .tree { fill: none; stroke: CanvasText; }
}`;

/** A tree, or both marks, of which the cell's `data-mark` shows one. */
function figure(isTree: boolean): SVGElement {
  const paths: Record<string, string> = isTree
    ? { tree: CROWN, "tree trunk": TRUNK }
    : { tent: TENT, grass: GRASS };
  return svg(
    "svg",
    { class: "figure", viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...Object.entries(paths).map(([name, d]) => svg("path", { class: name, d })),
  );
}

const tents: BoardKind<MarkedView<TentsBoard>> = {
  styles: [...sheetStyles, countsStyle, style],
  create({ board }, host) {
    const { trees, rows, columns } = board;
    const isTree = ([row, column]: Cell): boolean => trees[row]?.[column] === "T";
    const grass = (cells: Cell[]): void => {
      marks.write(
        cells.filter((cell) => marks.at(cell) === "."),
        "0",
      );
    };
    const counts = new Counts(board, (cells, isMet) => {
      if (isMet) grass(cells);
    });
    const placed = new Counter("Tents");
    const describe = (cell: Cell): string => {
      const near = Object.entries(SIDES)
        .filter(([, [down, right]]) => isTree([cell[0] + down, cell[1] + right]))
        .map(([side]) => `tree ${side}`);
      const lines = [
        `row has ${counts.spoken(0, cell[0])}`,
        `column has ${counts.spoken(1, cell[1])}`,
      ];
      return [...(isTree(cell) ? ["tree"] : near), ...lines].join(", ");
    };
    const [sheet, marks] = scatter(host, {
      game: "tents",
      label: "Tents",
      rows: rows.length,
      columns: columns.length,
      counters: [placed.root],
      frame: (grid) => counts.frame(grid),
      margin: MARGIN,
      ring: ".10",
      letters: { t: "1", g: "0" },
      names: { "0": "grass", "1": "tent", ".": "empty" },
      describe,
    });
    for (const cell of sheet.grid.cells) sheet.grid.at(cell).append(figure(isTree(cell)));
    let blocks: HTMLElement[] = [];
    const outline = ([first, last]: [Cell, Cell]): HTMLElement => {
      const size = { "--tall": last[0] - first[0] + 1, "--wide": last[1] - first[1] + 1 };
      return sheet.grid.at(first).appendChild(vary(html("i", { class: "block" }), size));
    };
    const progress = (): string => `${tally(marks.entries, "1")} of ${tally(trees, "T")}`;
    return {
      root: sheet.root,
      controls:
        "Tap a cell for a tent, and again for grass. Drag, right-click or press long for grass, " +
        "which is only a note. Tap a count that is met to put grass in the rest of its line.",
      keys: [
        ["Enter", "Turn a cell to a tent, to grass, then empty"],
        ["T", "Put or remove a tent"],
        ["G", "Put or remove grass"],
        ["Delete", "Erase"],
      ],
      takesNotes: true,
      verbs: { 0: "Put grass in", 1: "Put a tent in" },
      draw(scene) {
        counts.draw(scene.view.entries, scene.hint);
        marks.draw(scene);
        placed.show(progress());
        for (const block of blocks) block.remove();
        blocks = named<[Cell, Cell]>(scene.hint, "blocks").map(outline);
      },
      focus: () => sheet.grid.focus(),
      summary: () =>
        [
          `${counted(rows.length, "row")} and ${counted(columns.length, "column")},`,
          `with ${progress()} tents placed.`,
          ...rows.map((_, at) => `Row ${at + 1} has ${counts.spoken(0, at)}.`),
          ...columns.map((_, at) => `Column ${at + 1} has ${counts.spoken(1, at)}.`),
          `Trees: ${byRow(trees.map((row) => columnsWith(row, "T")))}`,
          `Tents: ${byRow(marks.entries.map((row) => columnsWith(row, "1")))}`,
        ].join(" "),
    };
  },
};

export default tents;
