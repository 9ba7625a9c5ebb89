/** Takuzu: a tap turns a cell from empty to 0 to 1. */

import type { BoardKind } from "#element/board";
import { counted } from "#element/dom";
import { byRow, tally } from "#boards/words";
import { type MarkedView, Marks, next, VALUE_KEYS } from "#boards/marked/marks";
import { Sheet, sheetStyles } from "#boards/marked/sheet";

type TakuzuView = MarkedView<{
  readonly givens: readonly string[];
  readonly distinct_lines: boolean;
}>;

const style = `
.takuzu .cell { --disc: var(--sp-accent); font-size: calc(var(--cell) * 0.46); font-weight: 600; }
.takuzu .cell[data-given] { --disc: var(--sp-ink); --fill: var(--sp-sunken); font-weight: 800; }
.takuzu .cell[data-role] { --disc: var(--role); }
.takuzu .cell[data-fault] { --disc: var(--sp-bad); }
.takuzu .cell[data-mark]::after {
  content: attr(data-mark); inset: 13% calc(13% + 1px) calc(13% + 1px) 13%; display: grid;
  place-content: center; border: max(2px, var(--cell) * 0.05) solid var(--disc);
  border-radius: 50%; background: var(--sp-surface); color: var(--disc);
}
.takuzu .cell[data-mark="1"]::after { background: var(--disc); color: var(--sp-on-accent); }`;

const takuzu: BoardKind<TakuzuView> = {
  styles: [...sheetStyles, style],
  create({ board, entries }, host) {
    const [rows, columns] = [entries.length, entries[0]!.length];
    const sheet = new Sheet({
      game: "takuzu",
      label: "Takuzu",
      rows,
      columns,
      activate: (cell) => marks.write([cell], next(".01", marks.at(cell))),
      press: (cell) => ({ other: () => marks.write([cell], next(".10", marks.at(cell))) }),
      key(cell, { key }) {
        const value = VALUE_KEYS[key];
        if (value) marks.write([cell], value);
        return value !== undefined;
      },
    });
    const names = { "0": "0", "1": "1", ".": "empty" };
    const marks: Marks = new Marks(sheet, host, { names, givens: board.givens });
    return {
      root: sheet.root,
      controls:
        "Tap a cell for a 0, and again for a 1. A right click or a long press starts with 1.",
      keys: [
        ["0, 1", "Write that digit"],
        ["Enter", "Turn a cell to 0, to 1, then empty"],
        ["Delete", "Erase"],
      ],
      takesNotes: true,
      draw: (scene) => marks.draw(scene),
      focus: () => sheet.grid.focus(),
      summary() {
        const cells = marks.entries.map((row) => Array.from(row, (c) => (c === "." ? "empty" : c)));
        const left = counted(tally(marks.entries, "."), "empty cell");
        return `${rows} rows and ${columns} columns, with ${left}. ${byRow(cells)}`;
      },
    };
  },
};

export default takuzu;
