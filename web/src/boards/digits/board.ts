/** The digit grid. A game supplies its layout: the clues, and which cells belong together. */

import type { Board, BoardKind, Cell, Host, Scene, ShownHint, View } from "../../element/board.js";
import { counted, html, set, vary } from "../../element/dom.js";
import { CellGrid, cellLabel, cellName, gridStyle } from "../grid.js";
import { candidate, spoken, writtenIn } from "../lesson.js";
import { Pad, moveOf, padStyle } from "../pad.js";

const DIGITS = "123456789ABCDEFGHIJKLMNOP";
/** A wider grid needs to zoom on a phone, as does one that is taller than it is wide. */
const MOST_COLUMNS = 10;

export interface DigitView<B> extends View {
  readonly board: B;
  readonly entries: readonly string[];
}

export interface Layout {
  /** The highest digit. */
  readonly size: number;
  readonly givens?: readonly string[];
  /** The rows and columns of a box, if there are heavy lines to draw. */
  readonly box?: readonly [number, number];
  /** Whether two cells are shaded together, and an entry in one hides that note in the other. */
  readonly linked: (a: Cell, b: Cell) => boolean;
  /** The clues of a cell in words. */
  readonly clues?: (cell: Cell) => string;
  /** The clues of the whole board in words. */
  readonly summary?: string;
  /** Draws the clues, and returns the grid or what it is wrapped in. */
  readonly decorate?: (grid: CellGrid) => HTMLElement;
  /** Gives `data-hint` to the clues that a hint uses, and returns the cells that they govern. */
  readonly light?: (hint: ShownHint | null, grid: CellGrid) => Cell[];
}

export const inLine = (a: Cell, b: Cell): boolean => a[0] === b[0] || a[1] === b[1];

export const inHouse =
  ([rows, columns]: readonly [number, number]) =>
  (a: Cell, b: Cell): boolean =>
    inLine(a, b) ||
    (Math.floor(a[0] / rows) === Math.floor(b[0] / rows) &&
      Math.floor(a[1] / columns) === Math.floor(b[1] / columns));

export class DigitBoard implements Board<DigitView<unknown>> {
  readonly root: HTMLElement;
  readonly keys: [string, string][];
  readonly takesNotes = true;
  /** The grid with its clues. */
  protected readonly sheet: HTMLElement;
  protected readonly pad: Pad;
  readonly #layout: Layout;
  readonly #grid: CellGrid;
  /** The cells that take a digit, each with the element that shows it. */
  readonly #faces: Map<Cell, HTMLElement>;
  #entries: readonly string[];

