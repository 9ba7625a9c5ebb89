/** The moves and notes of an attempt, and the way back and forth among them. */

import { IllegalMove, quoted } from "../core/errors.js";
import type { State } from "../core/types.js";
import { Pencil, gridOf } from "./pencil.js";

/** A kind, and then its moves. `seedcore.attempt.journal` says what each kind does. */
type Part = readonly string[];
/** What one undo takes back. */
export type Action = readonly Part[];

const isPart = ([kind = "", ...moves]: Part): boolean =>
  moves.length ? ["play", "note", "rule", "allow"].includes(kind) : kind === "fill";

/** Keeps only the present state, and replays to go back: each state holds its whole history. */
export class Journal<S extends State> {
  state: S;
  pencil = new Pencil();
  actions: Action[] = [];
  /** How many of the actions are in force. The others can be redone. */
  done = 0;
  /** How many can no longer be undone. */
  fixed = 0;
  /** Whether the player went on after seeing what a finished game shows. */
  helped = false;
  /** Whether a loss was undone, in a game that hides things. Losing may have shown them. */
  undidLoss = false;

  constructor(
    readonly start: S,
    readonly undoSteps: number | null,
    readonly undoReveals: boolean,
  ) {
    this.state = start;
  }

  /** Records the parts that have something to do, and does those that are not moves. */
  #record(...parts: Part[]): void {
    this.helped ||= this.undidLoss;
    const action = parts.filter(isPart);
    this.actions.splice(this.done++, Infinity, action);
    for (const part of action) if (part[0] !== "play") this.pencil.apply(part);
  }

  /** Plays all of the moves, or none. The parts `also` are undone with them. */
  play(moves: readonly string[], ...also: Part[]): void {
    const [before, after] = [this.state, this.state.playAll(moves)];
    if (before.solved && !after.solved) throw new IllegalMove("the puzzle is already solved");
    this.state = after;
    const spelled = after.history.slice(before.history.length);
    if (this.undoSteps === null) {
      this.#record(["play", ...spelled], ...also);
    } else {
      for (const move of spelled) this.#record(["play", move]);
      this.fixed = Math.max(this.fixed, this.done - this.undoSteps);
    }
    if (!this.undoReveals && after.revealed > before.revealed) this.fixed = this.done;
  }

  /** Adds the notes that are absent, and removes those that are there. */
  note(moves: readonly string[]): void {
    const { pencil, state } = this;
    const spelled = [...new Set(moves.map((move) => this.#spell(move)))];
    const candidates = new Set(pencil.candidates(state));
    const kindOf = (move: string): string =>
      candidates.has(move) ? (pencil.removed.has(move) ? "allow" : "rule") : "note";
    const part = (kind: string) => [kind, ...spelled.filter((move) => kindOf(move) === kind)];
    this.#record(...["note", "rule", "allow"].map(part));
  }

  /** A note can be rubbed out even when its move has become illegal. */
  #spell(move: string): string {
    return this.pencil.own.has(move) ? move : this.state.play(move).history.at(-1)!;
  }

  /** Records nothing if the notes are filled already, and no others were written since. */
  fill(): void {
    if (!this.pencil.filled || this.pencil.own.size) this.#record(["fill"]);
  }

  /** Does the actions of a save, which proves each move legal, and each note where it is new. */
  load(actions: Action[]): void {
    // Every new state copies the history, so moves wait until a note needs their position.
    let pending: string[] = [];
    const proven = new Set<string>();
    for (const part of actions.flat()) {
      if (!isPart(part)) throw new Error(`${quoted(part)} is not an action`);
      const [kind, ...moves] = part;
      if (kind === "play") pending.push(...moves);
      // Not all that is ruled out is a move: Trigon rules out triples.
      else if (kind !== "note") gridOf(this.start)!.puzzle.places.marks(moves);
      if (kind !== "note") continue;
      for (const move of moves.filter((move) => !proven.has(move))) {
        if (pending.length) this.state = this.state.playAll(pending);
        pending = [];
        this.state.play(move);
        proven.add(move);
      }
    }
    this.actions = actions;
    this.goTo(actions.length);
  }

  /** Puts the first `done` actions in force. */
  goTo(done: number): void {
    if (done === this.done) return;
    const [played, pencil] = [[] as string[], new Pencil()];
    for (const part of this.actions.slice(0, done).flat()) {
      if (part[0] === "play") played.push(...part.slice(1));
      else pencil.apply(part);
    }
    this.undidLoss ||= this.state.lost && this.state.revealed > 0;
    [this.state, this.pencil, this.done] = [this.start.playAll(played), pencil, done];
  }

  /** Takes back all but the first `done` actions. */
  undo(done = this.done - 1): void {
    if (done < 0) throw new IllegalMove("there is nothing to undo");
    if (done < this.fixed) {
      const steps = `${String(this.undoSteps)} step${this.undoSteps === 1 ? "" : "s"}`;
      throw new IllegalMove(
        this.undoReveals || !this.state.revealed
          ? `${this.start.puzzle.game} allows only ${steps} of undo`
          : "the last move revealed hidden information, and cannot be undone",
      );
    }
    this.goTo(done);
  }

  /** Takes back as few actions as leave at most `kept` moves. */
  rewind(kept: number): void {
    let [done, moves] = [this.done, this.state.history.length];
    while (moves > kept) {
      for (const part of this.actions[--done]!) if (part[0] === "play") moves -= part.length - 1;
    }
    this.undo(done);
  }

  redo(): void {
    if (this.done === this.actions.length) throw new IllegalMove("there is nothing to redo");
    this.goTo(this.done + 1);
  }
}
