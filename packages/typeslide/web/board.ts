/** Typeslide: drag a row or a column, which wraps round, or use the arrows at its ends. */

import type { BoardKind, Cell, Scene, View } from "#element/board";
import { button, counted, html, icon, set } from "#element/dom";
import { Counter, parCounter } from "#boards/controls";
import type { Gesture, Offset } from "#boards/gestures";
import { byRow } from "#boards/words";
import {
  CHEVRONS,
  STEPS,
  Tray,
  trayStyles,
  type Way,
  wayOfDrag,
  wayOfKey,
  WAYS,
} from "#boards/tiles/tray";

interface TypeslideView extends View {
  readonly rows: readonly string[];
  readonly is_word: readonly boolean[];
  readonly played: number;
}

const SIGNS: Readonly<Record<Way, string>> = { up: "^", down: "v", left: "<", right: ">" };

/** A drag counts as a step once it has gone this share of a cell. */
const STEP_SHARE = 0.3;

/** A tile's `::before` and `::after` are its twins, a board's length away, to show the wrap. */
const style = `
.typeslide .rack {
  display: grid; grid-template: ". up ." 2rem "left tray right" auto ". down ." 2rem / 2rem 1fr 2rem;
  width: min(100%, var(--sp-board-size), 31rem);
}
.typeslide .tray { grid-area: tray; }
.typeslide .grid { overflow: hidden; overflow: clip; }
.typeslide .cell[tabindex] { cursor: grab; }
.typeslide .tile { --type: 0.52; }
.typeslide .tile[data-word] { --face: var(--sp-good); color: var(--sp-on-accent); }
.typeslide .tile[data-axis]::before, .typeslide .tile[data-axis]::after {
  --away: calc(100cqw * var(--sign, 1));
  content: attr(data-text); position: absolute; inset: -1px; display: grid; place-content: center;
  border-radius: inherit; background: inherit; box-shadow: inherit; translate: var(--away) 0;
}
.typeslide .tile[data-axis]::before { --sign: -1; }
.typeslide .tile[data-axis=c]::before, .typeslide .tile[data-axis=c]::after { translate: 0 var(--away); }
.typeslide [aria-selected] > .tile { outline: 4px double var(--sp-accent); outline-offset: -7px; }
.ends { display: flex; padding: 0 0.35rem; }
.ends.left, .ends.right { flex-direction: column; padding: 0.35rem 0; }
${WAYS.map((way) => `.ends.${way} { grid-area: ${way}; }`).join("")}
.ends .button {
  flex: 1; min-height: 0; margin: 2px; padding: 0; border-color: transparent; background: none;
  color: var(--sp-muted);
}`;

const isAcross = (way: Way): boolean => STEPS[way][0] === 0;
const lineOf = (cell: Cell, way: Way): number => cell[isAcross(way) ? 0 : 1];
const spell = (line: number, way: Way): string =>
  `${isAcross(way) ? "r" : "c"}${line + 1}${SIGNS[way]}`;
const describe = (line: number, way: Way): string =>
  `${isAcross(way) ? "row" : "column"} ${line + 1} ${way}`;