  constructor({ entries }: DigitView<unknown>, host: Host, layout: Layout) {
    const { size, box } = layout;
    const [rows, columns] = [entries.length, entries[0]!.length];
    this.#layout = layout;
    this.#entries = entries;
    const grid = (this.#grid = new CellGrid({
      rows,
      columns,
      label: `Board, ${rows} by ${columns}`,
      skips: (cell) => this.#entry(cell) === "#",
      house: ([row, column]) =>
        box ? `box ${row - (row % box[0]) + Math.floor(column / box[1]) + 1}` : "",
      moved: () => this.#shade(),
      key: (_, event) => this.pad.key(event),
    }));
    const open = grid.cells.filter((cell) => this.#entry(cell) !== "#");
    this.#faces = new Map(open.map((cell) => [cell, grid.at(cell).appendChild(html("span"))]));
    for (const cell of grid.cells) {
      const ends = (axis: 0 | 1): boolean =>
        box !== undefined && (cell[axis] + 1) % box[axis] === 0;
      set(grid.at(cell), {
        "data-given": this.#given(cell),
        "data-below": cell[0] + 1 < rows && (ends(0) ? "box" : "cell"),
        "data-right": cell[1] + 1 < columns && (ends(1) ? "box" : "cell"),
      });
    }
    const place = () => ({
      name: cellName(grid.cursor),
      entry: this.#entry(grid.cursor),
      given: this.#given(grid.cursor),
      faulty: grid.at(grid.cursor).hasAttribute("data-fault"),
      refuses: (digit: string) => this.#refuseNote(digit),
    });
    const refocus = (): void => grid.at(grid.cursor).focus({ preventScroll: true });
    this.pad = new Pad(host, DIGITS.slice(0, size), place, refocus);
    this.keys = [["Arrows", "Move"], ...this.pad.keys];
    this.sheet = html(
      "div",
      { class: "sheet", "data-numbered": true },
      layout.decorate?.(grid) ?? grid.root,
    );
    this.root = html("div", { class: "digits" }, this.sheet, this.pad.root);
    const across = Math.ceil(Math.sqrt(size));
    // Twelve notes need only three rows, which lets them be larger.
    const down = size > 9 ? Math.ceil(size / across) : across;
    vary(this.root, { "--rows": rows, "--columns": columns, "--across": across, "--down": down });
  }

  draw(scene: Scene<DigitView<unknown>>): void {
    const [grid, { size, clues, light }] = [this.#grid, this.#layout];
    const all = (this.#entries = scene.view.entries).join("");
    // Only where each row holds every digit can a digit be used up.
    this.pad.draw(scene, (digit) => !all.includes("#") && all.split(digit).length > size);
    grid.highlight(scene, light?.(scene.hint, grid));
    // The cursor's shading would compete with a lesson's.
    set(this.root, {
      "data-finished": scene.finished,
      "data-shaded": !scene.finished && !scene.hint,
    });
    const across = Math.ceil(Math.sqrt(size));
    for (const [cell, face] of this.#faces) {
      const [entry, name] = [this.#entry(cell), cellName(cell)];
      const pencilled = entry === "." ? this.pad.notes(name) : [];
      const notes = pencilled.filter((digit) => !this.#holder(cell, digit));
      // In a lesson's cells the coach's candidates stand in for the notes, which may be partial.
      const taught = grid.at(cell).hasAttribute("data-hint") ? grid.roles(cell) : undefined;
      const [digit = entry, role = taught?.get(entry)] = writtenIn(taught) ?? [];
      const gone = (note: string) => scene.hint?.marks.size && !grid.roles(cell)?.has(note);
      const shown = taught ? [...taught.keys()] : notes.filter((note) => !gone(note));
      const marks = shown.map((one) => {
        const index = DIGITS.indexOf(one);
        const mark = candidate(one, moveOf(name, one), taught?.get(one));
        set(mark, { "data-own": taught && notes.includes(one) });
        return vary(mark, { "--y": Math.floor(index / across) + 1, "--x": (index % across) + 1 });
      });
      const pencil = digit === ".";
      set(face, { class: pencil ? "notes" : "digit", "data-role": !pencil && role });
      face.replaceChildren(...(pencil ? marks : [digit]));
      const content = entry === "." ? "empty" : this.#given(cell) ? `${entry}, given` : entry;
      const noted = notes.length > 0 && `notes ${notes.join(" ")}`;
      const lesson = entry === "." && spoken(pencil ? taught : [[digit, role!]]);
      grid.label(cell, content, noted, lesson, clues?.(cell));
    }
    this.#shade();
  }

  focus(): void {
    this.#grid.focus();
  }

  summary(): string {
    const word = (entry: string): string => ({ ".": "blank", "#": "wall" })[entry] ?? entry;
    const rows = this.#entries.map(
      (row, at) => `Row ${at + 1}: ${Array.from(row, word).join(", ")}.`,
    );
    const empty = this.#entries.join("").split(".").length - 1;
    return [`${counted(empty, "empty cell")}.`, ...rows, this.#layout.summary ?? ""]
      .join("\n")
      .trim();
  }

  #entry([row, column]: Cell): string {
    return this.#entries[row]!.charAt(column);
  }

  #given([row, column]: Cell): boolean {
    return (this.#layout.givens?.[row]?.[column] ?? ".") !== ".";
  }

  /** A cell that is linked to this one and holds the digit. */
  #holder(cell: Cell, digit: string): Cell | undefined {
    return this.#grid.cells.find(
      (other) => this.#entry(other) === digit && this.#layout.linked(cell, other),
    );
  }

  #refuseNote(digit: string): string | undefined {
    const holder = this.#holder(this.#grid.cursor, digit);
    if (!holder) return undefined;
    // Not `animate`: with `var()` in its keyframes, Chromium 156 can crash on a change of theme.
    const element = set(this.#grid.at(holder), { "data-flash": true });
    setTimeout(() => set(element, { "data-flash": false }), 600);
    return `${cellLabel(holder)} already holds ${digit}.`;
  }

  /** Shades the cells that bear on the cursor's, and those with its digit. */
  #shade(): void {
    const { cursor } = this.#grid;
    const digit = this.#entry(cursor);
    for (const cell of this.#faces.keys()) {
      const same = digit !== "." && this.#entry(cell) === digit;
      const shade = same ? "same" : this.#layout.linked(cursor, cell) && "linked";
      set(this.#grid.at(cell), { "data-shade": shade });
    }
  }
}

