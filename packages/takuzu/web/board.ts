/** Takuzu: a tap turns a cell from empty to 0 to 1. */

import type { BoardKind, Cell } from "#element/board";
import { counted, html, set } from "#element/dom";
import { cellLabel } from "#boards/grid";
import { named } from "#boards/lesson";
import { byRow, tally } from "#boards/words";
import { type MarkedView, Marks, VALUE_KEYS } from "#boards/marked/marks";
import { Sheet, sameCell, sheetStyles } from "#boards/marked/sheet";
import type { TakuzuBoard } from "./adapter.js";

type TakuzuView = MarkedView<TakuzuBoard>;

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
.takuzu .cell[data-mark="1"]::after { background: var(--disc); color: var(--sp-on-accent); }
.takuzu .cell[data-mark]:is(.signed *)::after { inset: 19% calc(19% + 1px) calc(19% + 1px) 19%; }
.takuzu .signed .cell { font-size: calc(var(--cell) * 0.4); }
.takuzu .sign {
  --stroke: linear-gradient(currentColor 0 0) no-repeat;
  position: absolute; z-index: 2; width: 32%; height: 32%; translate: -50% -50%; border-radius: 50%;
  color: var(--sp-ink); pointer-events: none; forced-color-adjust: none;
  background: var(--stroke) 50% 33% / 60% 13%, var(--stroke) 50% 67% / 60% 13%, var(--ground, var(--sp-surface));
}
.takuzu .sign.differ {
  rotate: 45deg;
  background: var(--stroke) 50% / 70% 13%, var(--stroke) 50% / 13% 70%, var(--ground, var(--sp-surface));
}
.takuzu .sign[data-hint] { --ground: var(--sp-accent); color: var(--sp-on-accent); }
.takuzu .sign.left { left: -0.5px; top: 50%; }
.takuzu .sign.above { left: 50%; top: -0.5px; }`;

/** A sign hangs on the later of its cells, which is drawn over the earlier. */
function signsOf({ signs = [] }: TakuzuBoard, columns: number) {
  const cellAt = (index: number): Cell => [Math.floor(index / columns), index % columns];
  return signs.map(([one, other, sign]) => {
    const isAcross = other - one === 1;
    const names = `sign ${sign === "=" ? "equal" : "differ"} ${isAcross ? "left" : "above"}`;
    const words = (isAcross ? ["on the right", "on the left"] : ["below", "above"]).map(
      (side) => `${sign === "=" ? "equal to" : "different from"} the cell ${side}`,
    );
    const element = html("i", { class: names, "aria-hidden": "true" });
    return { cells: [cellAt(one), cellAt(other)] as const, words, element };
  });
}

const takuzu: BoardKind<TakuzuView> = {
  styles: [...sheetStyles, style],
  create({ board, entries }, host) {
    const [rows, columns] = [entries.length, entries[0]!.length];
    const sheet = new Sheet({
      game: "takuzu",
      label: "Takuzu",
      rows,
      columns,
      activate: (cell) => marks.cycle(cell, ".01"),
      press: (cell) => ({ other: () => marks.cycle(cell, ".10") }),
      key(cell, { key }) {
        const value = VALUE_KEYS[key];
        if (value) marks.write([cell], value);
        return value !== undefined;
      },
    });
    const names = { "0": "0", "1": "1", ".": "empty" };
    const signs = signsOf(board, columns);
    for (const { cells, element } of signs) sheet.grid.at(cells[1]).append(element);
    sheet.grid.root.classList.toggle("signed", signs.length > 0);
    const describe = (cell: Cell): string =>
      signs
        .flatMap(({ cells, words }) => words.filter((_, end) => sameCell(cells[end]!, cell)))
        .join(", ");
    const marks: Marks = new Marks(sheet, host, { names, givens: board.givens, describe });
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
      draw(scene) {
        marks.draw(scene);
        const ends = named(scene.hint, "signs");
        for (const { cells, element } of signs) {
          const isNamed = (end: Cell, at: number): boolean =>
            at % 2 === 0 && sameCell(end, cells[0]) && sameCell(ends[at + 1]!, cells[1]);
          set(element, { "data-hint": ends.some(isNamed) });
        }
      },
      focus: () => sheet.grid.focus(),
      summary() {
        const cells = marks.entries.map((row) => Array.from(row, (c) => (c === "." ? "empty" : c)));
        const left = counted(tally(marks.entries, "."), "empty cell");
        const said = signs.map(({ cells, words }) => `${cellLabel(cells[0])} is ${words[0]!}.`);
        const grid = `${rows} rows and ${columns} columns, with ${left}. ${byRow(cells)}`;
        return [grid, ...said].join("\n");
      },
    };
  },
};

export default takuzu;
