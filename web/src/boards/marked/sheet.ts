/** The marked grid: cells in a viewport, with counters above and tools below. */

import type { Cell, Scene } from "../../element/board.js";
import { html, set, vary } from "../../element/dom.js";
import { bar, controlsStyle } from "../controls.js";
import { type Gesture, gestures } from "../gestures.js";
import { CellGrid, type GridOptions, gridStyle } from "../grid.js";
import { type Sides, Viewport, viewportStyles } from "../viewport.js";

export interface SheetOptions extends GridOptions {
  /** The game's name, as a class for its style sheet. */
  readonly game: string;
  readonly counters?: readonly HTMLElement[];
  readonly tools?: readonly HTMLElement[];
  /** Puts clues or an overlay round the grid. */
  readonly frame?: (grid: HTMLElement) => HTMLElement;
  /** How many cells' width the frame adds. */
  readonly margin?: number;
  /** Whether a finger's drag is for `press`, and not for scrolling. */
  readonly paints?: boolean;
  readonly press?: (cell: Cell, event: PointerEvent) => Gesture | undefined;
}

const SIDES: Sides = { smallest: 16, easy: 26, zoomed: 30 };

export const sameCell = (one: Cell, other: Cell): boolean =>
  one[0] === other[0] && one[1] === other[1];

/** The cells from one to another, with both, as straight as the grid allows. */
export function between(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length: steps + 1 }, (_, step) => [
    from[0] + Math.round((down * step) / (steps || 1)),
    from[1] + Math.round((right * step) / (steps || 1)),
  ]);
}

export class Sheet {
  readonly root: HTMLElement;
  readonly grid: CellGrid;
  readonly viewport: Viewport;
  readonly #options: SheetOptions;

  constructor(options: SheetOptions) {
    const { game, columns, frame, margin = 0, paints = false, counters = [], tools = [] } = options;
    this.#options = options;
    const grid = (this.grid = new CellGrid(options));
    const content = frame?.(grid.root) ?? grid.root;
    this.viewport = new Viewport(content, { across: columns + margin, sides: SIDES, paints });
    // Alone, the viewport's buttons are not worth a bar of their own.
    const controls = [this.viewport.pan, this.viewport.zoom];
    this.root = html(
      "div",
      { class: `board-stack marked ${game}` },
      bar(...counters, ...(tools.length ? [] : controls)),
      this.viewport.root,
      bar(...tools, ...(tools.length ? controls : [])),
    );
    if (counters.length && tools.length) vary(this.root, { "--taken": "2.4rem" });
    gestures(grid.root, (event) => {
      if (this.viewport.panning) return this.#pan(event);
      const cell = grid.cellOf(event.target);
      return cell && options.press?.(cell, event);
    });
  }

  /** Marks a scene's hint and faults, and zooms out if it must be seen whole. */
  highlight(scene: Scene): void {
    this.grid.highlight(scene);
    set(this.root, { "data-solved": scene.view.solved, "data-hinting": scene.hint !== null });
    this.viewport.follow(scene);
  }

  /** The cell under a pointer, or if it has left the cells in sight, the nearest of those. */
  nearest({ clientX, clientY }: MouseEvent): Cell {
    const { rows, columns } = this.#options;
    const box = this.grid.root.getBoundingClientRect();
    const { x, y } = this.viewport.confine({ x: clientX, y: clientY }, box.width / columns);
    const index = (share: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const across = this.grid.root.dir === "rtl" ? box.right - x : x - box.left;
    return [index((y - box.top) / box.height, rows), index(across / box.width, columns)];
  }

  #pan(press: PointerEvent): Gesture | undefined {
    if (press.pointerType === "touch") return undefined;
    let last = { x: 0, y: 0 };
    return {
      drag: (_, offset) => {
        this.viewport.scrollBy(last.x - offset.x, last.y - offset.y);
        last = offset;
      },
    };
  }
}

/** A cell's `data-mark` is drawn by its `::after`, which a game gives a shape. */
const sheetStyle = `
.marked {
  --cross: polygon(8% 22%, 22% 8%, 50% 36%, 78% 8%, 92% 22%, 64% 50%, 92% 78%, 78% 92%, 50% 64%,
    22% 92%, 8% 78%, 36% 50%);
}
.marked .grid { width: calc(var(--side) * var(--columns)); -webkit-touch-callout: none; }
@media (max-width: 30rem) { .marked .counter ~ .button > span { display: none; } }
.marked .cell { box-shadow: inset -1px -1px var(--sp-line); }
.marked .cell[data-fault]::before { z-index: 1; }
.marked .cell[data-mark]::after { position: absolute; forced-color-adjust: none; }
.marked .cell[data-faint]::after { opacity: 0.45; scale: 0.72; }
.marked .cell:is([data-role], [data-pattern]) { color: var(--role, var(--sp-accent)); }
.marked .cell[data-faint]:is([data-role], [data-pattern])::after { opacity: 0.8; }
@media (forced-colors: active) { .marked .cell { border: 1px solid GrayText; } }`;

export const sheetStyles = [gridStyle, controlsStyle, ...viewportStyles, sheetStyle];
