/** The help that a player asks for: lessons, their pages and their moves, and the wait for them. */

import type { Attempt } from "../attempt/play.js";
import { HintLocked } from "../core/errors.js";
import type { Klondike } from "../game-types.js";
import type { Board, ShownHint, WayBack } from "./board.js";
import { Coach } from "./coach.js";
import { counted, set } from "./dom.js";
import type { Table } from "./table.js";

export class Help {
  readonly #table: Table;
  readonly #coach: Coach;
  #searching = false;
  /** The message that counts down to a hint. Once another takes its place, it counts no more. */
  #countdown: HTMLElement | null = null;

  constructor(table: Table, board: Board, run: (command: "hint" | "back") => void) {
    this.#table = table;
    this.#coach = new Coach(board, run);
  }

  /** Whether a lesson is on show. */
  get teaching(): boolean {
    return this.#coach.teaching;
  }

  /** What the board should mark. */
  get shown(): ShownHint | null {
    return this.#coach.shown(this.#table.attempt);
  }

  /** Shows the coach's panel if it is open, and else no message. */
  present(): void {
    const { attempt, frame } = this.#table;
    this.#coach.follow(attempt);
    if (attempt.finished) this.close();
    if (frame.coached) frame.show("lesson", ...this.#coach.content, frame.close);
    else frame.show();
  }

  close(): void {
    this.#table.frame.coached = false;
    this.#coach.open(null);
  }

  /** Asks for a lesson, shows its next page, or accepts its move. */
  goOn(): void {
    const table = this.#table;
    table.refresh();
    const { lesson, teaching } = this.#coach;
    if (!lesson) {
      void this.#askLesson();
    } else if (!teaching || !this.#coach.atMove) {
      this.#turn(teaching ? 1 : 0);
    } else {
      const { moves, removes } = lesson;
      const { removed } = table.attempt;
      this.#coach.open(null);
      // The player may have rubbed the notes out already.
      const done = !moves[0] && removes.every((move) => removed.includes(move));
      if (done) table.present();
      if (done || table.change((attempt) => attempt.accept(lesson), true)) {
        table.frame.announce(moves[0] ? `Played ${moves.join(", ")}.` : "Ruled out.");
      } else {
        table.draw();
      }
    }
  }

  back(): void {
    if (this.#coach.lesson) this.#turn(-1);
  }

  /** Only the boards of the card games ask this, and those games have the verb. */
  lastWinnable(): Promise<WayBack | null> {
    const { background } = this.#table.opened.kept.game as Klondike;
    return this.#search((attempt, signal) =>
      attempt.consult((state) => background.lastWinnable(state, { signal })),
    );
  }

  /** Brings the countdown up to date. */
  tick(): void {
    const { attempt, frame } = this.#table;
    if (!this.#countdown?.isConnected || attempt.paused) return;
    this.#countdown.textContent = this.#waiting();
    if (attempt.hintWait) return;
    this.#countdown = null;
    frame.announce(this.#waiting());
  }

  #turn(by: number): void {
    const { frame } = this.#table;
    this.#coach.turn(by);
    frame.coached = true;
    this.#table.present();
    frame.reveal();
    frame.announce(this.#coach.speech);
  }

  async #askLesson(): Promise<void> {
    if (this.#table.attempt.finished) return;
    const lesson = await this.#search((attempt, signal) => attempt.backgroundCoach({ signal }));
    if (!lesson) return;
    this.#coach.open(lesson, this.#table.attempt);
    this.#turn(0);
  }

  /** Searches for help that costs a hint. If it is locked or refused, says so and gives null. */
  async #search<T>(ask: (attempt: Attempt, signal: AbortSignal) => Promise<T>): Promise<T | null> {
    if (this.#searching) return null;
    const table = this.#table;
    const { attempt, frame } = table;
    const { signal, emit } = table.options;
    const busy = (searching: boolean): void => {
      this.#searching = searching;
      set(frame.tools.hint, { "aria-busy": searching && "true" });
    };
    busy(true);
    try {
      const answer = await ask(attempt, signal);
      table.refresh();
      if (!answer || attempt !== table.attempt) return null;
      table.save();
      return answer;
    } catch (error) {
      if (signal.aborted) return null;
      if (error instanceof HintLocked) {
        table.save();
        this.#countdown = table.say("hint", this.#waiting());
        frame.reveal();
        emit("hint-locked");
      } else {
        table.refuse(error);
      }
      return null;
    } finally {
      busy(false);
    }
  }

  #waiting(): string {
    const seconds = Math.ceil(this.#table.attempt.hintWait);
    return seconds
      ? `The next hint is ready in ${counted(seconds, "second")}.`
      : "A hint is ready.";
  }
}
