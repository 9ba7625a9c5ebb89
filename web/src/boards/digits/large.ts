/** A digit grid that a phone has too little room for. It zooms, and packs its notes together. */

import type { BoardKind, Host, Scene } from "../../element/board.js";
import { set, vary } from "../../element/dom.js";
import { Viewport, viewportStyles } from "../viewport.js";
import { DigitBoard, type DigitView, type Layout } from "./board.js";

/** Each row of notes needs this many pixels of a cell's side, if every note keeps its own place. */
const NOTE_PIXELS = 11;
/** The side of a cell that holds three rows of packed notes. */
const THREE_ROWS = 28;

class LargeBoard extends DigitBoard {
  readonly #viewport: Viewport;

  constructor(view: DigitView<unknown>, host: Host, layout: Layout) {
    super(view, host, layout);
    const { root, sheet, pad } = this;
    const roomy = NOTE_PIXELS * Number(root.style.getPropertyValue("--down"));
    const zoomed = Math.max(44, roomy);
    this.#viewport = new Viewport(set(sheet, { class: "large", "data-numbered": false }), {
      across: view.entries[0]!.length,
      down: view.entries.length,
      sides: { smallest: 20, easy: 40, zoomed },
      sized: (side) => set(sheet, { "data-packed": side < roomy && (side < THREE_ROWS ? 6 : 9) }),
    });
    root.prepend(this.#viewport.root);
    sheet.addEventListener("focusin", () => this.#markNoted());
    pad.add(this.#viewport.zoom);
    // Above nine digits, the pad has a second row.
    vary(root, { "--taken": layout.size > 9 ? "3.1rem" : "0rem" });
  }

  override draw(scene: Scene<DigitView<unknown>>): void {
    super.draw(scene);
    this.#viewport.follow(scene);
    this.#markNoted();
  }

  /** Underlines the cursor's notes on the pad, where they can all be read. */
  #markNoted(): void {
    const notes = this.sheet.querySelector("[data-cursor] .notes")?.textContent ?? "";
    for (const key of this.pad.root.children) {
      set(key, { "data-noted": key.textContent !== "" && notes.includes(key.textContent) });
    }
  }
}

/** A lesson's own marks always show. */
const PLAIN = ":not([data-role=pattern], [data-role=removed])";

/** Where a cell has more than `most` notes, a plus stands for the last of them. */
const cutAt = (most: number): string => `
[data-packed="${most}"] .notes:has(> :nth-child(${most + 1})) > :nth-child(n + ${most})${PLAIN} { display: none; }
[data-packed="${most}"] .notes:has(> :nth-child(${most + 1}))::after { content: "+"; line-height: 0; }`;

const style = `
.large { width: calc(var(--side) * var(--columns) + 4px); }
.digits .viewport .scroller { border: 0; }
[data-packed] .notes {
  inset: var(--notes-inset, 1px); grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  grid-auto-rows: minmax(0, 1fr); font-size: max(10px, var(--side) * 0.36);
}
[data-packed] .notes:has(> :nth-child(5)) {
  grid-template-columns: repeat(3, minmax(0, 1fr)); font-size: max(9px, var(--side) * 0.3);
}
.digits [data-packed] .notes > * { grid-area: auto; line-height: 0.9; }
.digits [data-packed] .notes > ${PLAIN} { min-width: 0; font-weight: 400; }
.pad .button[data-noted] { box-shadow: inset 0 -4px var(--sp-accent); }${cutAt(6)}${cutAt(9)}`;

export function largeDigitBoard<B>(
  layoutOf: (board: B) => Layout,
  styles: readonly string[],
): BoardKind<DigitView<B>> {
  return {
    styles: [...styles, ...viewportStyles, style],
    create: (view, host) => new LargeBoard(view, host, layoutOf(view.board)),
  };
}
