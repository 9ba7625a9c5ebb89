/** The bases of every game's puzzle and state. */

import { list } from "./arguments.js";
import { type PuzzleId, parseId } from "./ids.js";
import type { Day, Puzzle, PuzzleData, State, StateData, View } from "./types.js";

/** The version of the JSON that puzzles and states write, unless their board needs a later one. */
export const FORMAT = 1;

const formatOf = (puzzle: Puzzle): number => puzzle.since?.format ?? FORMAT;

/** A caller's moves as a list. `play` refuses any that is not text. */
export function moveList(moves: Iterable<string>): readonly string[] {
  const items = Symbol.iterator in Object(moves) ? [...moves] : moves;
  return list("the moves", items) as readonly string[];
}

export abstract class BasePuzzle<Board extends object = object> implements Puzzle<Board> {
  abstract readonly game: string;
  /** The game sets these two on a puzzle that it has just made or read. */
  readonly id: string | null = null;
  readonly secretDay: Day | null = null;

  abstract board(): Board;

  get #spec(): PuzzleId | null {
    return this.id === null ? null : parseId(this.id);
  }

  get code(): string | null {
    const seed = this.#spec?.seed;
    return seed?.includes("-") === false ? seed : null;
  }

  get day(): Day | null {
    const seed = this.#spec?.seed;
    return this.secretDay ?? (seed?.includes("-") ? seed : null);
  }

  get level(): string | null {
    return this.#spec?.level ?? null;
  }

  get variant(): string | null {
    return this.#spec?.variant ?? null;
  }

  get edition(): number | null {
    return this.#spec?.edition ?? null;
  }

  toDict(): PuzzleData<Board> {
    const data = { format: formatOf(this), game: this.game, id: this.id, board: this.board() };
    return this.secretDay === null ? data : { ...data, day: this.secretDay };
  }

  toJSON(): PuzzleData<Board> {
    return this.toDict();
  }

  equals(other: Puzzle): boolean {
    const text = (puzzle: Puzzle) => JSON.stringify(puzzle.board());
    return this === other || (this.game === other.game && text(this) === text(other));
  }
}

export abstract class BaseState<P extends Puzzle = Puzzle, V extends View = View> implements State<
  P,
  V
> {
  constructor(
    readonly puzzle: P,
    readonly history: readonly string[],
  ) {}

  abstract play(move: string): this;
  abstract legalMoves(): string[];
  abstract get solved(): boolean;
  /** The game's own part of `view`. */
  protected abstract visible(): Omit<V, keyof View>;

  get lost(): boolean {
    return false;
  }

  get revealed(): number {
    return 0;
  }

  playAll(moves: Iterable<string>): this {
    return moveList(moves).reduce((state, move) => state.play(move), this);
  }

  view(): V {
    const { solved, lost } = this;
    return {
      format: formatOf(this.puzzle),
      game: this.puzzle.game,
      solved,
      lost,
      ...this.visible(),
    } as V;
  }

  toDict(): StateData {
    return { ...this.puzzle.toDict(), history: [...this.history] };
  }

  toJSON(): StateData {
    return this.toDict();
  }
}
