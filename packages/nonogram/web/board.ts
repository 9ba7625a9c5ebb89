/** Nonogram: taps and straight drags fill cells or cross them out. */

import type { BoardKind, Cell } from "#element/board";
import { counted } from "#element/dom";
import { Tools } from "#boards/controls";
import { isSecondary } from "#boards/gestures";
import { ARROWS } from "#boards/grid";
import { tally } from "#boards/words";
import type { NonogramGame } from "./adapter.js";
import { blocks, type Clue, Clues, cluesStyle, spoken } from "./clues.js";
import { type MarkedView, Marks, type Value, VALUE_KEYS } from "#boards/marked/marks";
import { between, Sheet, sheetStyles } from "#boards/marked/sheet";

type NonogramView = MarkedView<{
  readonly rows: readonly Clue[];
  readonly columns: readonly Clue[];
  readonly givens?: readonly string[];
}>;

const KEYS: Readonly<Record<string, Value>> = { ...VALUE_KEYS, x: "0", X: "0", f: "1", F: "1" };
const ICONS = { Fill: "M5 5h14v14H5zM5 12l7-7M5 19 19 5M12 19l7-7", Cross: "M6 6l12 12M18 6 6 18" };

const style = `
.nonogram .cell {
  --right: var(--sp-line); --below: var(--sp-line);
  box-shadow: inset -1px 0 var(--right), inset 0 -1px var(--below);
}
.nonogram .cell:nth-child(5n):not(:last-child) { --right: var(--sp-line-strong); }
.nonogram [role=row]:nth-child(5n):not(:last-child) .cell { --below: var(--sp-line-strong); }
.nonogram .cell[data-mark]::after { content: ""; }
.nonogram .cell[data-mark="0"]::after {
  inset: 26%; background: var(--sp-muted); clip-path: var(--cross);
}
.nonogram .cell[data-mark="1"]::after {
  inset: 1px 2px 2px 1px; border-radius: 12%; background: currentColor;
}
.nonogram .cell[data-mark="1"]:focus-visible::after { inset: 5px; }
.nonogram .cell[data-mark="1"][data-hint]::after { inset: 18%; }
.nonogram .cell[data-mark="1"][data-pattern][data-faint]::after {
  border: 1.5px solid; background: none; scale: 1;
}
.nonogram .cell[data-role][data-mark="0"]::after { background: currentColor; scale: 1; }
.nonogram .cell[data-given][data-mark]::after { background: var(--sp-accent); }
.nonogram .cell[data-given][data-mark="1"]::after { border-radius: 35%; }
.nonogram[data-solved] .grid .cell { box-shadow: none; }
.nonogram[data-solved] .cell:is([data-mark="0"], [data-faint])::after { content: none; }
.nonogram[data-solved] .grid .cell[data-mark="1"]::after {
  inset: 0; border-radius: 0; background: var(--sp-accent);
}`;

const transposed = (rows: readonly string[]): string[] =>
  Array.from(rows[0]!, (_, column) => rows.map((row) => row[column]).join(""));

/** The cells from `start` along its row or its column, whichever the pointer has gone further in. */
function straight(start: Cell, [row, column]: Cell): Cell[] {
  const across = Math.abs(column - start[1]) >= Math.abs(row - start[0]);
  return between(start, across ? [start[0], column] : [row, start[1]]);
}

const nonogram: BoardKind<NonogramView> = {
  styles: [...sheetStyles, cluesStyle, style],
  remark(game, { puzzle }) {
    const name = (game as unknown as NonogramGame).pictureName(puzzle);
    return name && `The picture: ${name}.`;
  },
  create({ board: { rows, columns, givens } }, host) {
    const clues = new Clues(rows, columns);
    const tools = new Tools("What a tap does", ICONS);
    const brush = (other = false): Value => ((tools.chosen === "Fill") === other ? "0" : "1");
    const sheet: Sheet = new Sheet({
      game: "nonogram",
      label: "Nonogram",
      rows: rows.length,
      columns: columns.length,
      tools: [tools.root],
      frame: (grid) => clues.frame(grid),
      margin: clues.margin,
      paints: true,
      moved: (cell) => clues.point(cell),
      activate: (cell) => marks.toggle(cell, brush()),
      press(start, event) {
        const [from, value] = [marks.at(start), brush(isSecondary(event))];
        const path = (reached: Cell): Cell[] => {
          const cells = straight(start, reached);
          clues.measure(cells.length);
          return cells;
        };
        // A stroke that starts on a mark of the other kind passes over it.
        const [before, after]: [Value, Value] = from === value ? [value, "."] : [".", value];
        const stroke = marks.stroke(before, after, path, () => marks.toggle(start, value));
        return {
          ...stroke,
          drop(...ending) {
            clues.measure(null);
            stroke.drop?.(...ending);
          },
          cancel() {
            clues.measure(null);
            stroke.cancel?.();
          },
          // A finger often rests before it drags, so a long press must not mark.
          ...(isSecondary(event) && { other: () => marks.toggle(start, value) }),
        };
      },
      key(cell, { key, shiftKey }) {
        const [value, step] = [KEYS[key], ARROWS[key]];
        if (value) marks.toggle(cell, value);
        if (step && shiftKey) {
          const [row, column] = [cell[0] + step[0], cell[1] + step[1]];
          if (rows[row] && columns[column]) marks.write([[row, column]], marks.at(cell));
        }
        return value !== undefined;
      },
    });
    const marks: Marks = new Marks(sheet, host, {
      names: { "0": "crossed out", "1": "filled", ".": "empty" },
      givens,
      describe: ([row, column]) =>
        `row clue ${spoken(rows[row]!)}, column clue ${spoken(columns[column]!)}`,
    });
    sheet.grid.root.addEventListener("pointerover", (event) => {
      clues.point(sheet.grid.cellOf(event.target) ?? sheet.grid.cursor);
    });
    const lines = (name: string, own: readonly Clue[], entries: readonly string[]): string[] =>
      entries.map((line, index) => {
        const filled = blocks(line).join(" ") || "nothing";
        return `${name} ${index + 1}: clue ${spoken(own[index]!)}, filled ${filled}.`;
      });
    return {
      root: sheet.root,
      controls:
        "Tap or drag to fill. Cross out what stays empty with the Cross tool or the right " +
        "button. When zoomed in, drag the clues or use Pan to scroll.",
      keys: [
        ["Enter", "Use the chosen tool"],
        ["F", "Fill a cell, or clear it"],
        ["X", "Cross a cell out, or clear it"],
        ["Shift + arrow", "Carry a cell's mark to the next"],
        ["Delete", "Erase"],
      ],
      takesNotes: true,
      verbs: { 0: "Cross out", 1: "Fill" },
      draw(scene) {
        marks.draw(scene);
        clues.draw(marks.entries, transposed(marks.entries));
        clues.hint(scene.hint);
      },
      focus: () => sheet.grid.focus(),
      summary() {
        const total = rows.flat().reduce((sum, length) => sum + length, 0);
        return [
          `${counted(rows.length, "row")} and ${counted(columns.length, "column")},`,
          `with ${tally(marks.entries, "1")} of ${counted(total, "cell")} filled.`,
          ...lines("Row", rows, marks.entries),
          ...lines("Column", columns, transposed(marks.entries)),
        ].join(" ");
      },
    };
  },
};

export default nonogram;
