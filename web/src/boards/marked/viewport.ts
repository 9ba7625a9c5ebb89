/** Sizes a grid to the room that it has, and lets one that is too large scroll. */

import { button, html, icon, set, vary } from "../../element/dom.js";

/** Sides of a cell, in pixels. */
const SIDE = {
  /** Below this, a board starts zoomed in. */
  smallest: 16,
  /** A board grows past `--sp-board-size` to reach this. Below it, zooming is offered. */
  easy: 26,
  zoomed: 30,
  largest: 84,
};
const FRAME_PIXELS = 4;

const ZOOM = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5";
const PAN = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

export class Viewport {
  /** Within it, `--side` is the side of a cell. */
  readonly root: HTMLElement;
  /** The buttons to zoom and pan, each hidden until it is of use. */
  readonly controls: readonly HTMLElement[];
  readonly #scroller: HTMLElement;
  readonly #room = html("div", { class: "ruler" });
  readonly #wanted = html("div", { class: "ruler wanted" });
  readonly #zoom = button([icon(ZOOM)], () => this.#toggleZoom(), {
    hidden: true,
    "aria-label": "Zoom",
    title: "Zoom",
  });
  readonly #pan = button([icon(PAN), "Pan"], () => this.#setPanning(!this.#panning), {
    hidden: true,
  });
  readonly #span: number;
  #zoomed: boolean | undefined;
  #panning = false;
  #subject: HTMLElement | undefined;

  /** `span` is the content's width in cells. If a drag `paints`, panning needs a switch. */
  constructor(content: HTMLElement, span: number, paints: boolean) {
    this.#span = span;
    this.#scroller = html("div", { class: "scroller", "data-numbered": true }, content);
    this.root = html("div", { class: "viewport" }, this.#room, this.#wanted, this.#scroller);
    this.controls = paints ? [this.#pan, this.#zoom] : [this.#zoom];
    set(this.root, { "data-paints": paints });
    // The rulers have no height, so a new size of cell does not wake the observer again.
    const observer = new ResizeObserver(() => this.#fit());
    for (const ruler of [this.#room, this.#wanted]) observer.observe(ruler);
  }

  /** Whether a drag should scroll the board and leave it unmarked. */
  get panning(): boolean {
    return this.#panning;
  }

  /** Scrolls a cell to the middle of the board, and leaves the page where it is. */
  reveal(cell: HTMLElement): void {
    if (!this.#room.clientWidth || this.#zoomed === undefined) this.#subject = cell;
    const [inner, outer] = [cell.getBoundingClientRect(), this.#scroller.getBoundingClientRect()];
    // A little past the middle, as clues may cover the top and the left.
    this.#scroller.scrollBy(
      inner.left - outer.left - outer.width * 0.55,
      inner.top - outer.top - outer.height * 0.55,
    );
  }

  /** Fits the board to the room as it is now, and zooms out unless some cells can all be seen. */
  contain(cells: readonly HTMLElement[]): void {
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    const corner = this.root.querySelector(".corner");
    const spread = (axis: "x" | "y"): number =>
      Math.max(...boxes.map((box) => box[axis])) - Math.min(...boxes.map((box) => box[axis]));
    const { clientWidth, clientHeight } = this.#scroller;
    // One cell for the last of them, and one to spare on each side.
    const across = spread("x") + (corner?.clientWidth ?? 0) + 3 * SIDE.zoomed;
    const down = spread("y") + (corner?.clientHeight ?? 0) + 3 * SIDE.zoomed;
    if (this.#zoomed && (across > clientWidth || down > clientHeight)) this.#zoomed = false;
    this.#fit();
  }

  /** Scrolls with a mouse's drag. A finger needs no help. */
  scrollBy(x: number, y: number): void {
    this.#scroller.scrollBy(x, y);
  }

  #toggleZoom(): void {
    this.#zoomed = !this.#zoomed;
    this.#fit();
    const cursor = this.root.querySelector<HTMLElement>("[data-cursor]");
    if (cursor) this.reveal(cursor);
  }

  #setPanning(panning: boolean): void {
    this.#panning = panning;
    set(this.#pan, { "aria-pressed": String(panning) });
    set(this.root, { "data-panning": panning });
  }

  #fit(): void {
    if (!this.#room.clientWidth) return;
    const sideIn = (ruler: HTMLElement): number => (ruler.clientWidth - FRAME_PIXELS) / this.#span;
    const wanted = Math.max(sideIn(this.#wanted), SIDE.easy);
    const fitting = Math.floor(Math.min(sideIn(this.#room), wanted, SIDE.largest));
    this.#zoomed ??= fitting < SIDE.smallest;
    const cramped = fitting < SIDE.easy;
    const zoomed = cramped && this.#zoomed;
    vary(this.root, { "--side": `${zoomed ? SIDE.zoomed : fitting}px` });
    set(this.root, { "data-zoomed": zoomed });
    set(this.#zoom, { hidden: !cramped, "aria-pressed": String(zoomed) });
    set(this.#pan, { hidden: !zoomed });
    this.#setPanning(zoomed && this.#panning);
    if (this.#subject) this.reveal(this.#subject);
    this.#subject = undefined;
  }
}

export const viewportStyle = `
.viewport { --side: 1px; width: 100%; }
.ruler.wanted { width: min(100%, var(--sp-board-size)); }
.scroller {
  width: fit-content; max-width: 100%; margin: auto; overflow: hidden; isolation: isolate;
  border: 2px solid var(--sp-line-strong); border-radius: 6px; background: var(--sp-surface);
}
[data-zoomed] .scroller { max-height: max(20rem, 100vh - 17rem); overflow: auto; }
[data-zoomed] .scroller { scroll-padding: var(--side); }
[data-coached=below] .viewport { max-width: var(--sp-board-size); }
[data-coached=below] [data-zoomed] .scroller { max-height: max(16rem, 100vh - 24rem); }
.viewport .grid { width: calc(var(--side) * var(--columns)); -webkit-touch-callout: none; }
[data-paints]:not([data-panning]) .grid { touch-action: pinch-zoom; }
[data-panning] .cell[tabindex] { cursor: grab; }`;
