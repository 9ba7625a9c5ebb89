/** The entries and notes of a game whose cells hold 0, 1 or nothing. */

import type { Cell, Host, Scene, View } from "../../element/board.js";
import { counted, set } from "../../element/dom.js";
import type { Gesture } from "../gestures.js";
import { cellLabel, cellName } from "../grid.js";
import { spoken, writtenIn } from "../lesson.js";
import type { Sheet } from "./sheet.js";

export type Value = "0" | "1" | ".";

export interface MarkedView<Board> extends View {
  readonly board: Board;
  readonly entries: readonly string[];
}

export interface MarksOptions {
  /** What a screen reader calls each value. */
  readonly names: Readonly<Record<Value, string>>;
  /** Rows with a value where one is given. */
  readonly givens?: readonly string[] | undefined;
  /** More for a cell's label, such as its region. A blocked cell has only this. */
  readonly describe?: (cell: Cell) => string;
}

/** The value that each key writes. */
export const VALUE_KEYS: Readonly<Record<string, Value>> = {
  "0": "0",
  "1": "1",
  ".": ".",
  Backspace: ".",
  Delete: ".",
};

export class Marks {
  readonly #sheet: Sheet;
  readonly #host: Host;
  readonly #options: MarksOptions;
  #scene!: Scene<MarkedView<unknown>>;

  constructor(sheet: Sheet, host: Host, options: MarksOptions) {
    this.#sheet = sheet;
    this.#host = host;
    this.#options = options;
  }

  get entries(): readonly string[] {
    return this.#scene.view.entries;
  }

  /** What input would change in a cell: its note while noting, and else its entry. */
  at(cell: Cell): Value {
    return this.#scene.noting ? this.#note(cell) : this.#entry(cell);
  }

  /** Writes a value, or erases it if it is there. */
  toggle(cell: Cell, value: Value): void {
    this.write([cell], this.at(cell) === value ? "." : value);
  }

  /** Turns a cell to the next value of a ring. */
  cycle(cell: Cell, ring: `${Value}${Value}${Value}`): void {
    const value = ring[(ring.indexOf(this.at(cell)) + 1) % ring.length] as Value;
    this.#write([cell], value, ([move]) => this.#host.cycle(move!));
  }

  /** Writes a value to cells, as one step to undo. */
  write(cells: readonly Cell[], value: Value): void {
    this.#write(cells, value, (moves) => this.#host.play(...moves));
  }

  #write(cells: readonly Cell[], value: Value, play: (moves: string[]) => boolean): void {
    const { noting } = this.#scene;
    const changed = cells.filter(
      (cell) =>
        !this.#blocked(cell) && this.at(cell) !== value && !(noting && this.#entry(cell) !== "."),
    );
    if (!changed[0]) return;
    const spell = (cell: Cell, one: Value): string => `${cellName(cell)}=${one}`;
    const swap = (cell: Cell): string[] =>
      [this.#note(cell), value].filter((one) => one !== ".").map((one) => spell(cell, one));
    const done = noting
      ? this.#host.note(...changed.flatMap(swap))
      : play(changed.map((cell) => spell(cell, value)));
    if (!done) return;
    const where = changed[1] ? counted(changed.length, "cell") : cellLabel(changed[0]);
    this.#host.announce(`${where}: ${noting ? "note, " : ""}${this.#options.names[value]}`);
  }

  /**
   * A drag that turns `from` into `to` along a path, and spares every other mark. It is shown as
   * it goes and played when it ends. Within one cell it is only an unsteady `tap`.
   */
  stroke(from: Value, to: Value, path: (reached: Cell) => Cell[], tap: () => void): Gesture {
    let cells: Cell[] = [];
    const painted = (): Cell[] =>
      cells.filter((cell) => this.at(cell) === from && !this.#given(cell) && !this.#blocked(cell));
    const erase = (): void => cells.forEach((cell) => this.#drawCell(cell));
    return {
      drag: (event) => {
        if (this.#scene.finished) return;
        erase();
        cells = path(this.#sheet.nearest(event));
        for (const cell of painted()) {
          const faint = this.#scene.noting && this.#entry(cell) === ".";
          if (faint || !this.#scene.noting) this.#mark(cell, to, faint);
        }
      },
      drop: () => {
        erase();
        this.#sheet.grid.focus(cells.at(-1));
        if (cells.length === 1) tap();
        else this.write(painted(), to);
      },
      cancel: erase,
    };
  }

  draw(scene: Scene<MarkedView<unknown>>): void {
    this.#scene = scene;
    this.#sheet.highlight(scene);
    for (const cell of this.#sheet.grid.cells) this.#drawCell(cell);
  }

  #drawCell(cell: Cell): void {
    const { names, describe } = this.#options;
    if (this.#blocked(cell)) {
      this.#sheet.grid.label(cell, describe?.(cell));
      return;
    }
    const [entry, note, given] = [this.#entry(cell), this.#note(cell), this.#given(cell)];
    const { grid } = this.#sheet;
    const roles = grid.roles(cell);
    const taught = writtenIn(roles) ?? [...(roles ?? [])].find(([, role]) => role === "pattern");
    const [value = note, role] = (entry === "." && taught) || [];
    this.#mark(cell, entry === "." ? (value as Value) : entry, entry === ".");
    set(grid.at(cell), {
      "data-given": given,
      "data-pattern": taught?.[1] === "pattern",
      "data-move": taught && `${cellName(cell)}=${taught[0]}`,
    });
    const lesson = role && spoken([[names[value as Value], role]]);
    const noted = entry === "." && note !== "." && `note ${names[note]}`;
    grid.label(cell, names[entry], given && "given", noted, lesson, describe?.(cell));
  }

  #mark(cell: Cell, value: Value, faint: boolean): void {
    const shown = value !== ".";
    set(this.#sheet.grid.at(cell), { "data-mark": shown && value, "data-faint": shown && faint });
  }

  #entry([row, column]: Cell): Value {
    return this.entries[row]![column] as Value;
  }

  /** Whether a cell takes no value, as a wall does. */
  #blocked([row, column]: Cell): boolean {
    return this.entries[row]![column] === "#";
  }

  #note(cell: Cell): Value {
    const { notes } = this.#scene;
    return (["1", "0"] as const).find((value) => notes.has(`${cellName(cell)}=${value}`)) ?? ".";
  }

  #given([row, column]: Cell): boolean {
    return (this.#options.givens?.[row]?.[column] ?? ".") !== ".";
  }
}
