/** The editor of a game that is not played on a grid: its picture, and a box for moves. */

import { make } from "./dom.js";
import { imageSource } from "./sheet.js";

/** @import { Work } from "./records.js" */

export class TypedAnswer {
  missing = 0;
  /** @type {string[]} */
  removed = [];
  help = "Type your answer as moves, or in any form that the game reads.";

  /**
   * @param {string} svg
   * @param {Work} work
   * @param {(work: Work) => void} changed
   */
  constructor(svg, work, changed) {
    this.element = make(
      "div",
      { class: "paper" },
      make("img", { alt: "The puzzle", src: imageSource(svg) }),
    );
    this.box = make("textarea", { rows: "6", spellcheck: "false" }, work.text);
    this.controls = make("label", {}, "Your answer", this.box);
    this.box.addEventListener("input", () => {
      changed({ ...work, text: this.box.value });
    });
  }

  get answer() {
    return this.box.value.trim();
  }

  /** @param {Work} work What another tab has written. */
  adopt({ text }) {
    if (!this.box.readOnly) this.box.value = text;
  }

  lock() {
    this.box.readOnly = true;
  }

  /**
   * @param {string[]} moves
   * @param {string[]} removes
   */
  play(moves, removes = []) {
    this.removed.push(...removes);
    this.box.value = [this.answer, ...moves].join(" ").trim();
    this.box.dispatchEvent(new Event("input"));
  }
}
