/** Sizes a board to the room that it has, and lets one that is too large scroll. */

import type { Scene } from "../element/board.js";
import { button, html, icon, set, vary } from "../element/dom.js";
import type { Offset } from "./gestures.js";
import { Scroller, scrollerStyle } from "./scroller.js";

/** Sides of a cell, in pixels. */
export interface Sides {
  /** Below this, a board starts zoomed in. */
  readonly smallest: number;
  /** A board grows past `--sp-board-size` to reach this. Below it, zooming is offered. */
  readonly easy: number;
  readonly zoomed: number;
}

export interface ViewportOptions {
  /** The content's width, in cells. */
  readonly across: number;
  /** Its height, if the window's height should limit it too. */
  readonly down?: number;
  readonly sides: Sides;
  /** Whether a drag marks cells, so that panning needs a switch. */
  readonly paints?: boolean;
  /** Is told the side of a cell whenever it is set. */
  readonly sized?: (side: number) => void;
}

const LARGEST_SIDE = 84;
const FRAME_PIXELS = 4;
/** What a hint marks of the part that scrolls. */
const HINTED = "[data-hint]:not(.clue)";

const ZOOM = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5";
const PAN = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

export class Viewport {
  /** Within it, `--side` is the side of a cell. */
  readonly root: HTMLElement;
  /** Both buttons are hidden until they are of use. */
  readonly zoom = button([icon(ZOOM)], () => this.#toggleZoom(), {
    hidden: true,
    "aria-label": "Zoom",
    title: "Zoom",
  });
  readonly pan = button(
    [icon(PAN), html("span", {}, "Pan")],
    () => this.#setPanning(!this.#panning),
    {
      hidden: true,
      "aria-label": "Pan",
    },
  );
  readonly #scroller: HTMLElement;
  readonly #room = html("div", { class: "gauge" });
  readonly #wanted = html("div", { class: "gauge wanted" });
  readonly #height = html("div", { class: "gauge height" });
  readonly #options: ViewportOptions;
  /** Undefined until the board is first fitted, which then chooses. */
  #zoomed: boolean | undefined;
  #panning = false;
  #solved = false;
  #hinted: Element[] = [];
  #subject: HTMLElement | undefined;

  constructor(content: HTMLElement, options: ViewportOptions) {
    const { root, box } = new Scroller(content);
    const gauges = [this.#room, this.#wanted, this.#height];
    this.#options = options;
    this.#scroller = set(box, { "data-numbered": true });
    this.root = html("div", { class: "viewport", "data-paints": options.paints }, ...gauges, root);
    // No gauge depends on the board's size, so a new size of cell does not wake the observer again.
    const observer = new ResizeObserver(() => this.#fit());
    for (const gauge of gauges) observer.observe(gauge);
  }

  /** Whether a drag should scroll the board and leave it unmarked. */
  get panning(): boolean {
    return this.#panning;
  }

  /** Call it once a scene is drawn. It zooms out for a solved board, and for a hint that needs it. */
  follow({ view, hint }: Scene): void {
    if (view.solved !== this.#solved) {
      this.#solved = view.solved;
      this.#zoomed = view.solved ? false : undefined;
      this.#fit();
    }
    const [before, hinted] = [this.#hinted, [...this.root.querySelectorAll(HINTED)]];
    const same = hinted.length === before.length && hinted.every((one, at) => one === before[at]);
    if (hint && !same) this.#contain(hinted);
    this.#hinted = hinted;
  }

  /** Scrolls a cell to the middle of the board, and leaves the page where it is. */
  reveal(cell: HTMLElement): void {
    if (!this.#room.clientWidth || this.#zoomed === undefined) this.#subject = cell;
    const [inner, outer] = [cell.getBoundingClientRect(), this.#inSight()];
    this.#scroller.scrollBy(
      (inner.left + inner.right - outer.left - outer.right) / 2,
      (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
    );
  }

  /** A point that is on the cells in sight, or else half a cell within their nearest edge. */
  confine({ x, y }: Offset, side: number): Offset {
    const { left, right, top, bottom } = this.#inSight();
    const within = (at: number, low: number, high: number): number =>
      at < low ? low + side / 2 : at >= high ? high - side / 2 : at;
    return { x: within(x, left, right), y: within(y, top, bottom) };
  }

  /** Scrolls with a mouse's drag. A finger needs no help. */
  scrollBy(x: number, y: number): void {
    this.#scroller.scrollBy(x, y);
  }

  /** The part of the window that shows cells: no scroll bar, and no clues that they pass beneath. */
  #inSight(): DOMRect {
    const { clientLeft, clientTop, clientWidth, clientHeight } = this.#scroller;
    const { x, y } = this.#scroller.getBoundingClientRect();
    const corner = this.root.querySelector(".corner")?.getBoundingClientRect();
    const [wide, tall] = [corner?.width ?? 0, corner?.height ?? 0];
    const [left, top] = [x + clientLeft + wide, y + clientTop + tall];
    return new DOMRect(left, top, clientWidth - wide, clientHeight - tall);
  }

  /** Fits the board to the room as it is now, and zooms out unless some parts can all be seen. */
  #contain(parts: readonly Element[]): void {
    const boxes = parts.map((part) => part.getBoundingClientRect());
    // One cell for the last of them, and one to spare on each side.
    const spread = (axis: "x" | "y"): number =>
      Math.max(...boxes.map((box) => box[axis])) -
      Math.min(...boxes.map((box) => box[axis])) +
      3 * this.#options.sides.zoomed;
    const { width, height } = this.#inSight();
    if (this.#zoomed && (spread("x") > width || spread("y") > height)) this.#zoomed = false;
    this.#fit();
  }

  #toggleZoom(): void {
    this.#zoomed = !this.#zoomed;
    this.#fit();
    const cursor = this.root.querySelector<HTMLElement>("[data-cursor]");
    if (cursor) this.reveal(cursor);
  }

  #setPanning(panning: boolean): void {
    this.#panning = panning;
    set(this.pan, { "aria-pressed": String(panning) });
    set(this.root, { "data-panning": panning });
  }

  #fit(): void {
    if (!this.#room.clientWidth) return;
    const { across, down, sides, paints, sized } = this.#options;
    const sideIn = (pixels: number, cells = across): number => (pixels - FRAME_PIXELS) / cells;
    const fitting = Math.floor(
      Math.min(
        sideIn(this.#room.clientWidth),
        down ? sideIn(this.#height.clientHeight, down) : Infinity,
        Math.max(sideIn(this.#wanted.clientWidth, Math.max(across, down ?? 0)), sides.easy),
        LARGEST_SIDE,
      ),
    );
    this.#zoomed ??= fitting < sides.smallest;
    const cramped = fitting < sides.easy;
    const zoomed = cramped && this.#zoomed;
    const side = zoomed ? sides.zoomed : fitting;
    vary(this.root, { "--side": `${side}px` });
    set(this.root, { "data-zoomed": zoomed });
    set(this.zoom, { hidden: !cramped, "aria-pressed": String(zoomed) });
    set(this.pan, { hidden: !(zoomed && paints) });
    this.#setPanning(zoomed && this.#panning);
    sized?.(side);
    if (this.#subject) this.reveal(this.#subject);
    this.#subject = undefined;
  }
}

/**
 * `--room` is the height that leaves the heading, one bar and the tools in the window. A board with
 * more than that round it sets `--taken`. With a mouse and keys, the board may have nearly all of it.
 */
const viewportStyle = `
.viewport {
  --side: 1px; --room: max(18rem, 100svh - 18.5rem - var(--taken, 0rem));
  position: relative; width: 100%; margin-inline: auto;
}
@media (hover: hover) and (min-width: 56rem) {
  .viewport { --room: max(18rem, 100svh - 9rem); }
}
[data-coached] .viewport { --room: max(16rem, 100svh - 17rem - var(--taken, 0rem)); }
[data-coached=below] .viewport {
  --room: max(16rem, 100svh - 21rem - var(--taken, 0rem)); max-width: var(--sp-board-size);
}
.gauge.wanted { width: min(100%, var(--sp-board-size)); }
.gauge.height { position: fixed; top: 0; height: var(--room); }
.viewport .scroller {
  overflow: hidden; border: 2px solid var(--sp-line-strong); border-radius: 6px;
  background: var(--sp-surface);
}
.viewport:not([data-zoomed]) .scroller { touch-action: pan-y pinch-zoom; }
[data-zoomed] .scroller { max-height: var(--room); overflow: auto; scroll-padding: var(--side); }
[data-paints]:not([data-panning]) .grid { touch-action: pinch-zoom; }
[data-panning] .cell[tabindex] { cursor: grab; }`;

export const viewportStyles = [scrollerStyle, viewportStyle];
