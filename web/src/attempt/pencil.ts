/** A player's notes, and what they have ruled out. */

import type { FilledGrid } from "../core/grid/puzzle.js";
import type { State } from "../core/types.js";

const isGrid = (state: State): state is FilledGrid<object> => "places" in state.puzzle;

/** A grid game's state as such. To ask by its class would make every game load the grids. */
export const gridOf = (state: State): FilledGrid<object> | undefined =>
  isGrid(state) ? state : undefined;

/**
 * Filled notes are not stored, but follow the entries. So an entry only hides the notes that it
 * rules out, and they come back when it is erased.
 */
export class Pencil {
  /** The notes that were written one by one. */
  readonly own = new Set<string>();
  readonly removed = new Set<string>();
  filled = false;

  /** Does one part of an action. */
  apply([kind, ...moves]: readonly string[]): void {
    if (kind === "fill") {
      this.filled = true;
      this.own.clear();
    }
    for (const move of new Set(moves)) {
      if (!this.own.delete(move) && kind === "note") this.own.add(move);
      if (kind === "rule") this.removed.add(move);
      else this.removed.delete(move);
    }
  }

  /** The moves that filled notes stand for, ruled out or not. */
  candidates(state: State): string[] {
    const grid = this.filled && gridOf(state);
    return grid ? grid.puzzle.places.moves(grid.candidates()) : [];
  }

  /** The notes that show in a position. */
  notes(state: State): string[] {
    const left = this.candidates(state).filter((move) => !this.removed.has(move));
    return [...new Set([...this.own, ...left])].sort();
  }
}
