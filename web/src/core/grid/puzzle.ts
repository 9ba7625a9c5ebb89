/** A grid puzzle, and a position in it. */

import type { Engine } from "../engine.js";
import { IllegalMove } from "../errors.js";
import type { FactsFile } from "../facts.js";
import type { Phrasebook, RawStep } from "../phrases.js";
import { BasePuzzle, BaseState, moveList } from "../puzzle.js";
import type { Mark } from "../results.js";
import type { GridPuzzle, GridState, GridView } from "../types.js";
import { BLOCKED, EMPTY, toRows } from "./cells.js";
import type { Kinds } from "./fields.js";
import type { Form } from "./form.js";
import { Cells, type Layout } from "./places.js";

/** All that one grid game adds to its engine. */
export interface GridRules {
  readonly name: string;
  readonly facts: FactsFile;
  readonly phrases: Phrasebook;
  /** The characters that stand for 0 and for 1 in the rows of an answer, besides the digits. */
  readonly signs?: readonly [zero: string, one: string];
  /** Takes the puzzle's own clues out of the rows of an answer, before `signs` are read. */
  unclued?(rows: readonly unknown[], board: object): readonly unknown[];
  /** The kinds of its board's fields, other than a grid of digits. */
  readonly kinds?: Kinds;
  /** `Edges`, in a game that is played on them. The game names it, so that others need not load it. */
  readonly places?: typeof Cells;
}

/** What all the puzzles of one game share. */
export interface LoadedRules extends GridRules {
  readonly engine: Engine;
  readonly form: Form;
}

export class PackedPuzzle<Board extends object>
  extends BasePuzzle<Board>
  implements GridPuzzle<Board>
{
  readonly game: string;
  readonly #rules: LoadedRules;
  #places: Cells | undefined;

  constructor(
    rules: LoadedRules,
    readonly packed: Uint8Array,
  ) {
    super();
    this.#rules = rules;
    this.game = rules.name;
  }

  /** Asked for on first use, as it costs much of what an easy puzzle does to generate. */
  get places(): Cells {
    const { engine, places: Places = Cells } = this.#rules;
    return (this.#places ??= new Places(engine.call<Layout>("layout", this.packed)));
  }

  get shape(): readonly [number, number] {
    return this.places.shape;
  }

  get values(): readonly number[] {
    return this.places.values;
  }

  board(): Board {
    return this.#rules.form.board(this.packed) as Board;
  }

  /** Entries as rows of characters. */
  rowsOf(entries: ArrayLike<number>): string[] {
    return toRows(this.places.shown(entries), this.shape[1]);
  }

  judge(entries: Uint8Array): [complete: boolean, faults: RawStep[]] {
    return this.#rules.engine.call("check", this.packed, entries);
  }

  candidates(entries: Uint8Array): Mark[] {
    return this.#rules.engine.call("candidates", this.packed, entries);
  }
}

export class FilledGrid<Board extends object>
  extends BaseState<PackedPuzzle<Board>, GridView<Board>>
  implements GridState<Board>
{
  constructor(
    puzzle: PackedPuzzle<Board>,
    history: readonly string[],
    readonly entries: Uint8Array,
  ) {
    super(puzzle, history);
  }

  play(move: string): this {
    return this.playAll([move]);
  }

  override playAll(moves: Iterable<string>): this {
    const { places } = this.puzzle;
    const entries = this.entries.slice();
    const played = moveList(moves).map((move) => {
      const [spot, value] = places.readMove(move);
      const place = places.place(spot);
      if (places.start[place] !== EMPTY) {
        const cause = places.start[place] === BLOCKED ? "takes no value" : "is given";
        throw new IllegalMove(`${places.name(spot)} ${cause} and cannot change`);
      }
      entries[place] = value;
      return places.spell(place, value);
    });
    const Kind = this.constructor as typeof FilledGrid;
    return new Kind(this.puzzle, [...this.history, ...played], entries) as this;
  }

  legalMoves(): string[] {
    const { places } = this.puzzle;
    return places
      .open()
      .flatMap((place) =>
        [...places.values, EMPTY]
          .filter((value) => value !== this.entries[place])
          .map((value) => places.spell(place, value)),
      );
  }

  get solved(): boolean {
    const [complete, faults] = this.puzzle.judge(this.entries);
    return complete && faults.length === 0;
  }

  get rows(): string[] {
    return this.puzzle.rowsOf(this.entries);
  }

  candidates(): Mark[] {
    return this.puzzle.candidates(this.entries);
  }

  protected visible(): { board: Board; entries: string[] } {
    return { board: this.puzzle.board(), entries: this.rows };
  }
}