const typeslide: BoardKind<TypeslideView> = {
  styles: [...trayStyles, style],
  afterWin: "offer solution",
  create(first, host) {
    let [view, finished] = [first, false];
    /** Whether Enter has taken hold of a letter, which the arrows then carry. */
    let holding = false;
    /** How many cells a drag had already taken its line, when it was let go. */
    let dragged = 0;
    const size = view.rows.length;
    const [moves, words] = [new Counter("Moves"), new Counter("Words")];
    const cellsIn = (line: number, way: Way): Cell[] =>
      view.rows.map((_, index) => (isAcross(way) ? [line, index] : [index, line]));

    function slide(line: number, way: Way, steps = 1): boolean {
      if (!host.play(...Array<string>(steps).fill(spell(line, way)))) return false;
      const rows = view.rows.map((row, index) => (view.is_word[index] ? `${row}, a word` : row));
      host.announce(
        `Slid ${describe(line, way)}. ${isAcross(way) ? rows[line]! : rows.join("; ")}`,
      );
      return true;
    }

    /** Lets a line come to rest from some cells further along a way. */
    function settle(line: number, way: Way, lead: number): void {
      const [down, right] = STEPS[way];
      for (const cell of cellsIn(line, way)) {
        set(tray.tile(cell), { "data-axis": isAcross(way) ? "r" : "c" }).style.translate = "";
        tray.arrive(cell, [cell[0] + down * lead, cell[1] + right * lead]);
      }
    }

    function press(cell: Cell): Gesture | undefined {
      if (finished) return undefined;
      let across: boolean | undefined;
      /** The first way of a drag fixes its line, and it may then go back and forth. */
      const read = (offset: Offset): { way: Way; line: number; cells: number } => {
        across ??= isAcross(wayOfDrag(offset));
        const pixels = across ? offset.x : offset.y;
        const way = across ? (pixels > 0 ? "right" : "left") : pixels > 0 ? "down" : "up";
        const cells = Math.min(Math.abs(pixels) / tray.side, size - 1);
        return { way, line: lineOf(cell, way), cells };
      };
      return {
        drag(_, offset) {
          const { way, line, cells } = read(offset);
          const [y, x] = STEPS[way].map((step) => step * cells * tray.side);
          for (const tile of cellsIn(line, way).map((one) => tray.tile(one))) {
            set(tile, { "data-axis": across ? "r" : "c" }).style.translate = `${x!}px ${y!}px`;
          }
        },
        drop(_, offset) {
          const { way, line, cells } = read(offset);
          const steps = cells < STEP_SHARE ? 0 : Math.max(1, Math.round(cells));
          dragged = cells;
          if (!steps || !slide(line, way, steps)) settle(line, way, cells);
          dragged = 0;
        },
        cancel: () => settle(cell[across ? 0 : 1], across ? "right" : "down", 0),
      };
    }

    function hold(wanted: boolean): void {
      holding = wanted;
      for (const cell of grid.cells) set(grid.at(cell), { "aria-selected": false });
      set(grid.at(grid.cursor), { "aria-selected": holding && "true" });
    }

    const tray: Tray = new Tray({
      game: "typeslide",
      label: "Typeslide",
      size,
      counters: [moves.root, parCounter(host), words.root],
      press,
      moved: () => hold(holding),
      activate: (_, event) => hold(event instanceof KeyboardEvent && !holding && !finished),
      key(cell, event) {
        if (event.key === "Escape" && holding) {
          hold(false);
          return true;
        }
        const way = holding || event.shiftKey ? wayOfKey(event) : undefined;
        if (way && slide(lineOf(cell, way), way)) {
          const [down, right] = STEPS[way];
          grid.focus([(cell[0] + down + size) % size, (cell[1] + right + size) % size]);
        }
        return way !== undefined;
      },
    });
    const { grid } = tray;

    const arrows = new Map<string, { line: number; way: Way; element: HTMLElement }>();
    for (const way of WAYS) {
      const ends = view.rows.map((_, line) => {
        // The grid has keys for the same, so these are kept out of the tab order.
        const attributes = { tabindex: -1, "aria-label": `Slide ${describe(line, way)}` };
        const element = button([icon(CHEVRONS[way])], () => slide(line, way), attributes);
        arrows.set(spell(line, way), { line, way, element });
        return element;
      });
      tray.rack.append(html("div", { class: `ends ${way}` }, ...ends));
    }

    function draw(scene: Scene<TypeslideView>): void {
      ({ view, finished } = scene);
      if (finished) hold(false);
      grid.highlight(scene);
      for (const cell of grid.cells) {
        const [row, word] = [view.rows[cell[0]]!, view.is_word[cell[0]]!];
        set(tray.show(cell, row[cell[1]]!), { "data-word": word, "data-axis": false });
        grid.label(cell, row[cell[1]], word && `in the word ${row}`);
      }
      for (const [move, { element }] of arrows) {
        set(element, { "data-hint": move === scene.hint?.moves[0] });
      }
      const last = arrows.get(scene.played.at(-1) ?? "");
      if (last) settle(last.line, last.way, dragged - scene.played.length);
      moves.show(view.played);
      words.show(`${view.is_word.filter(Boolean).length} of ${size}`);
    }

    return {
      root: tray.root,
      controls:
        "Drag a row or a column, or tap an arrow at its end. Each step is a move, and par is " +
        "the fewest moves to common words.",
      keys: [
        ["Shift + arrow", "Slide this row or column"],
        ["Enter", "Take hold of a letter, so that the arrows slide it, or let go"],
      ],
      draw,
      focus: () => grid.focus(),
      summary: () =>
        `${counted(view.played, "move")} played. ` +
        byRow(view.rows.map((row, n) => (view.is_word[n] ? [row, "a word"] : Array.from(row)))),
    };
  },
};

export default typeslide;
