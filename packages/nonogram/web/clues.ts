/** A nonogram's clues, which stay in sight while its grid scrolls. */

import { named } from "#boards/lesson";
import type { Cell, ShownHint } from "#element/board";
import { html, set, vary } from "#element/dom";

export type Clue = readonly number[];

/** The size of the clues' type, as a share of a cell's side. */
const TYPE_SIZE = 0.66;

const shown = (clue: Clue): Clue => (clue.length ? clue : [0]);
const ems = (number: number): number => String(number).length * 0.6 + 0.5;

export const spoken = (clue: Clue): string => shown(clue).join(" ");

/** The lengths of the blocks that a player has filled in a line. */
export const blocks = (line: string): Clue => line.match(/1+/g)?.map((run) => run.length) ?? [];

export class Clues {
  /** How many cells' width the row clues take, at most. */
  readonly margin: number;
  readonly #clues: readonly (readonly Clue[])[];
  /** An element for each row, and for each column. */
  readonly #lines: readonly (readonly HTMLElement[])[];
  readonly #corner = html("div", { class: "corner", "aria-hidden": "true" });
  readonly #ems: { readonly wide: number; readonly tall: number };

  constructor(rows: readonly Clue[], columns: readonly Clue[]) {
    const number = (one: number): HTMLElement =>
      vary(html("span", {}, String(one)), { "--ems": ems(one) });
    this.#clues = [rows, columns];
    this.#lines = this.#clues.map((clues) =>
      clues.map((clue) => html("div", { class: "clue" }, ...shown(clue).map(number))),
    );
    const widths = rows.map((clue) => shown(clue).reduce((sum, one) => sum + ems(one), 0));
    const heights = columns.map((clue) => shown(clue).length * 1.1);
    this.#ems = { wide: Math.max(...widths) + 0.5, tall: Math.max(...heights) + 0.5 };
    this.margin = this.#ems.wide * TYPE_SIZE;
  }

  /** The grid between its clues. A screen reader hears them in each cell's label instead. */
  frame(grid: HTMLElement): HTMLElement {
    const [left, top] = ["beside", "above"].map((side, axis) =>
      html("div", { class: `clues ${side}`, "aria-hidden": "true" }, ...this.#lines[axis]!),
    );
    const frame = html("div", { class: "framed" }, this.#corner, top!, left!, grid);
    return vary(frame, { "--wide": this.#ems.wide, "--tall": this.#ems.tall });
  }

  /** Strikes out each clue that its line reads the same as. */
  draw(rows: readonly string[], columns: readonly string[]): void {
    [rows, columns].forEach((lines, axis) => {
      lines.forEach((line, index) => {
        const met = spoken(blocks(line)) === spoken(this.#clues[axis]![index]!);
        set(this.#lines[axis]![index]!, { "data-met": met });
      });
    });
  }

  /** Picks out the clues of one cell. */
  point(cell: Cell): void {
    this.#lines.forEach((lines, axis) => {
      lines.forEach((line, index) => set(line, { "data-current": index === cell[axis] }));
    });
  }

  /** Picks out the clues of the lines that a hint names, and in them the blocks that it names. */
  hint(hint: ShownHint | null): void {
    const blocks = named<number>(hint, "blocks");
    ["row", "column"].forEach((word, axis) => {
      this.#lines[axis]!.forEach((line, index) => {
        const used = hint?.houses.includes(`${word} ${index + 1}`);
        set(line, { "data-hint": used });
        [...line.children].forEach((number, at) => {
          set(number, { "data-block": used && blocks.includes(at) });
        });
      });
    });
  }

  /** Shows the length of a stroke, which the finger hides, or with null nothing. */
  measure(length: number | null): void {
    this.#corner.textContent = length === null ? "" : String(length);
  }
}

export const cluesStyle = `
.framed {
  --type: min(var(--side) * ${TYPE_SIZE}, 16px);
  --left: calc(var(--type) * var(--wide)); --top: calc(var(--type) * var(--tall));
  display: grid; grid-template: var(--top) auto / var(--left) auto; width: max-content;
  font-size: var(--type); font-weight: 600; line-height: 1.1; font-variant-numeric: tabular-nums;
  user-select: none; -webkit-user-select: none;
}
[data-zoomed] .framed { --type: 13px; }
.framed .cell { scroll-margin: var(--top) 0 0 var(--left); }
.nonogram [data-more=up] { --left: 1.5rem; }
.nonogram [data-more=left] { --top: 1.5rem; }
.clues, .corner { position: sticky; z-index: 2; display: flex; background: var(--sp-sunken); }
.corner {
  top: 0; left: 0; z-index: 3; align-items: center; justify-content: center;
  color: var(--sp-accent); font-size: 1.8em;
}
.clues.above { top: 0; box-shadow: 0 1px var(--sp-line-strong); }
.clues.beside { left: 0; flex-direction: column; box-shadow: 1px 0 var(--sp-line-strong); }
.clue { display: flex; flex: 0 0 var(--side); align-items: center; justify-content: flex-end; }
.clue:nth-child(odd) { background: var(--sp-surface); }
.above .clue { flex-direction: column; min-width: 0; padding-bottom: 0.25em; letter-spacing: -0.06em; }
.beside .clue { min-height: 0; padding-right: 0.2em; }
.beside .clue span { display: flex; flex: none; justify-content: center; width: calc(var(--ems) * 1em); }
.beside .clue span { letter-spacing: -0.08em; }
.clue[data-met] { color: var(--sp-muted); font-weight: 400; text-decoration: line-through; }
.framed:is(:hover, :focus-within) .clue[data-current] { background: var(--sp-accent-soft); }
.framed .clues .clue.clue[data-hint] { background: var(--sp-hint-soft); color: var(--sp-hint); }
.clue [data-block] { border-radius: 0.3em; background: var(--sp-accent); color: var(--sp-on-accent); }`;
