/** A grid of labelled cells with one tab stop, which the arrow keys move. */

import type { Cell, Scene } from "../element/board.js";
import { cellName, cellsOf } from "../element/cells.js";
import { html, isShortcut, set, vary } from "../element/dom.js";
import { type Roles, isMarked, rolesByPlace, rolesStyle, writtenIn } from "./lesson.js";

export { cellName, cellsOf };

export interface GridOptions {
  readonly rows: number;
  readonly columns: number;
  readonly label: string;
  /** Cells that the focus passes over, such as walls. */
  readonly skips?: (cell: Cell) => boolean;
  /** The box or region of a cell, as hints name it: `box 2`. */
  readonly house?: (cell: Cell) => string;
  /** The cursor has come to a cell, by key or by pointer. */
  readonly moved?: (cell: Cell) => void;
  /** A click, a tap, Enter or Space. */
  readonly activate?: (cell: Cell, event: MouseEvent | KeyboardEvent) => void;
  /** Sees each key first, and returns whether it used it. */
  readonly key?: (cell: Cell, event: KeyboardEvent) => boolean;
}

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A cell as a label spells it: `Row 3, column 5`. */
export const cellLabel = ([row, column]: Cell): string =>
  `Row ${String(row + 1)}, column ${String(column + 1)}`;

export class CellGrid {
  /** Fills its parent's width. Within it, `--cell` is the side of a cell. */
  readonly root: HTMLElement;
  /** Every cell, row by row. */
  readonly cells: readonly Cell[];
  readonly #options: GridOptions;
  readonly #elements: HTMLElement[];
  #cursor: Cell;
  #roles = new Map<string, Roles>();

