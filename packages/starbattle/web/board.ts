/** Star Battle: a tap turns a cell from empty to a cross to a star, and a drag crosses out. */

import type { BoardKind, Cell } from "#element/board";
import { html, set, vary } from "#element/dom";
import { Counter } from "#boards/controls";
import { ARROWS, cellName } from "#boards/grid";
import { byRow, columnsWith, tally } from "#boards/words";
import type { MarkedView } from "#boards/marked/marks";
import { scatter } from "#boards/marked/scatter";
import { type Sheet, sheetStyles } from "#boards/marked/sheet";
import { coloursOf, PALETTE } from "./colours";

type StarBattleView = MarkedView<{ readonly stars: number; readonly regions: readonly string[] }>;

const TINTS = 8;
/** The width of a region's rim, as a share of a cell. */
const RIM = 0.15;

const style = `
.starbattle .cell { --region: var(--tint); --fill: var(--region); }
@supports (color: light-dark(#000, #fff)) {
  :host(:not([data-theme=high-contrast], [data-theme=colour-blind])) .starbattle[data-coloured] .cell {
    --region: var(--colour); --sp-line: color-mix(in srgb, var(--sp-ink) 25%, transparent);
  }
}
.starbattle[data-coloured] .cell:not([data-role], [data-pattern], [data-fault]) { color: var(--sp-ink); }
.starbattle[data-coloured] .walls { color: var(--sp-ink); }
.starbattle[data-hinting] .cell { --fill: var(--sp-surface); }
.starbattle[data-coloured][data-hinting] .cell { box-shadow: var(--rim) inset -1px -1px var(--sp-line); }
.starbattle .walls {
  position: absolute; inset: -1px; z-index: 1; border: 0 solid var(--sp-line-strong);
  border-width: var(--walls); padding: 6% 9%; color: var(--sp-muted);
  font-size: max(8px, var(--cell) * 0.22); font-weight: 700; pointer-events: none;
}
.starbattle .walls::before { content: attr(data-letter); }
.starbattle .cell[data-mark]::after { content: ""; }
.starbattle .cell[data-mark="0"]::after {
  inset: 35%; background: var(--sp-muted); clip-path: var(--cross);
}
.starbattle .cell[data-mark="0"][data-faint]::after { scale: 1; }
.starbattle .cell[data-mark="1"]::after {
  inset: 14%; background: currentColor;
  clip-path: polygon(50% 2%, 65% 33%, 99% 38%, 74% 62%, 80% 96%, 50% 80%, 20% 96%, 26% 62%, 1% 38%,
    35% 33%);
}
.starbattle .cell[data-role][data-mark="0"]::after { inset: 28%; background: currentColor; }
.starbattle .cell[data-pattern][data-faint][data-mark="1"]::after { scale: 0.5; }
.starbattle[data-solved] .cell[data-mark="0"]::after { content: none; }`;

/**
 * Gives each region its walls, its letter, which hints use, and a tint that no neighbour has. With one
 * star it also has a stronger colour of its own, which shrinks to a rim while a hint shades the cells.
 * A region in pieces has its letter in each.
 */
function drawRegions({ grid, root }: Sheet, regions: readonly string[], stars: number): void {
  const of = ([row, column]: Cell): string | undefined => regions[row]?.[column];
  const sides = [ARROWS.ArrowUp!, ARROWS.ArrowRight!, ARROWS.ArrowDown!, ARROWS.ArrowLeft!];
  const [tints, colours] = [coloursOf(regions, TINTS), coloursOf(regions, PALETTE.length)];
  const lettered = new Set<string>();
  const letterPiece = (cell: Cell, region: string): boolean => {
    if (of(cell) !== region || lettered.has(cellName(cell))) return false;
    lettered.add(cellName(cell));
    for (const [y, x] of sides) letterPiece([cell[0] + y, cell[1] + x], region);
    return true;
  };
  set(root, { "data-coloured": stars === 1 });
  for (const cell of grid.cells) {
    const region = of(cell)!;
    const around = sides.map(([y, x]) => of([cell[0] + y, cell[1] + x]));
    const widths = around.map((other) => (other && other !== region ? "2px" : "0"));
    const walls = vary(html("span", { class: "walls" }), { "--walls": widths.join(" ") });
    grid.at(cell).append(set(walls, { "data-letter": letterPiece(cell, region) && region }));
    const inward = (step: number): string => `calc(var(--cell) * ${-step * RIM})`;
    const rim = sides
      .filter((_, side) => around[side] !== region)
      .map(([y, x]) => `inset ${inward(x)} ${inward(y)} var(--region),`);
    vary(grid.at(cell), {
      "--tint": `var(--sp-tint-${tints.get(region)! + 1})`,
      "--colour": PALETTE[colours.get(region)!]!,
      "--rim": rim.join("") || "0 0 transparent,",
    });
  }
}

const starbattle: BoardKind<StarBattleView> = {
  styles: [...sheetStyles, style],
  create({ board: { stars, regions } }, host) {
    const size = regions.length;
    const [placed, quota] = [new Counter("Stars"), new Counter("Per line")];
    const [sheet, marks] = scatter(host, {
      game: "starbattle",
      label: "Star Battle",
      rows: size,
      columns: size,
      counters: [placed.root, quota.root],
      house: ([row, column]) => `region ${regions[row]![column]!}`,
      ring: ".01",
      letters: { "*": "1" },
      names: { "0": "crossed out", "1": "star", ".": "empty" },
      describe: ([row, column]) => `region ${regions[row]![column]!}`,
    });
    const progress = (): string => `${tally(marks.entries, "1")} of ${size * stars}`;
    drawRegions(sheet, regions, stars);
    quota.show(stars);
    return {
      root: sheet.root,
      controls:
        "Tap a cell to cross it out, and again for a star. Drag to cross out many. A right " +
        "click or a long press puts a star at once.",
      keys: [
        ["Enter", "Turn a cell to a cross, to a star, then empty"],
        ["1", "Put or remove a star"],
        ["X", "Put or remove a cross"],
        ["Delete", "Erase"],
      ],
      takesNotes: true,
      verbs: { 0: "Cross out", 1: "Put a star in" },
      draw(scene) {
        marks.draw(scene);
        placed.show(progress());
      },
      focus: () => sheet.grid.focus(),
      summary: () =>
        `${size} rows and columns, with ${progress()} stars placed. ` +
        `Stars: ${byRow(marks.entries.map((row) => columnsWith(row, "1")))} ` +
        `Regions: ${byRow(regions.map((row) => Array.from(row)))}`,
    };
  },
};

export default starbattle;
