/** Minesweeper: a tap opens or chords, and a right click, a long press or a mode flags. */

import type { State } from "#core/types";
import type { BoardKind, Cell, Scene, View } from "#element/board";
import { counted, set } from "#element/dom";
import { Counter, Tools } from "#boards/controls";
import { cellLabel, cellName } from "#boards/grid";
import { writtenIn } from "#boards/lesson";
import { shake } from "#boards/motion";
import { byRow, tally } from "#boards/words";
import { sameCell, Sheet, sheetStyles } from "#boards/marked/sheet";
import type { Position } from "./state.js";

interface MinesweeperView extends View {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly rows: readonly string[];
  /** Where a daily's board is the same for everyone, until a cell is opened. */
  readonly start: Cell | null;
}

const NAMES: Readonly<Record<string, string>> = {
  "?": "covered",
  F: "flagged",
  X: "exploded mine",
  "*": "mine",
  "!": "wrong flag",
  "0": "clear",
};
const MIDDLE_BUTTON = 1;
const ICONS = { Open: "M6 4l13 7-6 2-2 6z", Flag: "M6 21V4l12 4.5L6 13" };

const style = `
.minesweeper .cell { font-weight: 800; }
.minesweeper .cell:is([data-mark="?"], [data-mark=F], [data-mark="*"], [data-mark="!"]) {
  --fill: var(--sp-raised);
  box-shadow: inset -1px -1px var(--sp-surface), inset -2px -3px #00000026;
}
@media (hover: hover) { .minesweeper .cell[data-mark="?"]:hover { --fill: var(--sp-accent-soft); } }
${[1, 2, 3, 4, 5, 6, 7, 8]
  .map((count) => `.minesweeper [data-mark="${count}"] { color: var(--sp-hue-${count}); }`)
  .join("")}
.minesweeper :is([data-mark=F], [data-mark="!"], [data-faint])::after {
  content: ""; inset: 18% 20% 22%;
  background: linear-gradient(var(--sp-bad) 60%, var(--sp-ink) 0);
  clip-path: polygon(22% 0, 96% 30%, 36% 60%, 36% 86%, 62% 86%, 62% 100%, 0 100%, 0 86%, 22% 86%);
}
.minesweeper .cell[data-mark="!"]::after { background: var(--sp-bad); clip-path: var(--cross); }
.minesweeper :is([data-mark="*"], [data-mark=X])::after {
  content: ""; inset: 14%; background: currentColor;
  clip-path: polygon(50% 0, 62% 20%, 85% 15%, 80% 38%, 100% 50%, 80% 62%, 85% 85%, 62% 80%,
    50% 100%, 38% 80%, 15% 85%, 20% 62%, 0 50%, 20% 38%, 15% 15%, 38% 20%);
}
.minesweeper .cell[data-safe]::after { content: ""; inset: 34%; border: 2px solid; border-radius: 50%; }
.minesweeper .cell[data-mark=X] { --fill: var(--sp-bad); color: var(--sp-on-accent); }
.minesweeper .cell[data-start]::after {
  content: ""; inset: 22%; border: 3px solid var(--sp-good); border-radius: 50%;
  background: var(--sp-good-soft);
}
@media (forced-colors: active) {
  .minesweeper .cell[data-mark="?"] { border-color: Canvas; background: GrayText; }
}`;

const nameOf = (seen: string): string => NAMES[seen] ?? `${counted(Number(seen), "mine")} nearby`;
const covered = ({ rows }: MinesweeperView): number => tally(rows, "?") + tally(rows, "F");
const flags = ({ rows }: MinesweeperView): number => tally(rows, "F") + tally(rows, "!");

