/** A grid puzzle, a position in it, and the moves `r3c5=7` and `r3c5=.`. */

import type { Fields } from "../arguments.js";
import type { Engine } from "../engine.js";
import { IllegalMove, UnreadableMove, quoted } from "../errors.js";
import type { FactsFile } from "../facts.js";
import type { Phrasebook, RawStep } from "../phrases.js";
import { BasePuzzle, BaseState, moveList } from "../puzzle.js";
import type { Mark } from "../results.js";
import type { GridPuzzle, GridState, GridView } from "../types.js";
import { BLOCKED, EMPTY, cellName, readValue, span, toRows } from "./cells.js";

/** All that one grid game adds to its engine. */
export interface GridRules<Board extends object> {
  readonly name: string;
  readonly facts: FactsFile;
  readonly phrases: Phrasebook;
  /** The characters that stand for 0 and for 1 in the rows of an answer, besides the digits. */
  readonly signs?: readonly [zero: string, one: string];
  /** The bytes that the engine reads, from a board that may be wrong in any way. */
  pack(board: Fields): readonly number[];
  /** The inverse of `pack`, for bytes that the engine has accepted. */
  unpack(packed: Uint8Array): Board;
}

/** A cell's index and the value that is written there. */
export type Entry = readonly [index: number, value: number];

type Layout = Pick<GridPuzzle, "shape" | "values"> & { cells: Uint8Array };

const MOVE = /^r(\d{1,4})c(\d{1,4})\s*=\s*(\.|\w{1,3})$/i;

export class PackedPuzzle<Board extends object>
  extends BasePuzzle<Board>
  implements GridPuzzle<Board>
{
  readonly game: string;
  readonly #rules: GridRules<Board>;
  readonly #engine: Engine;
  #known: Layout | undefined;

  constructor(
    rules: GridRules<Board>,
    engine: Engine,
    readonly packed: Uint8Array,
  ) {
    super();
    this.#rules = rules;
    this.#engine = engine;
    this.game = rules.name;
  }

  /** Asked for on first use, as it costs much of what an easy puzzle does to generate. */
  get #layout(): Layout {
    if (this.#known) return this.#known;
    type Reply = [cells: number[], width: number, low: number, high: number];
    const [cells, width, low, high] = this.#engine.call<Reply>("layout", this.packed);
    const shape = [cells.length / width, width] as const;
    return (this.#known = { shape, values: span(low, high), cells: Uint8Array.from(cells) });
  }

  get shape(): readonly [number, number] {
    return this.#layout.shape;
  }

  get values(): readonly number[] {
    return this.#layout.values;
  }

  /** The grid before the first move. */
  get cells(): Uint8Array {
    return this.#layout.cells;
  }

  board(): Board {
    return this.#rules.unpack(this.packed);
  }

  judge(cells: Uint8Array): [complete: boolean, faults: RawStep[]] {
    return this.#engine.call("check", this.packed, cells);
  }

  candidates(cells: Uint8Array): Mark[] {
    return this.#engine.call("candidates", this.packed, cells);
  }

  /** What a move writes, if it is on the grid. */
  readMove(move: unknown): Entry {
    const match = typeof move === "string" && MOVE.exec(move.trim());
    if (!match) {
      throw new UnreadableMove(`${quoted(move)} is not a move: write r3c5=1, or r3c5=. to erase`);
    }
    const [height, width] = this.shape;
    const [row, column] = [Number(match[1]), Number(match[2])];
    if (row < 1 || row > height || column < 1 || column > width) {
      throw new UnreadableMove(`${match[0]} is outside the ${height} rows and ${width} columns`);
    }
    const value = readValue(match[3], this.values);
    if (value === undefined || (value === EMPTY && match[3] !== ".")) {
      const range = `from ${this.values[0]!} to ${this.values.at(-1)!}`;
      throw new UnreadableMove(`${match[0]} needs a value ${range}, or . to erase`);
    }
    return [(row - 1) * width + column - 1, value];
  }

  /** The cells that are one place with this one, in order. */
  copies(index: number): number[] {
    return [index];
  }

  /** A cell as moves and messages name it. */
  placeName(index: number): string {
    return cellName(index, this.shape[1]);
  }

  /** Each place that a player may write in, by its first cell. */
  openPlaces(): number[] {
    return [...this.cells.keys()].filter((i) => this.cells[i] === EMPTY && this.copies(i)[0] === i);
  }

  /** The standard spelling of a move. */
  spellMove([index, value]: Entry): string {
    return `${this.placeName(this.copies(index)[0]!)}=${value === EMPTY ? "." : value}`;
  }
}

export class FilledGrid<Board extends object>
  extends BaseState<PackedPuzzle<Board>, GridView<Board>>
  implements GridState<Board>
{
  constructor(
    puzzle: PackedPuzzle<Board>,
    history: readonly string[],
    readonly cells: Uint8Array,
  ) {
    super(puzzle, history);
  }

  play(move: string): this {
    return this.playAll([move]);
  }

  override playAll(moves: Iterable<string>): this {
    const { puzzle } = this;
    const cells = this.cells.slice();
    const played = moveList(moves).map((move) => {
      const [index, value] = puzzle.readMove(move);
      if (puzzle.cells[index] !== EMPTY) {
        const cause = puzzle.cells[index] === BLOCKED ? "takes no value" : "is given";
        throw new IllegalMove(`${puzzle.placeName(index)} ${cause} and cannot change`);
      }
      for (const copy of puzzle.copies(index)) cells[copy] = value;
      return puzzle.spellMove([index, value]);
    });
    const Kind = this.constructor as typeof FilledGrid;
    return new Kind(puzzle, [...this.history, ...played], cells) as this;
  }

  legalMoves(): string[] {
    const { puzzle } = this;
    return puzzle
      .openPlaces()
      .flatMap((index) =>
        [...puzzle.values, EMPTY]
          .filter((value) => value !== this.cells[index])
          .map((value) => puzzle.spellMove([index, value])),
      );
  }

  get solved(): boolean {
    const [complete, faults] = this.puzzle.judge(this.cells);
    return complete && faults.length === 0;
  }

  get rows(): string[] {
    return toRows(this.cells, this.puzzle.shape[1]);
  }

  candidates(): Mark[] {
    return this.puzzle.candidates(this.cells);
  }

  protected visible(): { board: Board; entries: string[] } {
    return { board: this.puzzle.board(), entries: this.rows };
  }
}
