/** Hitori: a tap shades a cell and a second circles it, and a drag circles many. */

import type { BoardKind } from "#element/board";
import { counted, html, set } from "#element/dom";
import { Counter } from "#boards/controls";
import { cellName } from "#boards/grid";
import { named } from "#boards/lesson";
import type { MarkedView } from "#boards/marked/marks";
import { scatter } from "#boards/marked/scatter";
import { sheetStyles } from "#boards/marked/sheet";
import { byRow, columnsWith } from "#boards/words";
import type { HitoriBoard } from "./adapter.js";

const style = `
.hitori .number { font-weight: 600; pointer-events: none; }
.hitori[data-wide] .number { font-size: 0.88em; letter-spacing: -0.04em; }
.hitori .cell[data-role] .number { color: var(--sp-ink); }
.hitori .cell[data-pocket]:not([data-role=placed]) { background: var(--sp-accent-soft); }
.hitori .cell[data-mark="0"]::after {
  content: ""; inset: 7% calc(7% + 1px) calc(7% + 1px) 7%; border-radius: 50%;
  border: max(1.5px, var(--cell) * 0.045) solid var(--role, var(--sp-accent));
}
.hitori .cell[data-mark="0"][data-faint]::after { scale: 1; border-style: dashed; opacity: 0.7; }
.hitori .cell[data-mark="0"][data-role]::after { opacity: 1; }
.hitori .cell[data-mark="0"][data-role=placed]::after { border-style: solid; }
.hitori .cell[data-mark="0"][data-role]:not(:focus-visible) { outline: none; }
.hitori .cell[data-mark="0"][data-fault]::after { border-color: var(--sp-bad); }
.hitori .cell[data-mark="1"][data-faint] {
  background: repeating-linear-gradient(135deg, var(--sp-line) 0 2px, #0000 0 6px) var(--sp-surface);
}
.hitori .grid .cell[data-mark="1"]:is(:not([data-faint]), [data-role]) {
  background: var(--role, var(--sp-ink)); forced-color-adjust: none;
}
.hitori .grid .cell[data-mark="1"]:is(:not([data-faint]), [data-role]) .number { color: var(--sp-surface); }
.hitori .cell[data-mark="1"]:not([data-faint], [data-hint], [data-fault]) .number {
  font-weight: 400; opacity: 0.6;
}
.hitori .grid .cell[data-mark="1"][data-fault]:not([data-faint]) { background: var(--sp-bad); }
.hitori .cell[data-mark="1"][data-fault]::before { background: var(--sp-surface); }
.hitori .cell[data-mark="1"]:is([data-hint=reason], [data-hint=target], [data-role]) {
  box-shadow: inset 0 0 0 max(3px, var(--cell) * 0.12) var(--sp-hint-soft);
}
.hitori .cell[data-mark="1"]:focus-visible {
  box-shadow: inset 0 0 0 calc(var(--sp-focus-width) + 2px) var(--sp-surface);
}
.hitori[data-solved] .cell[data-mark="0"]::after { content: none; }
@media (forced-colors: active) {
  .hitori .grid .cell[data-mark="1"]:not([data-faint]) { --sp-ink: CanvasText; --sp-surface: Canvas; }
}`;

/** How many times a number stands again in a row or a column, outside the shaded cells. */
function repeats({ numbers }: HitoriBoard, entries: readonly string[]): number {
  const seen = numbers.flatMap((line, row) =>
    line.flatMap((number, column) =>
      number && entries[row]![column] !== "1" ? [`r${row} ${number}`, `c${column} ${number}`] : [],
    ),
  );
  return seen.length - new Set(seen).size;
}

const hitori: BoardKind<MarkedView<HitoriBoard>> = {
  styles: [...sheetStyles, style],
  create({ board }, host) {
    const { numbers } = board;
    const [rows, columns] = [numbers.length, numbers[0]!.length];
    const left = new Counter("Repeats");
    const [sheet, marks] = scatter(host, {
      game: "hitori",
      label: "Hitori",
      rows,
      columns,
      counters: [left.root],
      ring: ".10",
      letters: { x: "1", "#": "1", o: "0" },
      names: { "0": "circled", "1": "shaded", ".": "unmarked" },
      describe: ([row, column]) => `number ${numbers[row]![column] ?? "missing"}`,
    });
    set(sheet.root, { "data-wide": numbers.flat().some((number) => number && number > 9) });
    for (const cell of sheet.grid.cells) {
      const text = String(numbers[cell[0]]![cell[1]] ?? "");
      sheet.grid.at(cell).append(html("span", { class: "number", "aria-hidden": "true" }, text));
    }
    return {
      root: sheet.root,
      controls:
        "Tap a cell to shade it, and again to circle it as one that stays white. Drag to circle " +
        "many. A right click or a long press circles at once. Circles are only notes.",
      keys: [
        ["Enter", "Shade a cell, circle it, then clear it"],
        ["X", "Shade a cell, or clear it"],
        ["O", "Circle a cell, or clear it"],
        ["Delete", "Erase"],
      ],
      takesNotes: true,
      verbs: { 0: "Circle", 1: "Shade" },
      draw(scene) {
        marks.draw(scene);
        const pocket = new Set(named(scene.hint, "pocket").map(cellName));
        for (const cell of sheet.grid.cells) {
          set(sheet.grid.at(cell), { "data-pocket": pocket.has(cellName(cell)) });
        }
        left.show(repeats(board, marks.entries));
      },
      focus: () => sheet.grid.focus(),
      summary: () =>
        `${rows} rows and ${columns} columns, with ` +
        `${counted(repeats(board, marks.entries), "repeat")} left. ` +
        `Numbers: ${byRow(numbers.map((row) => row.map((number) => String(number ?? "none"))))} ` +
        `Shaded: ${byRow(marks.entries.map((row) => columnsWith(row, "1")))}`,
    };
  },
};

export default hitori;
