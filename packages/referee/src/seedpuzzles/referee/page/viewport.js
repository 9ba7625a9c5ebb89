/** Fits a sheet to the screen, and lets one that is too fine for a finger be zoomed and moved. */

import { make, toggle } from "./dom.js";

/** @import { Sheet } from "./sheet.js" */

/**
 * Widths of a field, in pixels. Below `smallest` a board starts zoomed in, and below `easy` it offers
 * to. Digits need more than marks do, for their notes.
 */
const SIDES = {
  marks: { smallest: 16, easy: 26, zoomed: 30 },
  digits: { smallest: 16, easy: 32, zoomed: 42 },
};

/** How much of a zoomed board's width its clues may cover. */
const CLUES_SHARE = 0.55;

export class Viewport {
  /** @type {boolean | undefined} Whether to zoom when the board is cramped. */
  #wanted;
  /** @type {boolean | undefined} The same during a lesson, which starts with all in view. */
  #inLesson;
  #shape = { span: 1, beside: 0, above: 0 };
  /** It is as wide as the sheet is when that fits, and has no height for zooming to change. */
  #ruler = make("div", { class: "ruler" });

  /**
   * @param {Sheet} sheet
   * @param {boolean} paints Whether a drag marks cells, so that moving the board needs a switch.
   */
  constructor(sheet, paints) {
    this.sheet = sheet;
    this.paints = paints;
    this.scroller = make("div", { class: "scroller" }, sheet.element);
    this.element = make("div", { class: "paper" }, this.#ruler, this.scroller);
    this.zoom = toggle("Zoom", false, (on) => {
      if (this.#inLesson === undefined) this.#wanted = on;
      else this.#inLesson = on;
      this.#fit();
      // The page may have been scrolled to the foot of the taller, zoomed board.
      if (!on) this.element.scrollIntoView({ block: "nearest" });
    });
    this.pan = toggle("Pan", false, () => {
      this.#fit();
    });
    this.sides = sheet.layout.signs.length > 0 ? SIDES.marks : SIDES.digits;
    this.show(null);
    new ResizeObserver(() => {
      this.#fit();
    }).observe(this.#ruler);
  }

  /** Whether a drag should move the board and leave it unmarked. */
  get panning() {
    return !this.pan.hidden && this.pan.ariaPressed === "true";
  }

  /**
   * Shows a lesson's picture, as `Sheet.show` does; or with null, the board again.
   * @param {string | null} svg
   * @param {string[]} later
   */
  show(svg, complete = false, later = []) {
    this.#inLesson = svg === null ? undefined : (this.#inLesson ?? false);
    this.#shape = this.sheet.show(svg, complete, later);
    for (const [name, value] of Object.entries(this.#shape))
      this.element.style.setProperty(`--${name}`, String(value));
    this.#fit();
  }

  zoomOut() {
    this.#wanted = false;
    this.#fit();
  }

  #fit() {
    const { element, zoom, pan } = this;
    const [room, { span, beside, above }] = [this.#ruler.clientWidth, this.#shape];
    if (room === 0) return;
    const side = room / span;
    const larger = Math.min(this.sides.zoomed, (room * CLUES_SHARE) / Math.max(beside, above));
    element.style.setProperty("--side", `${String(larger)}px`);
    this.#wanted ??= side < this.sides.smallest;
    zoom.hidden = side >= this.sides.easy;
    const zoomed = !zoom.hidden && (this.#inLesson ?? this.#wanted);
    const before = element.classList.contains("zoomed");
    zoom.ariaPressed = String(zoomed);
    pan.hidden = !(zoomed && this.paints);
    element.classList.toggle("zoomed", zoomed);
    element.classList.toggle("panning", this.panning);
    if (zoomed && !before) this.#centre();
  }

  /** Brings the selected field to the middle, and leaves the page where it is. */
  #centre() {
    const field = this.element.querySelector(".selected")?.getBoundingClientRect();
    const room = this.scroller.getBoundingClientRect();
    // Past the middle, as clues may cover the top and the left.
    if (field)
      this.scroller.scrollBy(
        field.x - room.x - room.width * 0.6,
        field.y - room.y - room.height * 0.6,
      );
  }
}
