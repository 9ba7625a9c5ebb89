/** The sliding-tile board: a tray of cells, each with a tile that can glide in from another. */

import type { Cell } from "../../element/board.js";
import { html, set } from "../../element/dom.js";
import { bar, controlsStyle } from "../controls.js";
import type { Gesture, Offset } from "../gestures.js";
import { gestures } from "../gestures.js";
import { CellGrid, type GridOptions, gridStyle } from "../grid.js";
import { glide } from "../motion.js";

export type Way = "up" | "down" | "left" | "right";

export const STEPS: Readonly<Record<Way, Cell>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
export const WAYS = Object.keys(STEPS) as readonly Way[];

/** A chevron for each way, as the path of an icon. */
export const CHEVRONS: Readonly<Record<Way, string>> = {
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
};

const SWIPE_PIXELS = 24;
const EDGE_PIXELS = 28;

/** The way of an arrow key. */
export const wayOfKey = ({ key }: KeyboardEvent): Way | undefined =>
  WAYS.find((way) => key.toLowerCase() === `arrow${way}`);

/** The way that a pointer has mostly gone. */
export function wayOfDrag({ x, y }: Offset): Way {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** A swipe, which acts once, as soon as its way is plain. One that stays short is a `tap`. */
export function swipe(act: (way: Way) => void, tap?: () => void): Gesture {
  let done = false;
  return {
    drag(_, offset) {
      if (done || Math.hypot(offset.x, offset.y) < SWIPE_PIXELS) return;
      done = true;
      act(wayOfDrag(offset));
    },
    drop() {
      if (!done) tap?.();
    },
  };
}

export interface TrayOptions extends Omit<GridOptions, "rows" | "columns"> {
  /** A class for the game's style sheet. */
  readonly game: string;
  readonly size: number;
  readonly counters: readonly HTMLElement[];
  readonly press: (cell: Cell) => Gesture | undefined;
}

export class Tray {
  readonly root: HTMLElement;
  /** Holds the grid, and any buttons round it. */
  readonly rack: HTMLElement;
  readonly grid: CellGrid;

  constructor(options: TrayOptions) {
    const { game, size, counters, press } = options;
    const grid = (this.grid = new CellGrid({ ...options, rows: size, columns: size }));
    for (const cell of grid.cells) grid.at(cell).append(html("span", { class: "tile" }));
    const tray = html("div", { class: "tray" }, grid.root);
    this.rack = html("div", { class: "rack", "data-numbered": true }, tray);
    this.root = html("div", { class: `board-stack tiles ${game}` }, bar(...counters), this.rack);
    // Safari goes back or forth at a swipe from the screen's edge, whatever `touch-action` says.
    const claimEdge = (event: TouchEvent): void => {
      const { clientX } = event.touches[0]!;
      if (Math.min(clientX, innerWidth - clientX) < EDGE_PIXELS) event.preventDefault();
    };
    tray.addEventListener("touchstart", claimEdge, { passive: false });
    gestures(grid.root, (event) => {
      const cell = grid.cellOf(event.target);
      return cell && press(cell);
    });
  }

  /** The side of a cell, in pixels. */
  get side(): number {
    return this.grid.at([0, 0]).getBoundingClientRect().width;
  }

  tile(cell: Cell): HTMLElement {
    return this.grid.at(cell).firstElementChild as HTMLElement;
  }

  /** Puts a tile in a cell, at rest. With no text, the cell is empty. */
  show(cell: Cell, text: string): HTMLElement {
    const tile = set(this.tile(cell), { "data-text": text, hidden: !text });
    for (const animation of tile.getAnimations()) animation.finish();
    tile.textContent = text;
    return tile;
  }

  /** Lets a cell's tile arrive from a place, which need not be a whole cell away. */
  arrive(cell: Cell, from: Cell): void {
    const { side } = this;
    glide(this.tile(cell), { x: (from[1] - cell[1]) * side, y: (from[0] - cell[0]) * side });
  }
}

const trayStyle = `
.tiles .rack { width: min(100%, var(--sp-board-size), 28rem); }
.tray { padding: 0.35rem; border-radius: calc(var(--sp-radius) * 1.5); background: var(--sp-raised); }
.tiles .tray { touch-action: pinch-zoom; -webkit-touch-callout: none; }
.tiles .cell { --fill: transparent; border-radius: 14%; }
.tiles .cell[data-hint] { background: none; }
.tiles .cell[data-hint]:not(:focus-visible) { outline: none; }
.tile {
  position: absolute; inset: 4.5%; display: grid; place-content: center; border-radius: 12%;
  border: 1px solid transparent; background: var(--face, var(--sp-surface));
  box-shadow: inset 0 -3px #00000021, 0 1px 2px #0000002e;
  font-size: calc(var(--cell) * var(--type, 0.44)); font-weight: 700;
}
[data-hint=house] > .tile { --face: var(--sp-hint-soft); }
[data-hint]:not([data-hint=house]) > .tile { outline: 3px dashed var(--sp-hint); outline-offset: -3px; }
.tiles .button[data-hint] {
  border-color: var(--sp-hint); background: var(--sp-hint-soft); color: var(--sp-hint);
  outline: 2px dashed var(--sp-hint);
}`;

export const trayStyles = [gridStyle, controlsStyle, trayStyle];
