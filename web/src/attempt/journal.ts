/** The moves and notes of an attempt, and the way back and forth among them. */

import { IllegalMove, quoted } from "../core/errors.js";
import type { State } from "../core/types.js";

/** What one undo takes back: `play` or `note`, and then its moves. */
type Action = readonly string[];

function toggle(notes: Set<string>, moves: readonly string[]): void {
  for (const move of new Set(moves)) if (!notes.delete(move)) notes.add(move);
}

/** Keeps only the present state, and replays to go back: each state holds its whole history. */
export class Journal<S extends State> {
  state: S;
  notes = new Set<string>();
  actions: Action[] = [];
  /** How many of the actions are in force. The others can be redone. */
  done = 0;
  /** How many can no longer be undone. */
  fixed = 0;

  constructor(
    readonly start: S,
    readonly undoSteps: number | null,
    readonly undoReveals: boolean,
  ) {
    this.state = start;
  }

  #record(action: Action): void {
    this.actions.splice(this.done++, Infinity, action);
  }

  /** Plays all of the moves, or none. */
  play(moves: readonly string[]): void {
    const [before, after] = [this.state, this.state.playAll(moves)];
    if (before.solved && !after.solved) throw new IllegalMove("the puzzle is already solved");
    this.state = after;
    const spelled = after.history.slice(before.history.length);
    if (this.undoSteps === null) {
      this.#record(["play", ...spelled]);
    } else {
      for (const move of spelled) this.#record(["play", move]);
      this.fixed = Math.max(this.fixed, this.done - this.undoSteps);
    }
    if (!this.undoReveals && after.revealed > before.revealed) this.fixed = this.done;
  }

  /** Adds the notes that are absent, and removes those that are there. */
  note(moves: readonly string[]): void {
    // A note can be rubbed out even when its move has become illegal.
    const spell = (move: string): string =>
      this.notes.has(move) ? move : this.state.play(move).history.at(-1)!;
    const spelled = [...new Set(moves.map(spell))];
    this.#record(["note", ...spelled]);
    toggle(this.notes, spelled);
  }

  /** Does the actions of a save, which proves each move legal, and each note where it is new. */
  load(actions: Action[]): void {
    // Every new state copies the history, so moves wait until a note needs their position.
    let pending: string[] = [];
    const proven = new Set<string>();
    for (const action of actions) {
      const [kind, ...moves] = action;
      if (!moves.length || (kind !== "play" && kind !== "note")) {
        throw new Error(`${quoted(action)} is not an action`);
      }
      if (kind === "play") {
        pending.push(...moves);
      } else if (moves.every((move) => proven.has(move))) {
        toggle(this.notes, moves);
      } else {
        if (pending.length) this.state = this.state.playAll(pending);
        pending = [];
        this.note(moves);
        for (const move of moves) proven.add(move);
      }
    }
    this.state = this.state.playAll(pending);
    this.actions = actions;
    this.done = actions.length;
  }

  /** Puts the first `done` actions in force. */
  goTo(done: number): void {
    if (done === this.done) return;
    const [played, notes] = [[] as string[], new Set<string>()];
    for (const [kind, ...moves] of this.actions.slice(0, done)) {
      if (kind === "play") played.push(...moves);
      else toggle(notes, moves);
    }
    [this.state, this.notes, this.done] = [this.start.playAll(played), notes, done];
  }

  undo(): void {
    if (this.done === 0) throw new IllegalMove("there is nothing to undo");
    if (this.done <= this.fixed) {
      const steps = `${String(this.undoSteps)} step${this.undoSteps === 1 ? "" : "s"}`;
      throw new IllegalMove(
        this.undoReveals || !this.state.revealed
          ? `${this.start.puzzle.game} allows only ${steps} of undo`
          : "the last move revealed hidden information, and cannot be undone",
      );
    }
    this.goTo(this.done - 1);
  }

  redo(): void {
    if (this.done === this.actions.length) throw new IllegalMove("there is nothing to redo");
    this.goTo(this.done + 1);
  }
}
