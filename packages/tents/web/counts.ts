/** The counts above the grid and on its left, which stay in sight while it scrolls. */

import { tally } from "#boards/words";
import type { Cell, ShownHint } from "#element/board";
import { counted, html, set } from "#element/dom";
import type { TentsBoard } from "./adapter.js";

/** How many cells' width the counts take. */
export const MARGIN = 0.8;

const LINES = ["row", "column"] as const;

type Axis = 0 | 1;

export class Counts {
  readonly #counts: readonly [TentsBoard["rows"], TentsBoard["columns"]];
  readonly #elements: HTMLElement[][];
  /** How many tents stand in each row, and in each column. */
  #placed: number[][] = [];

  /** `chosen` is told the cells of a line whose count is clicked. */
  constructor({ rows, columns }: TentsBoard, chosen: (cells: Cell[], isMet: boolean) => void) {
    this.#counts = [rows, columns];
    this.#elements = this.#counts.map((counts, axis) =>
      counts.map((count, index) => {
        const element = html(
          "div",
          { class: "clue", "data-long": (count ?? 0) > 9 },
          String(count ?? ""),
        );
        const cells = (axis ? rows : columns).map((_, at): Cell =>
          axis ? [at, index] : [index, at],
        );
        element.addEventListener("click", () => chosen(cells, this.#isMet(axis as Axis, index)));
        return element;
      }),
    );
  }

  /** The grid inside its counts. A screen reader hears them in each cell's label instead. */
  frame(grid: HTMLElement): HTMLElement {
    const [left, top] = ["beside", "above"].map((side, axis) =>
      html("div", { class: `counts ${side}`, "aria-hidden": "true" }, ...this.#elements[axis]!),
    );
    return html("div", { class: "counted" }, html("div", { class: "corner" }), top!, left!, grid);
  }

  /** Marks the counts that are met or passed, and those that a hint uses. */
  draw(entries: readonly string[], hint: ShownHint | null): void {
    const columns = this.#counts[1].map((_, at) => entries.map((row) => row[at]).join(""));
    this.#placed = [entries, columns].map((lines) => lines.map((line) => tally([line], "1")));
    for (const axis of [0, 1] as const) {
      this.#elements[axis]!.forEach((element, index) => {
        set(element, {
          "data-met": this.#isMet(axis, index),
          "data-passed": this.#placed[axis]![index]! > (this.#counts[axis][index] ?? Infinity),
          "data-hint": hint?.houses.includes(`${LINES[axis]} ${index + 1}`),
        });
      });
    }
  }

  /** Such as `1 of 2 tents`. */
  spoken(axis: Axis, index: number): string {
    const [count, placed] = [this.#counts[axis][index], this.#placed[axis]![index]!];
    return count == null
      ? `${counted(placed, "tent")} and no count`
      : `${placed} of ${counted(count, "tent")}`;
  }

  #isMet(axis: Axis, index: number): boolean {
    return this.#placed[axis]![index] === this.#counts[axis][index];
  }
}

export const countsStyle = `
.counted {
  --margin: calc(var(--side) * ${MARGIN});
  display: grid; grid-template: var(--margin) auto / var(--margin) auto; width: max-content;
  font-size: min(var(--side) * 0.6, 26px); font-weight: 700; line-height: 1;
  font-variant-numeric: tabular-nums; user-select: none; -webkit-user-select: none;
}
.counted .cell { scroll-margin: var(--margin) 0 0 var(--margin); }
/* The arrows of a board that scrolls would hide a count. */
.tents [data-more="up"] { --left: 0.75rem; }
.tents [data-more="left"] { --top: 0.75rem; }
.counts, .counted .corner { position: sticky; z-index: 2; display: flex; background: var(--sp-sunken); }
.counted .corner { top: 0; left: 0; z-index: 3; }
.counts.above { top: 0; box-shadow: 0 1px var(--sp-line-strong); }
.counts.beside { left: 0; flex-direction: column; box-shadow: 1px 0 var(--sp-line-strong); }
.counts .clue { display: grid; flex: 0 0 var(--side); place-items: center; min-width: 0; min-height: 0; }
.counts .clue[data-long] { font-size: 0.82em; letter-spacing: -0.05em; }
.counts .clue[data-met] { color: var(--sp-muted); font-weight: 400; cursor: pointer; }
.counts .clue[data-passed] { background: var(--sp-bad-soft); color: var(--sp-bad); text-decoration: underline; }
.counts .clue[data-hint] { background: var(--sp-hint-soft); color: var(--sp-hint); font-weight: 700; }`;
