/** Writing on a sheet by pointer and keyboard, with notes and undo. */

import { button, make } from "./dom.js";
import { Sheet, step } from "./sheet.js";
import { blank } from "./store.js";

/** @import { Feedback, Field, Layout, Work } from "./records.js" */

/**
 * @template Value
 * @param {Value[]} values
 * @param {Value} value
 */
function toggled(values, value) {
  return values.includes(value) ? values.filter((one) => one !== value) : [...values, value];
}

/**
 * @param {Work["notes"]} notes
 * @param {string[]} moves
 */
function without(notes, moves) {
  const gone = new Set(moves);
  return Object.fromEntries(
    Object.entries(notes).map(([name, values]) => [
      name,
      values.filter((value) => !gone.has([name, value].join("="))),
    ]),
  );
}

export class Editor {
  /** @type {Work[]} */
  #past = [];
  /** @type {Field | undefined} */
  #selected;
  /** The digit just typed, which a second may join on a board with values past 9. */
  #typed = "";
  /** @type {{ value: number | undefined } | null} What a drag writes. */
  #brush = null;
  #locked = false;
  /** @type {Set<Field>} */
  #faulty = new Set();
  /** @type {Partial<Work>} The server's pencil marks and tallies, shown in place of the player's. */
  #aids = {};

  /**
   * @param {Layout} layout
   * @param {string} svg
   * @param {Work} work
   * @param {(work: Work) => void} changed
   */
  constructor(layout, svg, work, changed) {
    this.layout = layout;
    this.changed = changed;
    const open = new Set(
      layout.fields.flatMap(({ name, given }) => (given === null ? [name] : [])),
    );
    const entries = Object.entries(work.entries).filter(
      ([name, value]) => open.has(name) && layout.values.includes(value),
    );
    this.work = { ...work, entries: Object.fromEntries(entries) };
    this.sheet = new Sheet(layout, svg);
    this.notes = button("Notes", () => {
      this.notes.ariaPressed = String(this.notes.ariaPressed !== "true");
    });
    this.notes.ariaPressed = "false";
    this.notes.hidden = layout.signs.length > 0;
    this.element = make("div", { class: "paper" }, this.sheet.element);
    this.controls = this.#keypad();
    this.#listen();
    this.#select(layout.fields.find(({ given }) => given === null));
    this.#draw();
  }

  /** The entries as moves. */
  get answer() {
    return Object.entries(this.work.entries).map((entry) => entry.join("="));
  }

  /** What is ruled out in the fields that are still empty. */
  get removed() {
    return this.work.removed.filter((move) => !((move.split("=")[0] ?? "") in this.work.entries));
  }

  /** How many fields still need a value. A cross need never be written. */
  get missing() {
    const open = this.layout.fields.filter(({ given }) => given === null);
    return this.layout.signs.includes("cross") ? 0 : open.length - this.answer.length;
  }

  get help() {
    return this.layout.signs.length > 0
      ? "Press or drag over cells to mark them, and again for the other mark. On a keyboard, " +
          "arrows move, Enter marks, Delete erases and U undoes."
      : "Choose a cell, then a number. On a keyboard, arrows move, digits write, Delete erases, " +
          "N toggles notes and U undoes.";
  }

  lock() {
    this.#locked = true;
    this.controls.hidden = true;
  }