const minesweeper: BoardKind<MinesweeperView> = {
  styles: [...sheetStyles, style],
  solved: (state) => (state as State & Pick<Position, "cleared">).cleared(),
  create(first, host) {
    let view = first;
    const seen = ([row, column]: Cell): string => view.rows[row]![column]!;
    const left = new Counter("Mines left");
    const tools = new Tools("What a tap does", ICONS);

    /** A tap on a number that cannot chord is no mistake: it shows which cells the number is about. */
    function survey(cell: Cell): void {
      const around = grid.cells.filter((other) =>
        other.every((at, axis) => Math.abs(at - cell[axis]!) <= 1),
      );
      const having = (mark: string): Cell[] => around.filter((other) => seen(other) === mark);
      for (const other of having("?")) shake(grid.at(other));
      const beside = `${counted(having("F").length, "flag")} and ${having("?").length} covered`;
      host.announce(`${cellLabel(cell)}: ${nameOf(seen(cell))}, with ${beside}.`);
    }

    function act(cell: Cell, flagging: boolean): void {
      const [before, was] = [covered(view), seen(cell)];
      const verb = /\d/.test(was) ? "chord" : flagging ? "flag" : "open";
      const move = `${verb} ${cellName(cell)}`;
      if (verb === "chord" && !host.legalMoves().includes(move)) {
        survey(cell);
        return;
      }
      if (!host.play(move) || view.lost) return;
      const opened = before - covered(view);
      const more = opened > 1 || verb === "chord" ? `. ${counted(opened, "cell")} opened` : "";
      host.announce(`${cellLabel(cell)}: ${nameOf(seen(cell))}${more}`);
    }

    const sheet = new Sheet({
      game: "minesweeper",
      label: "Minesweeper",
      rows: view.height,
      columns: view.width,
      counters: [left.root],
      tools: [tools.root],
      activate: (cell) => act(cell, tools.chosen === "Flag"),
      // A long press does what a tap does not, but the right button never opens a covered cell.
      press: (cell, { pointerType }) => ({
        other: () => act(cell, pointerType === "mouse" || tools.chosen === "Open"),
      }),
      key(cell, { key }) {
        const flagging = key.toLowerCase() === "f";
        if (flagging && !/\d/.test(seen(cell))) act(cell, true);
        return flagging;
      },
    });
    const { grid } = sheet;
    // Not `auxclick`, which Safari lacks. The press alone would start the browser's own scrolling.
    grid.root.addEventListener("mousedown", (event) => {
      if (event.button === MIDDLE_BUTTON) event.preventDefault();
    });
    grid.root.addEventListener("mouseup", ({ button, target }) => {
      const cell = button === MIDDLE_BUTTON ? grid.cellOf(target) : undefined;
      if (!cell) return;
      grid.focus(cell);
      if (/\d/.test(seen(cell))) act(cell, false);
    });
    if (view.start) {
      grid.moveTo(view.start);
      sheet.viewport.reveal(grid.at(view.start));
    }

    function draw(scene: Scene<MinesweeperView>): void {
      view = scene.view;
      sheet.highlight(scene);
      for (const cell of grid.cells) {
        const mark = view.solved && seen(cell) === "?" ? "F" : seen(cell);
        const start = view.start !== null && sameCell(cell, view.start);
        const [value, role] = (mark === "?" && writtenIn(grid.roles(cell))) || [];
        const element = set(grid.at(cell), {
          "data-start": start,
          "data-faint": value === "1",
          "data-safe": value === "0",
        });
        const taught = value === "1" ? "a mine" : "safe";
        if (element.dataset.mark !== mark) element.textContent = /[1-8]/.test(mark) ? mark : "";
        set(element, { "data-mark": mark });
        grid.label(
          cell,
          nameOf(mark),
          start && "start here",
          value && (role === "placed" ? `${taught} by the hint` : `supposed ${taught}`),
        );
      }
      left.show(view.solved ? 0 : view.mines - flags(view));
    }

    /** A row with its runs of like cells counted: `clear 3 times, 1, 2, covered`. */
    const runs = (row: string): string[] =>
      Array.from(row.matchAll(/[1-8]|(.)\1*/g), ([run, kind]) =>
        kind ? `${nameOf(kind)}${run[1] ? ` ${run.length} times` : ""}` : run,
      );

    return {
      root: sheet.root,
      controls:
        "Flag a mine with a right click, a long press or the Flag tool. Tap or middle-click a " +
        "number that has all its flags to open its other neighbours. If a cell has a ring, start there.",
      keys: [
        ["Enter", "Use the chosen tool, or open round a number"],
        ["F", "Put or remove a flag"],
      ],
      verbs: { open: "Open", flag: "Flag", chord: "Open the cells round" },
      draw,
      focus: () => grid.focus(),
      summary: () =>
        `${view.height} rows and ${view.width} columns, with ${counted(view.mines, "mine")}, ` +
        `${counted(flags(view), "flag")} and ${counted(covered(view), "cell")} not open. ` +
        (view.start ? `${cellLabel(view.start)} is the start. ` : "") +
        byRow(view.rows.map(runs)),
    };
  },
};

export default minesweeper;
