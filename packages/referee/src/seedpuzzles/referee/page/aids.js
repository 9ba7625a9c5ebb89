/** Checks and pencil marks once a puzzle has closed, and lessons and the solution in practice. */

import { call } from "./api.js";
import { Coach } from "./coach.js";
import { button, confirmed, explain, make } from "./dom.js";
import { Editor } from "./editor.js";

/** @import { Note } from "./dom.js" */
/** @import { Feedback, Listing } from "./records.js" */
/** @import { TypedAnswer } from "./typed.js" */

/** Pencil marks wait for a gap in the typing, to stay within the server's limit for guests. */
const SETTLE_MS = 400;

export class Aids {
  /** Counts changes, so that an answer about an earlier position is dropped. */
  #changes = 0;

  /**
   * @param {Listing} puzzle
   * @param {Editor | TypedAnswer} editor
   * @param {Note} note
   */
  constructor(puzzle, editor, note) {
    this.path = `puzzles/${puzzle.key}`;
    this.editor = editor;
    this.grid = editor instanceof Editor ? editor : null;
    this.note = note;
    this.coach = new Coach(this.path, editor, note, () => {
      if (this.marks.isConnected && this.marks.ariaPressed !== "true") this.marks.click();
    });
    this.marks = button(
      "Pencil marks",
      note.guard(() => this.#toggleMarks()),
    );
    this.marks.ariaPressed = "false";
    const practice = puzzle.phase === "released";
    const tools = make(
      "div",
      { class: "tools" },
      practice && this.coach.start,
      this.grid?.layout.signs.length === 0 && this.marks,
      practice &&
        button(
          "Solution",
          note.guard(() => this.#reveal()),
        ),
      button(
        "Check",
        note.guard(() => this.#check()),
        "primary",
      ),
    );
    this.element = make("div", {}, practice && this.coach.element, tools);
    editor.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (practice && key.toLowerCase() === "h" && !(ctrlKey || metaKey || altKey))
        this.coach.start.click();
    });
  }

  changed() {
    const change = ++this.#changes;
    this.coach.changed();
    if (!this.coach.open) this.note.say("");
    setTimeout(() => {
      if (change !== this.#changes || this.marks.ariaPressed !== "true") return;
      this.#feedback().catch((/** @type {unknown} */ error) => {
        this.grid?.showPencilMarks(null);
        this.note.say(explain(error), "bad");
      });
    }, SETTLE_MS);
  }

  async #feedback() {
    const [change, { answer }] = [this.#changes, this.editor];
    const feedback = /** @type {Feedback} */ (
      await call("POST", `${this.path}/unscored/check`, { answer })
    );
    if (change !== this.#changes) return null;
    if (this.marks.ariaPressed === "true") this.grid?.showPencilMarks(feedback);
    return feedback;
  }

  async #toggleMarks() {
    const wanted = this.marks.ariaPressed !== "true";
    this.marks.ariaPressed = String(wanted);
    if (wanted) await this.#feedback();
    else this.grid?.showPencilMarks(null);
  }

  async #check() {
    const feedback = await this.#feedback();
    if (!feedback) return;
    const { solved, faults } = feedback;
    this.grid?.showFaults(faults);
    const more = faults.length > 1 ? ` And ${String(faults.length - 1)} more.` : "";
    if (faults[0]) this.note.say(faults[0].text + more, "bad");
    else this.note.say(solved ? "Solved." : "No rule is broken so far.", solved ? "good" : "");
  }

  async #reveal() {
    if (!(await confirmed("Show the solution?", "It is written over your entries.", "Show it")))
      return;
    const answer = /** @type {{ solution: { moves: string[] } }} */ (
      await call("GET", `${this.path}/answer`)
    );
    this.editor.play(answer.solution.moves);
  }
}