  /**
   * Plays some moves and rules out others, as one step of undo.
   * @param {string[]} moves
   * @param {string[]} removes
   */
  play(moves, removes = []) {
    const entries = new Map(Object.entries(this.work.entries));
    for (const [name = "", value] of moves.map((move) => move.split("="))) {
      if (value === ".") entries.delete(name);
      else entries.set(name, Number(value));
    }
    const removed = [...new Set([...this.work.removed, ...removes])];
    this.#change({
      entries: Object.fromEntries(entries),
      notes: without(this.work.notes, removes),
      removed: removed.filter((move) => !moves.includes(move)),
    });
  }

  /** @param {Feedback["faults"]} faults */
  showFaults(faults) {
    const cells = new Set(faults.flatMap((fault) => fault.cells.map(String)));
    this.#faulty = new Set(
      this.layout.fields.filter((one) => one.cells.some((cell) => cells.has(String(cell)))),
    );
    this.#draw();
  }

  /** @param {Feedback | null} feedback */
  showPencilMarks(feedback) {
    /** @param {Field} field */
    const marks = ({ mark }) =>
      (feedback?.candidates ?? []).flatMap(([row, column, value]) =>
        row === mark[0] && column === mark[1] ? [value] : [],
      );
    const notes = Object.fromEntries(this.layout.fields.map((field) => [field.name, marks(field)]));
    this.#aids = feedback ? { notes, crossed: feedback.used } : {};
    this.#draw();
  }

  #keypad() {
    const keys = this.layout.values.map((value) => {
      const key = button(
        "",
        () => {
          this.#write(value);
        },
        "key",
      );
      key.ariaLabel = `Write ${this.sheet.spoken(value)}`;
      key.append(this.sheet.glyph(value));
      return key;
    });
    const tools = [
      button("Erase", () => {
        this.#write(undefined);
      }),
      this.notes,
      button("Undo", () => {
        this.#undo();
      }),
      button("Clear", () => {
        this.#change(blank());
      }),
    ];
    return make(
      "div",
      { class: "keypad" },
      make("div", { class: "keys" }, ...keys),
      make("div", { class: "tools" }, ...tools),
    );
  }

  #listen() {
    const marking = this.layout.signs.length > 0;
    for (const [field, cell] of this.sheet.cells) {
      cell.addEventListener("focus", () => {
        this.#select(field);
      });
      cell.addEventListener("pointerdown", (event) => {
        this.#brush = null;
        if (!marking || event.pointerType !== "mouse" || event.button !== 0) return;
        this.#select(field);
        this.#brush = { value: this.#next(field) };
        this.#write(this.#brush.value);
      });
      cell.addEventListener("pointerenter", (event) => {
        if (event.buttons !== 1) this.#brush = null;
        if (!this.#brush) return;
        cell.focus();
        this.#write(this.#brush.value);
      });
      cell.addEventListener("click", (event) => {
        cell.focus();
        const byKey = event.detail === 0;
        if (byKey || (marking && !this.#brush)) this.#write(this.#next(field));
      });
      cell.addEventListener("keydown", (event) => {
        this.#key(event, field);
      });
    }
    for (const tally of this.layout.tallies) {
      const element = this.sheet.tallies.get(tally.name);
      element?.addEventListener("click", () => {
        this.#change({ crossed: toggled(this.work.crossed, tally.name) });
      });
      element?.addEventListener("keydown", (event) => {
        if (!event.key.startsWith("Arrow")) return;
        event.preventDefault();
        this.sheet.tallies.get(step(this.layout.tallies, tally, event.key).name)?.focus();
      });
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Field} field
   */
  #key(event, field) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.startsWith("Arrow"))
      this.sheet.cells.get(step(this.layout.fields, field, key))?.focus();
    else if (/^\d$/.test(key)) this.#type(key);
    else if (key === "Backspace" || key === "Delete") this.#write(undefined);
    else if (key.toLowerCase() === "u") this.#undo();
    else if (key.toLowerCase() === "n" && !this.notes.hidden) this.notes.click();
    else return;
    event.preventDefault();
  }

  /** @param {string} digit */
  #type(digit) {
    const { values } = this.layout;
    if (this.#selected?.given !== null) return;
    const joined = Number(this.#typed + digit);
    if (joined > 9 && values.includes(joined)) {
      this.#undo();
      this.#write(joined);
    } else if (values.includes(Number(digit))) {
      this.#write(Number(digit));
      this.#typed = digit;
    }
  }

  /**
   * The value after a field's own, with empty after the last. A star or a square comes first.
   * @param {Field} field
   */
  #next(field) {
    const { values, signs } = this.layout;
    const order = signs.includes("cross") ? [...values].reverse() : values;
    return order[order.indexOf(this.work.entries[field.name] ?? -1) + 1];
  }

  /** @param {Field | undefined} field */
  #select(field) {
    this.#selected = field;
    this.#typed = "";
    for (const [other, cell] of this.sheet.cells)
      cell.classList.toggle("selected", other === field);
  }

  /** @param {number | undefined} value */
  #write(value) {
    if (this.#selected?.given !== null) return;
    const { name } = this.#selected;
    const { notes, entries } = this.work;
    if (value === undefined && !(name in entries))
      this.#change({ notes: { ...notes, [name]: [] } });
    else if (value === undefined || this.notes.ariaPressed !== "true")
      this.play([[name, value ?? "."].join("=")]);
    else if (this.#aids.notes) {
      // Pencil marks are complete, so to rub one out is to rule it out.
      const removed = toggled(this.work.removed, [name, value].join("="));
      if (this.#aids.notes[name]?.includes(value)) this.#change({ removed });
    } else
      this.#change({
        notes: { ...notes, [name]: toggled(notes[name] ?? [], value).sort((a, b) => a - b) },
      });
  }

  /** @param {Partial<Work>} change */
  #change(change) {
    if (this.#locked) return;
    this.#past.push(this.work);
    this.#become({ ...this.work, ...change });
  }

  #undo() {
    const before = this.#locked ? undefined : this.#past.pop();
    if (before) this.#become(before);
  }

  /** @param {Work} work */
  #become(work) {
    this.work = work;
    this.#typed = "";
    this.#faulty.clear();
    this.#draw();
    this.changed(work);
  }

  #draw() {
    const notes = this.#aids.notes ? without(this.#aids.notes, this.work.removed) : this.work.notes;
    this.sheet.draw({ ...this.work, ...this.#aids, notes }, this.#faulty);
  }
}
