/** Akari: a tap turns a cell from empty to a bulb to a cross, and the light follows the bulbs. */

import type { BoardKind, Cell, ShownHint } from "#element/board";
import { cellsOf } from "#element/cells";
import { html, set } from "#element/dom";
import { Counter } from "#boards/controls";
import { ARROWS, cellName } from "#boards/grid";
import { named } from "#boards/lesson";
import { byRow, columnsWith } from "#boards/words";
import type { MarkedView } from "#boards/marked/marks";
import { scatter } from "#boards/marked/scatter";
import { sheetStyles } from "#boards/marked/sheet";
import type { AkariBoard } from "./adapter.js";

const style = `
.akari { --light: #ffc400; }
.akari .grid { outline: 2px solid var(--sp-line-strong); }
.akari .cell[data-lit] { --fill: color-mix(in srgb, var(--light) 36%, var(--sp-surface)); }
.akari .cell[data-lit=supposed] { --fill: color-mix(in srgb, var(--sp-hue-4) 20%, var(--sp-surface)); }
.akari .cell[data-hint]:not([data-role], [data-fault]) { background: var(--sp-accent-soft); }
.akari .cell[data-role=supposed] { background: var(--fill, var(--sp-surface)); }
.akari .grid .cell.wall[data-cell] {
  background: var(--sp-line-strong); color: var(--sp-surface); font-weight: 700; cursor: default;
  forced-color-adjust: none;
}
.akari .wall > b { display: grid; place-items: center; width: 82%; height: 82%; border-radius: 50%; }
.akari .wall[data-met] > b { font-weight: 400; }
.akari .wall[data-hint] > b { background: var(--sp-accent-soft); color: var(--sp-ink); }
.akari .wall[data-fault] > b { background: var(--sp-bad-soft); color: var(--sp-bad); }
.akari .wall:focus-visible { box-shadow: inset 0 0 0 calc(var(--sp-focus-width) + 2px) var(--sp-surface); }
.akari .cell[data-dark]:not([data-fault])::before {
  content: ""; position: absolute; inset: 8%; border: 2px solid var(--sp-hint); border-radius: 50%;
}
.akari .cell[data-mark]::after { content: ""; }
.akari .cell[data-mark="0"]::after { inset: 35%; background: var(--sp-muted); clip-path: var(--cross); }
.akari .cell[data-mark="0"][data-faint]::after { scale: 1; }
.akari .cell[data-mark="0"][data-lit]:not([data-role])::after { opacity: 0.35; }
.akari .cell[data-role][data-mark="0"]::after { inset: 28%; background: currentColor; }
.akari .cell[data-mark="1"]::after {
  inset: 13% 25%;
  background:
    radial-gradient(closest-side, currentColor 95%, #0000) top / 100% 68% no-repeat,
    linear-gradient(currentColor 0 0) 50% 68% / 48% 22% no-repeat,
    linear-gradient(currentColor 0 0) 50% 91% / 44% 10% no-repeat,
    linear-gradient(currentColor 0 0) bottom / 24% 10% no-repeat;
}
.akari .cell[data-pattern][data-faint][data-mark="1"]::after { scale: 0.55; }
.akari[data-solved] .cell[data-mark="0"]::after { content: none; }
@media (forced-colors: active) { .akari .cell[data-lit] { border: 3px double Highlight; } }`;

const SIDES = Object.values(ARROWS);

const at = (rows: readonly string[], [row, column]: Cell): string | undefined =>
  rows[row]?.[column];

/** The names of the cells that some bulbs light. */
function lightOf(walls: readonly string[], bulbs: readonly Cell[]): Set<string> {
  const lit = new Set<string>();
  for (const bulb of bulbs) {
    for (const [down, right] of SIDES) {
      for (let cell = bulb; at(walls, cell) === "."; cell = [cell[0] + down, cell[1] + right]) {
        lit.add(cellName(cell));
      }
    }
  }
  return lit;
}

