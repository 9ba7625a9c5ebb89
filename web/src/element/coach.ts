/** The lesson in hand, a page at a time: its nudge, each of its frames, and then its move. */

import type { Attempt } from "../attempt/play.js";
import type { Lesson } from "../core/results.js";
import type { Board, ShownHint } from "./board.js";
import { digitOf, partsOf } from "./cells.js";
import { button, html, icon, set } from "./dom.js";
import { type Basis, shownFrame, shownMove, shownNudge } from "./shown.js";
import { capital } from "./words.js";

/** More places than this are counted, and not listed. */
const LISTED = 8;
const list = new Intl.ListFormat("en-GB");

/** Moves by their value or verb, as `Put 7 in r3c5.` or `Flag r1c1 and r1c2.` */
function inWords(moves: readonly string[], verb: (value: string) => string): string[] {
  const parts = moves.map((move) => partsOf(move.replace(/(\w+) (\w+)/, "$2=$1")));
  return [...new Set(parts.map(([, value]) => value))].map((value) => {
    const places = parts.flatMap(([place, own]) =>
      own === value ? place.replace(/(\w+)\.(\w+)/, "the $2 side of $1") : [],
    );
    const where = places[LISTED] ? `the ${places.length} marked cells` : list.format(places);
    return `${verb(value)} ${where}.`.replace(/in (?=the \D)/, "on ");
  });
}

/** A mistake, or a move that is not about cells, has no plainer words than the lesson's own. */
function moveText({ moves, removes, text, technique }: Lesson, { verbs }: Board): string {
  if (technique === "mistake" || !moves.every((move) => /=| r\d/.test(move))) return text;
  const put = (value: string): string =>
    value === "." ? "Erase" : (verbs?.[value] ?? `Put ${digitOf(value)} in`);
  const rule = (value: string): string => `Rule out ${digitOf(value)} in`;
  return [...inWords(moves, put), ...inWords(removes, rule)].join(" ");
}

export class Coach {
  lesson: Lesson | null = null;
  /** The panel's parts. They stay the same, so that a button keeps the focus from page to page. */
  readonly content: readonly HTMLElement[];
  readonly #board: Board;
  readonly #title = html("strong");
  readonly #text = html("p");
  readonly #back: HTMLElement;
  readonly #next: HTMLElement;
  #page = 0;
  /** Kept as it was, so that a change of notes cannot make the pictures belie the words. */
  #basis: (Basis & { readonly attempt: Attempt }) | undefined;

  constructor(board: Board, run: (command: "hint" | "back") => void) {
    this.#board = board;
    this.#back = button([icon("m15 6-6 6 6 6")], () => run("back"), { "aria-label": "Back" });
    this.#next = button("", () => run("hint"), { class: "button primary" });
    this.content = [this.#title, this.#back, this.#next, this.#text];
    this.open(null);
  }

  /** Whether a lesson is on show, and not behind another message. */
  get teaching(): boolean {
    return this.lesson !== null && this.#text.isConnected;
  }

  get atMove(): boolean {
    return this.#page > this.lesson!.frames.length;
  }

  /** The page in words, for a screen reader. */
  get speech(): string {
    const more = this.atMove ? "accept it" : "go on";
    return `${this.#title.textContent}: ${this.#text.textContent} Press H to ${more}.`;
  }

  /** Starts a lesson at its nudge. With none, the panel offers the next. */
  open(lesson: Lesson | null, attempt?: Attempt): void {
    this.lesson = lesson;
    this.#basis = attempt && { attempt, state: attempt.state, removed: attempt.removed };
    const texts = lesson
      ? [lesson.nudge, moveText(lesson, this.#board), ...lesson.frames.map(({ text }) => text)]
      : [];
    // The panel takes the height of the longest page at once, and keeps it as the pages turn.
    set(this.#text, { "data-longest": texts.sort((a, b) => b.length - a.length)[0] });
    this.turn(-Infinity);
  }

  /** Drops the lesson if the position is no longer its own. Notes do not change the position. */
  follow(attempt: Attempt): void {
    const basis = this.#basis;
    const same =
      basis?.attempt === attempt && basis.state.history.join() === attempt.state.history.join();
    if (!same) this.open(null);
  }

  turn(by: number): void {
    const { lesson } = this;
    const page = (this.#page = Math.max(0, this.#page + by));
    const frames = lesson?.frames ?? [];
    const frame = frames[page - 1];
    let words = ["Hints", "Carry on, or ask for another.", "Next hint"];
    if (frame) {
      const count = frames[1] ? `, ${page}\u00a0of\u00a0${frames.length}` : "";
      words = [capital(lesson!.technique) + count, frame.text, "Next"];
    } else if (lesson) {
      words = page
        ? ["The move", moveText(lesson, this.#board), lesson.moves[0] ? "Play it" : "Rule out"]
        : ["Where to look", lesson.nudge, "Next"];
    }
    [this.#title, this.#text, this.#next].forEach((part, at) => (part.textContent = words[at]!));
    set(this.#back, { "aria-disabled": !page && "true" });
  }

  /** What the board should mark. */
  shown(attempt: Attempt): ShownHint | null {
    if (!this.teaching || attempt.paused) return null;
    const lesson = this.lesson!;
    const frame = lesson.frames[this.#page - 1];
    if (frame) return shownFrame(lesson, frame, this.#basis!);
    return this.#page ? shownMove(lesson, this.#basis!) : shownNudge(lesson);
  }
}
