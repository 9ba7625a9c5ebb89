/** An attempt that is kept in the browser, and shared with whoever else shows its puzzle. */

import { Attempt, type AttemptOptions } from "../attempt/play.js";
import { DamagedSave } from "../core/errors.js";
import type { Game, Puzzle } from "../core/types.js";
import { hasEnded, saveOutcome } from "./records.js";
import { read, readText, write } from "./storage.js";

export class KeptAttempt {
  attempt: Attempt;
  readonly #name: string;
  readonly #options: AttemptOptions;
  /** The save as it was last read or written here. */
  #seen: string | null = null;

  /** `name` stands for the puzzle in storage, and begins with its game and a dot. */
  constructor(
    readonly game: Game,
    readonly puzzle: Puzzle,
    name: string,
    options: AttemptOptions,
  ) {
    this.#name = name;
    this.#options = options;
    // The outcome outlasts the moves, so a player who comes back to it may know the solution.
    this.attempt = new Attempt(game, puzzle, { ...options, helped: hasEnded(name) });
    this.refresh();
  }

  /** Takes over a save that another tab or element wrote, and says whether there was one. */
  refresh(): boolean {
    const key = `attempt/${this.#name}`;
    const text = readText(key);
    if (text === this.#seen) return false;
    this.#seen = text;
    const found = read(key, (save) => {
      const attempt = Attempt.restore(this.game, save, this.#options);
      if (attempt.puzzle.equals(this.puzzle)) return attempt;
      throw new DamagedSave("the save is of another puzzle");
    });
    if (!found) return false;
    if (found.finished || !found.started) found.resume();
    else found.pause();
    this.attempt = found;
    return true;
  }

  /** Call `refresh` before a change, and this after it. */
  save(): void {
    const { attempt } = this;
    const { paused, outcome } = attempt;
    // Saved as paused, so that no time passes in a tab that is closed without warning.
    attempt.pause();
    this.#seen = attempt.save();
    if (!paused) attempt.resume();
    if (outcome) saveOutcome(this.#name, outcome);
    write(`attempt/${this.#name}`, this.#seen);
  }

  restart(): void {
    this.attempt = this.attempt.again();
  }
}