/** The bulbs that a lesson's earlier pages suppose, or on the page that starts supposing, that one. */
function supposedBulbs(hint: ShownHint | null): Cell[] {
  const marks = [...(hint?.marks ?? [])];
  const wanted = marks.some(([, role]) => role === "supposed") ? "supposed" : "tried";
  return marks.flatMap(([move, role]) =>
    role === wanted && move.endsWith("=1") ? cellsOf(move) : [],
  );
}

const akari: BoardKind<MarkedView<AkariBoard>> = {
  styles: [...sheetStyles, style],
  create({ board: { walls } }, host) {
    const [rows, columns] = [walls.length, walls[0]!.length];
    const dark = new Counter("Dark cells");
    let [entries, lit, supposed] = [walls, new Set<string>(), new Set<string>()];
    const bulbsBeside = ([row, column]: Cell): number =>
      SIDES.filter(([down, right]) => at(entries, [row + down, column + right]) === "1").length;
    const describe = (cell: Cell): string => {
      const wall = at(walls, cell)!;
      if (wall === "#") return "wall";
      if (wall !== ".") return `wall of ${wall}, has ${bulbsBeside(cell)}`;
      if (lit.has(cellName(cell))) return "lit";
      return supposed.has(cellName(cell)) ? "lit by a supposed bulb" : "dark";
    };
    const [sheet, marks] = scatter(host, {
      game: "akari",
      label: "Akari",
      rows,
      columns,
      counters: [dark.root],
      ring: ".10",
      letters: { "*": "1", b: "1" },
      names: { "0": "crossed out", "1": "bulb", ".": "empty" },
      describe,
    });
    const { grid } = sheet;
    const whites = grid.cells.filter((cell) => at(walls, cell) === ".");
    for (const cell of grid.cells) {
      const wall = at(walls, cell)!;
      if (wall === ".") continue;
      grid.at(cell).classList.add("wall");
      if (wall !== "#") grid.at(cell).append(html("b", {}, wall));
    }
    const wallsIn = (row: string): string[] =>
      Array.from(row).flatMap((wall, column) =>
        wall === "." ? [] : [`${wall === "#" ? "plain" : wall} in column ${column + 1}`],
      );
    return {
      root: sheet.root,
      controls:
        "Tap a cell for a bulb, and again for a cross. Drag to cross out many. A right click or " +
        "a long press puts a cross at once. Crosses are only notes, and lit cells need none. " +
        "Hints call a cell free if it is neither lit nor crossed out.",
      keys: [
        ["Enter", "Turn a cell to a bulb, to a cross, then empty"],
        ["B", "Put or remove a bulb"],
        ["X", "Put or remove a cross"],
        ["Delete", "Erase"],
      ],
      takesNotes: true,
      verbs: { 0: "Cross out", 1: "Put a bulb in" },
      draw(scene) {
        entries = scene.view.entries;
        lit = lightOf(
          walls,
          whites.filter((cell) => at(entries, cell) === "1"),
        );
        supposed = lightOf(walls, supposedBulbs(scene.hint));
        marks.draw(scene);
        const needy = new Set(named(scene.hint, "dark").map(cellName));
        for (const cell of grid.cells) {
          const [name, wall] = [cellName(cell), at(walls, cell)];
          set(grid.at(cell), {
            "data-lit": lit.has(name) ? "really" : supposed.has(name) && "supposed",
            "data-dark": needy.has(name),
            "data-met": wall !== "." && wall === String(bulbsBeside(cell)),
          });
        }
        dark.show(whites.length - lit.size);
      },
      focus: () => grid.focus(),
      summary: () =>
        `${rows} rows and ${columns} columns, with ${lit.size} of ${whites.length} white cells lit. ` +
        `Bulbs: ${byRow(entries.map((row) => columnsWith(row, "1")))} ` +
        `Walls: ${byRow(walls.map(wallsIn))}`,
    };
  },
};

export default akari;
