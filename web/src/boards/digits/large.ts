/** A digit grid that a phone has too little room for. It zooms, and packs its notes together. */

import type { BoardKind, Host, Scene } from "../../element/board.js";
import { set, vary } from "../../element/dom.js";
import { Viewport, viewportStyles } from "../viewport.js";
import { DigitBoard, type DigitView, type Layout } from "./board.js";

/** Each row of notes needs this many pixels of a cell's side, if every note keeps its own place. */
const NOTE_PIXELS = 11;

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
      sized: (side) => set(sheet, { "data-packed": side < roomy }),
    });
    root.prepend(this.#viewport.root);
    pad.add(this.#viewport.zoom);
    // Above nine digits, the pad has a second row.
    vary(root, { "--taken": layout.size > 9 ? "3.1rem" : "0rem" });
  }

  override draw(scene: Scene<DigitView<unknown>>): void {
    super.draw(scene);
    this.#viewport.follow(scene);
  }
}

const style = `
.large { width: calc(var(--side) * var(--columns) + 4px); }
.digits .scroller { border: 0; }
[data-packed] .notes {
  inset: var(--notes-inset, 1px); grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  grid-auto-rows: minmax(0, 1fr); font-size: max(10px, var(--side) * 0.36);
}
.digits [data-packed] .notes > * { grid-area: auto; line-height: 0.9; }
[data-packed] .notes:has(> :nth-child(5)) {
  grid-template-columns: repeat(3, minmax(0, 1fr)); font-size: max(9px, var(--side) * 0.3);
}
[data-packed] .notes > :not([data-role=pattern], [data-role=removed]) { min-width: 0; }
[data-packed] .notes:has(> :nth-child(7)) { font-size: max(8.5px, var(--side) * 0.28); }
[data-packed] .notes:has(> :nth-child(10)) > :nth-child(n + 9):not([data-role=pattern], [data-role=removed]) {
  display: none;
}
[data-packed] .notes:has(> :nth-child(10))::after { content: "+"; color: var(--sp-accent); line-height: 0; }`;

export function largeDigitBoard<B>(
  layoutOf: (board: B) => Layout,
  styles: readonly string[],
): BoardKind<DigitView<B>> {
  return {
    styles: [...styles, ...viewportStyles, style],
    create: (view, host) => new LargeBoard(view, host, layoutOf(view.board)),
  };
}
