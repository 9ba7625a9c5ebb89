/** Writing on a sheet by pointer and keyboard, with notes, undo and redo. */

import { button, make, toggle } from "./dom.js";
import { listenForLines } from "./lines.js";
import { noteOf, Sheet, step } from "./sheet.js";
import { blank } from "./store.js";
import { listenForStrokes } from "./strokes.js";
import { Viewport } from "./viewport.js";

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
  /** @type {Work[]} */
  #future = [];
  /** @type {Field | undefined} */
  #selected;
  /** The digit just typed, which a second may join on a board with values past 9. */
  #typed = "";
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
    this.work = this.#fitted(work);
    this.sheet = new Sheet(layout, svg);
    this.notes = toggle("Notes", layout.signs.length === 0);
    this.note = noteOf(layout);
    const noteName = this.note?.name.replace(/^./, (first) => first.toUpperCase());
    this.crossing = toggle(noteName ?? "Cross", this.note !== undefined);
    this.viewport = new Viewport(this.sheet, this.#drags);
    this.element = this.viewport.element;
    this.controls = this.#keypad();
    this.#listen();
    this.#select(layout.fields.find(({ given }) => given === null));
    this.#draw();
  }

  /** @param {Work} work */
  #fitted(work) {
    const { fields, values } = this.layout;
    const open = new Set(fields.flatMap(({ name, given }) => (given === null ? [name] : [])));
    const entries = Object.entries(work.entries).filter(
      ([name, value]) => open.has(name) && values.includes(value),
    );
    return { ...work, entries: Object.fromEntries(entries) };
  }

  /** @param {Work} work What another tab has written. Undo here then takes it back. */
  adopt(work) {
    if (this.#locked) return;
    this.#past.push(this.work);
    this.#future = [];
    this.work = this.#fitted(work);
    this.#draw();
  }

  /** Whether a drag marks the board. */
  get #drags() {
    return this.note !== undefined || this.sheet.lines !== undefined;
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
    return this.#drags ? 0 : open.length - this.answer.length;
  }

  get help() {
    const keys = "On a keyboard, arrows move, Delete erases, U undoes, R redoes";
    if (this.layout.signs.length === 0)
      return `Choose a cell, then a number. ${keys}, digits write and N toggles notes.`;
    if (this.sheet.lines) {
      const crosses = this.note ? " With Cross on, or by a right click, you cross lines out." : "";
      return `Drag to draw a line, or press where it goes, and again for the next mark.${crosses} With Pan on, a drag moves a zoomed board. ${keys} and Enter marks.`;
    }
    const drags = this.crossing.hidden
      ? ""
      : ` Drag to mark several. With ${this.crossing.textContent} on, or by a right click, you rule cells out. With Pan on, a drag moves a zoomed board.`;
    return `Press a cell to mark it, and again for the other mark.${drags} ${keys} and Enter marks.`;
  }

  lock() {
    this.#locked = true;
    this.controls.hidden = true;
    this.viewport.zoomOut();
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
    const { values, letters, signs } = this.layout;
    const keys = values.map((value, index) => {
      const key = button(
        "",
        () => {
          this.#write(value);
        },
        "key",
      );
      key.ariaLabel = `Write ${this.sheet.spoken(value)}`;
      key.append(this.sheet.glyph(value));
      const letter = letters[index];
      if (letter && letter !== String(value)) key.dataset.letter = letter;
      return key;
    });
    const tools = [
      button("Erase", () => {
        this.#write(undefined);
      }),
      this.notes,
      this.crossing,
      button("Undo", () => {
        this.#undo();
      }),
      button("Redo", () => {
        this.#redo();
      }),
      button("Clear", () => {
        this.#change(blank());
      }),
    ];
    // They go in the row that has room.
    (signs.length > 0 ? keys : tools).push(this.viewport.pan, this.viewport.zoom);
    return make(
      "div",
      { class: "keypad" },
      make("div", { class: "keys" }, ...keys),
      make("div", { class: "tools" }, ...tools),
    );
  }

  #listen() {
    const [marking, drags] = [this.layout.signs.length > 0, this.#drags];
    if (drags) this.#listenForStrokes();
    for (const [field, cell] of this.sheet.cells) {
      cell.addEventListener("focus", () => {
        this.#select(field);
      });
      cell.addEventListener("click", (event) => {
        cell.focus();
        if (event.detail === 0 || (marking && !drags)) this.#write(this.#next(field));
      });
      cell.addEventListener("contextmenu", (event) => {
        if (marking) event.preventDefault();
        if (!marking || drags) return;
        cell.focus();
        this.#write(this.#next(field, true));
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

  #listenForStrokes() {
    (this.sheet.lines ? listenForLines : listenForStrokes)(this.sheet, {
      active: () => !this.viewport.panning,
      entries: () => this.work.entries,
      tapped: (field, other) => this.#next(field, other),
      dragged: (field, other) => {
        const value = this.#next(field, other);
        // A drag over a line rubs it out, where a tap goes on to a cross.
        return value === this.note?.value && !this.#crosses(other) ? undefined : value;
      },
      mark: (fields, value, first) => {
        if (!first) this.#undo();
        const open = fields.filter(({ given }) => given === null);
        this.play(open.map(({ name }) => [name, value ?? "."].join("=")));
      },
      cancel: () => {
        this.#undo();
      },
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Field} field
   */
  #key(event, field) {
    const { key } = event;
    const lettered = this.layout.values[this.layout.letters.indexOf(key.toUpperCase())];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.startsWith("Arrow"))
      this.sheet.cells.get(step(this.layout.fields, field, key))?.focus();
    else if (/^\d$/.test(key)) this.#type(key);
    else if (lettered !== undefined) this.#write(lettered);
    else if (key === "Backspace" || key === "Delete") this.#write(undefined);
    else if (key.toLowerCase() === "u") this.#undo();
    else if (key.toLowerCase() === "r") this.#redo();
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
   * @param {boolean} other Whether it is for a right click.
   */
  #next(field, other = false) {
    const { values } = this.layout;
    const [own, cross] = [this.work.entries[field.name], this.note?.value];
    if (cross !== undefined && this.#crosses(other)) return own === cross ? undefined : cross;
    const order = values.filter((value) => value !== cross);
    if (cross !== undefined) order.push(cross);
    else if (other) order.reverse();
    return order[order.indexOf(own ?? -1) + 1];
  }

  /** @param {boolean} other Whether it is for a right click. */
  #crosses(other) {
    return other !== (this.crossing.ariaPressed === "true");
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
    this.#future = [];
    this.#become({ ...this.work, ...change });
  }

  #undo() {
    this.#travel(this.#past, this.#future);
  }

  #redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Work[]} from
   * @param {Work[]} to
   */
  #travel(from, to) {
    const work = this.#locked ? undefined : from.pop();
    if (!work) return;
    to.push(this.work);
    this.#become(work);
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
