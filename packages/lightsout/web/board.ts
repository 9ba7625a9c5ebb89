/** Lights Out: a tap presses a light. */

import type { BoardKind, View } from "#element/board";
import { counted, set } from "#element/dom";
import { Counter, parCounter } from "#boards/controls";
import { cellName } from "#boards/grid";
import { byRow, columnsWith, tally } from "#boards/words";
import { Sheet, sheetStyles } from "#boards/marked/sheet";

interface LightsOutView extends View {
  readonly lights: readonly string[];
  readonly played: number;
}

const style = `
.lightsout .scroller { border-color: var(--sp-sunken); border-radius: var(--sp-radius); }
.lightsout .cell { --fill: var(--sp-sunken); box-shadow: none; }
.lightsout .cell[data-mark]::after {
  content: ""; inset: 7%; display: grid; place-content: center; border-radius: 22%;
  border: 1px solid var(--sp-line); background: #2c3446; color: #fff;
  transition: background-color var(--sp-motion), box-shadow var(--sp-motion);
}
.lightsout .cell[data-mark="1"]::after {
  border-color: #b97a00; background: #ffd045 radial-gradient(#fffbe6, transparent 70%);
  box-shadow: 0 0 calc(var(--cell) * 0.12) #ffc21a; color: #1d2433;
}
.lightsout .cell[data-noted]::after { content: "\\2022"; }
.lightsout .cell[data-hint] { outline-offset: -3px; }
.lightsout .cell[data-hint]::after { inset: 15%; }`;

const lightsout: BoardKind<LightsOutView> = {
  styles: [...sheetStyles, style],
  afterWin: "replay solution",
  create(first, host) {
    let [view, noting] = [first, false];
    const [presses, lit] = [new Counter("Presses"), new Counter("Lit")];
    const status = (): string => `${counted(tally(view.lights, "1"), "light")} on`;
    const sheet = new Sheet({
      game: "lightsout",
      label: "Lights Out",
      rows: view.lights.length,
      columns: view.lights[0]!.length,
      counters: [presses.root, parCounter(host), lit.root],
      activate(cell) {
        if (noting) host.note(cellName(cell));
        else if (host.play(cellName(cell))) host.announce(status());
      },
    });
    return {
      root: sheet.root,
      controls: "Tap a light to press it. Par is the fewest presses that put them all out.",
      keys: [["Enter", "Press a light"]],
      takesNotes: true,
      draw(scene) {
        ({ view, noting } = scene);
        sheet.highlight(scene);
        for (const cell of sheet.grid.cells) {
          const [light, noted] = [view.lights[cell[0]]![cell[1]], scene.notes.has(cellName(cell))];
          set(sheet.grid.at(cell), { "data-mark": light, "data-noted": noted });
          sheet.grid.label(cell, light === "1" ? "on" : "off", noted && "noted");
        }
        presses.show(view.played);
        lit.show(tally(view.lights, "1"));
      },
      focus: () => sheet.grid.focus(),
      summary: () => `${status()}. ${byRow(view.lights.map((row) => columnsWith(row, "1")))}`,
    };
  },
};

export default lightsout;
