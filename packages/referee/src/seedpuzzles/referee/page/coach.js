/** A lesson in practice: a nudge, then its reason frame by frame, then the move. */

import { call } from "./api.js";
import { button, make } from "./dom.js";
import { Editor } from "./editor.js";

/** @import { Note } from "./dom.js" */
/** @import { Coaching } from "./records.js" */
/** @import { TypedAnswer } from "./typed.js" */

const NUDGE = -1;

export class Coach {
  /** @type {(Coaching & { position: string, entries: string }) | null} Kept when closed, to be opened again. */
  #coaching = null;
  #frame = NUDGE;

  /**
   * @param {string} path
   * @param {Editor | TypedAnswer} editor
   * @param {Note} note
   * @param {() => void} narrowed Called after a lesson has ruled out candidates.
   */
  constructor(path, editor, note, narrowed) {
    this.path = path;
    this.editor = editor;
    this.viewport = editor instanceof Editor ? editor.viewport : null;
    this.note = note;
    this.narrowed = narrowed;
    const advance = note.guard(() => this.#advance());
    this.start = button("Hint", advance);
    this.next = button("Next", advance, "primary");
    this.back = button("Back", () => {
      this.#show(Math.max(this.#frame - 1, NUDGE));
    });
    const close = button("Close", () => {
      this.close();
    });
    this.element = make("div", { class: "tools lesson", hidden: "" }, close, this.back, this.next);
  }

  get open() {
    return !this.element.hidden;
  }

  /** @param {boolean} open */
  #reveal(open) {
    this.element.hidden = !open;
    this.element.closest(".play")?.classList.toggle("teaching", open);
  }

  get #position() {
    return JSON.stringify([this.editor.answer, this.editor.removed]);
  }

  /** A lesson outlasts notes and rubbed-out pencil marks, but not a change of the entries. */
  changed() {
    if (this.#coaching?.entries !== String(this.editor.answer)) this.close();
  }

  close() {
    if (!this.open) return;
    const focused = this.element.contains(document.activeElement);
    this.#reveal(false);
    this.viewport?.show(null);
    this.note.say("");
    if (focused) this.start.focus({ preventScroll: true });
  }

  async #advance() {
    if (!this.#coaching || !this.open) return this.#begin();
    const { frames, moves, removes } = this.#coaching.lesson;
    if (this.#frame + 1 < frames.length) {
      this.#show(this.#frame + 1);
      return;
    }
    this.close();
    this.editor.play(moves, removes);
    if (removes.length > 0) this.narrowed();
  }

  async #begin() {
    const { answer: entries, removed } = this.editor;
    const position = this.#position;
    if (this.#coaching?.position !== position) {
      const found = await call("POST", `${this.path}/unscored/coach`, { entries, removed });
      if (position !== this.#position) return;
      this.#coaching = { .../** @type {Coaching} */ (found), position, entries: String(entries) };
    }
    const focused = document.activeElement === this.start;
    this.#reveal(true);
    this.#show(NUDGE);
    if (focused) this.next.focus({ preventScroll: true });
    this.editor.element.scrollIntoView({ block: "start" });
  }

  /** @param {number} frame */
  #show(frame) {
    if (!this.#coaching) return;
    const { lesson, svg, frames } = this.#coaching;
    const { technique, nudge } = lesson;
    const [text, count] = [lesson.frames[frame]?.text, frames.length];
    const place = count > 1 ? `, ${String(frame + 1)} of ${String(count)}` : "";
    const heading = technique.charAt(0).toUpperCase() + technique.slice(1) + place;
    this.#frame = frame;
    this.note.say(text ? `${heading}: ${text}` : nudge);
    this.viewport?.show(frames[frame] ?? svg, frame !== NUDGE, frames);
    this.back.ariaDisabled = String(frame === NUDGE);
    if (frame === NUDGE) this.next.textContent = "Explain";
    else this.next.textContent = frame + 1 < count ? "Next" : "Apply";
  }
}