  constructor(options: GridOptions) {
    const { rows, columns, label } = options;
    this.#options = options;
    this.cells = Array.from({ length: rows * columns }, (_, index) => [
      Math.floor(index / columns),
      index % columns,
    ]);
    this.#elements = this.cells.map((cell) =>
      html("div", {
        role: "gridcell",
        class: "cell",
        tabindex: this.#open(cell) && -1,
        "data-cell": cellName(cell),
      }),
    );
    const lines = Array.from({ length: rows }, (_, row) =>
      html("div", { role: "row" }, ...this.#elements.slice(row * columns, (row + 1) * columns)),
    );
    this.root = html("div", { role: "grid", class: "grid", "aria-label": label }, ...lines);
    vary(this.root, { "--rows": rows, "--columns": columns });
    this.#cursor = this.cells.find((cell) => this.#open(cell)) ?? [0, 0];
    set(this.at(this.#cursor), { tabindex: 0, "data-cursor": true });

    this.root.addEventListener("focusin", (event) => {
      const cell = this.cellOf(event.target);
      if (cell) this.moveTo(cell);
    });
    this.root.addEventListener("click", (event) => {
      const cell = this.cellOf(event.target);
      if (!cell) return;
      this.focus(cell);
      options.activate?.(cell, event);
    });
    this.root.addEventListener("keydown", (event) => {
      if (!isShortcut(event) && this.#key(event)) event.preventDefault();
    });
  }

  /** The cell that has the focus, or had it last. */
  get cursor(): Cell {
    return this.#cursor;
  }

  at(cell: Cell): HTMLElement {
    const element = this.#find(cell);
    if (!element) throw new RangeError(`${cellName(cell)} is outside the grid`);
    return element;
  }

  /** The open cell that holds an event's target. */
  cellOf(target: EventTarget | null): Cell | undefined {
    const element = target instanceof Element ? target.closest<HTMLElement>(".cell") : null;
    const cell = element ? this.cells[this.#elements.indexOf(element)] : undefined;
    return cell && this.#open(cell) ? cell : undefined;
  }

  /** The open cell under a pointer. In a drag, events keep the target where it began. */
  cellUnder({ clientX, clientY }: MouseEvent): Cell | undefined {
    const root = this.root.getRootNode() as Document | ShadowRoot;
    return this.cellOf(root.elementFromPoint(clientX, clientY));
  }

  /** Moves the cursor, and leaves the focus where it is. */
  moveTo(cell: Cell): void {
    const [from, to] = [this.at(this.#cursor), this.at(cell)];
    if (from === to) return;
    set(from, { tabindex: -1, "data-cursor": false });
    set(to, { tabindex: 0, "data-cursor": true });
    this.#cursor = cell;
    this.#options.moved?.(cell);
  }

  focus(cell: Cell = this.#cursor): void {
    this.moveTo(cell);
    this.at(cell).focus();
  }

  /**
   * Marks a scene's faults as `data-fault`, and its hint as `data-hint`: a `target` is where the
   * page writes or removes, and the rest is its `reason`, or only in a `house` that it is about.
   * `about` adds cells of the last kind. An entry that the page writes sets `data-role`.
   * Call it before `label`, which then says the same in words.
   */
  highlight({ hint, faults }: Pick<Scene, "hint" | "faults">, about: readonly Cell[] = []): void {
    const names = (cells: readonly Cell[] = []) => new Set(cells.map(cellName));
    const [reasons, targets] = [names(hint?.cells), names(hint?.moves.flatMap(cellsOf))];
    const [broken, near] = [names(faults), names(about)];
    this.#roles = rolesByPlace(hint);
    for (const cell of this.cells) {
      const [name, roles] = [cellName(cell), this.roles(cell)];
      const own = [`row ${cell[0] + 1}`, `column ${cell[1] + 1}`, this.#options.house?.(cell)];
      const changed = [...(roles?.values() ?? [])].some((role) =>
        /placed|tried|removed/.test(role),
      );
      const housed = near.has(name) || hint?.houses.some((house) => own.includes(house));
      const rest = reasons.has(name) ? "reason" : (housed || isMarked(roles)) && "house";
      set(this.at(cell), {
        "data-hint": changed || targets.has(name) ? "target" : rest,
        "data-role": writtenIn(roles)?.[1],
        "data-fault": broken.has(name),
      });
    }
  }

  /** What the hint that was last highlighted says of a cell's values. */
  roles(cell: Cell): Roles | undefined {
    return this.#roles.get(cellName(cell));
  }

  /** Names a cell by its row, its column and the parts of its state that are not empty. */
  label(cell: Cell, ...state: (string | false | undefined)[]): void {
    const element = this.at(cell);
    const { hint = "", fault } = element.dataset;
    const remark = fault === undefined ? REMARKS[hint] : "breaks a rule";
    set(element, { "aria-label": [cellLabel(cell), ...state, remark].filter(Boolean).join(", ") });
  }

  #find([row, column]: Cell): HTMLElement | undefined {
    const { columns } = this.#options;
    return column >= 0 && column < columns ? this.#elements[row * columns + column] : undefined;
  }

  #open(cell: Cell): boolean {
    return !this.#options.skips?.(cell);
  }

  /** The open cells in one direction from the cursor, nearest first. */
  #ray([down, right]: Cell): Cell[] {
    const found: Cell[] = [];
    let cell = this.#cursor;
    while (this.#find((cell = [cell[0] + down, cell[1] + right]))) {
      if (this.#open(cell)) found.push(cell);
    }
    return found;
  }

  #key(event: KeyboardEvent): boolean {
    const { key, activate } = this.#options;
    if (key?.(this.#cursor, event)) return true;
    if (event.key === "Enter" || event.key === " ") {
      activate?.(this.#cursor, event);
      return true;
    }
    const step = ARROWS[event.key];
    const leap = ARROWS[LEAPS[event.key] ?? ""];
    const target = step ? this.#ray(step)[0] : leap && this.#ray(leap).at(-1);
    if (target) this.focus(target);
    return Boolean(step ?? leap);
  }
}

const REMARKS: Partial<Record<string, string>> = {
  reason: "reason for the hint",
  target: "hinted",
};

const LEAPS: Readonly<Record<string, string>> = {
  Home: "ArrowLeft",
  End: "ArrowRight",
  PageUp: "ArrowUp",
  PageDown: "ArrowDown",
};

/** A board colours a cell by setting `--fill`, so that hints and faults still show. */
export const gridStyle = `${rolesStyle}
.grid {
  container-type: inline-size; display: grid; width: 100%;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  aspect-ratio: var(--columns) / var(--rows);
  user-select: none; -webkit-user-select: none; touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.grid > [role=row] { display: contents; }
.cell {
  --cell: calc(100cqw / var(--columns));
  position: relative; display: grid; place-items: center; min-width: 0; min-height: 0;
  background: var(--fill, var(--sp-surface)); font-size: calc(var(--cell) * 0.56); line-height: 1;
  font-variant-numeric: tabular-nums;
}
.cell[tabindex] { cursor: pointer; }
.cell[data-hint] { background: var(--sp-hint-soft); }
.cell[data-hint=house] { background: color-mix(in srgb, var(--sp-hint-soft) 40%, var(--sp-surface)); }
.cell:is([data-hint=target], [data-role]) {
  outline: 2px dashed var(--role, var(--sp-hint)); outline-offset: -3px;
}
.cell[data-role=placed] { background: var(--sp-good-soft); outline-style: solid; }
.cell[data-role=tried] { background: var(--sp-tint-4); }
.cell[data-role=supposed] { outline-width: 1px; }
.cell[data-fault] { background: var(--sp-bad-soft); color: var(--sp-bad); }
.cell[data-fault]::before {
  content: ""; position: absolute; top: 0; right: 0; width: 28%; height: 28%;
  background: var(--sp-bad); clip-path: polygon(0 0, 100% 0, 100% 100%); forced-color-adjust: none;
}
.cell:focus-visible {
  z-index: 1; outline: var(--sp-focus-width) solid var(--sp-focus);
  outline-offset: calc(-1 * var(--sp-focus-width));
}`;