const style = `
.digits .sheet {
  width: min(100%, clamp(var(--columns) * 2.5rem, var(--sp-board-size), var(--columns) * 6.5rem));
  margin: 0 auto;
}
.digits .grid {
  position: relative; overflow: clip; min-height: 0;
  border: 2px solid var(--sp-line-strong); border-radius: 0.4rem;
}
.digits .cell { color: var(--sp-accent); font-size: calc(var(--cell) * 0.6); }
.digits .cell[data-given] { color: var(--sp-ink); font-weight: 600; }
.digits .cell[data-fault]:not([data-given]) { color: var(--sp-bad); }
.digits .cell[data-flash] { background: var(--sp-bad-soft); color: var(--sp-bad); }
.digits [data-below] { border-bottom: 1px solid var(--sp-line); }
.digits [data-right] { border-right: 1px solid var(--sp-line); }
.digits [data-below=box] { border-bottom: 2px solid var(--sp-line-strong); }
.digits [data-right=box] { border-right: 2px solid var(--sp-line-strong); }
[data-shaded] [data-shade=linked] { --fill: var(--sp-peer); }
[data-shaded] :is([data-shade=same], [data-cursor]) { --fill: var(--sp-accent-soft); }
.digits:not([data-finished]) [data-cursor] { box-shadow: inset 0 0 0 2px var(--sp-accent); }
.digits .notes {
  position: absolute; inset: var(--notes-inset, 4%); display: grid; place-items: center;
  grid-template: repeat(var(--down), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
  color: var(--sp-muted); font-size: calc(var(--cell) * var(--notes-size, 0.84) / var(--down));
}
.digits .notes > * { grid-area: var(--y) / var(--x); }
.digits [data-own][data-role=candidate] { color: var(--sp-ink); font-weight: 600; }
.digits [data-hint=target]:not([data-role], :focus-visible) { outline-width: 1px; outline-offset: -1px; }
.digit[data-role] { color: var(--role, var(--sp-bad)); }
.digit:is([data-role=tried], [data-role=supposed]) { font-size: 0.8em; font-style: italic; }
[data-coached=below] .digits .sheet { max-width: var(--sp-board-size); max-height: 100vw; }`;

export function digitBoard<B>(
  layoutOf: (board: B) => Layout,
  ownStyle = "",
): BoardKind<DigitView<B>> {
  const styles = [gridStyle, padStyle, style, ownStyle];
  return {
    styles,
    create: (view, host) => new DigitBoard(view, host, layoutOf(view.board)),
    forView: ({ entries: { length: rows, 0: first = "" } }) =>
      rows > first.length || first.length > MOST_COLUMNS
        ? import("./large.js").then((large) => large.largeDigitBoard(layoutOf, styles))
        : undefined,
  };
}
