/** A puzzle, and a position in it. The engine takes a grid as its capitals, a move as its number. */

import type { Engine } from "#core/engine";
import { InvalidPuzzle, UnreadableMove, quoted } from "#core/errors";
import { type Rating, rowsOf } from "#core/moves";
import { BasePuzzle, BaseState } from "#core/puzzle";
import type { Route } from "#core/results";
import type { Puzzle, View } from "#core/types";
import { type Shared, writeLink } from "./links.js";

export interface TypeslideBoard {
  readonly rows: readonly string[];
}

export interface TypeslidePuzzle extends Puzzle<TypeslideBoard> {
  /** The proven fewest moves to any rows of common words. It throws as `solve` does. */
  readonly par: number;
  /** The moves that make par. */
  readonly route: readonly string[];
  /** The rows at the end of the route. */
  readonly words: readonly string[];
  /** The address `base`, then a `#`, the puzzle, its par and route, and a check code. */
  toLink(base?: string): string;
}

export interface TypeslideView extends View, TypeslideBoard {
  /** For each row, whether it is a listed word. */
  readonly is_word: readonly boolean[];
  readonly played: number;
}

/** A shortest route to rows of common words. */
export interface TypeslideSolution extends Route {
  readonly par: number;
  readonly words: readonly string[];
}

type Kinds = [listed: boolean, common: boolean, crude: boolean];

/** The default budget, in positions. */
export const BUDGET = 200_000_000;

const split = (letters: string): string[] => rowsOf(letters, Math.sqrt(letters.length));

/** Throws unless a link's route ends in words that a puzzle may be made of. */
export function replayLink(engine: Engine, { letters, route }: Shared): void {
  const end = engine.call<string>("play", letters, route);
  for (const [row, [, common, crude]] of engine.call<Kinds[]>("look_up", end).entries()) {
    if (common && !crude) continue;
    const fault = common ? "crude or blocked" : "not a common word";
    throw new InvalidPuzzle(`the link's route ends in ${split(end)[row]!}, which is ${fault}`);
  }
}

export class Square extends BasePuzzle<TypeslideBoard> implements TypeslidePuzzle {
  readonly game = "typeslide";
  /** Every move, in the order of the engine's numbers. */
  readonly moveNames: readonly string[];
  #route: readonly number[] | undefined;

  constructor(
    readonly engine: Engine,
    readonly letters: string,
    /** Whether it has no id, but came with a par. */
    private readonly made = false,
  ) {
    super();
    this.moveNames = engine.call("move_names", letters);
  }

  board(): TypeslideBoard {
    return { rows: split(this.letters) };
  }

  /** A shortest route, which is kept for `par`. */
  search(budget: number): readonly number[] {
    return (this.#route = this.engine.search<number[]>("solve", this.letters, budget));
  }

  get #shortest(): readonly number[] {
    return this.#route ?? this.search(BUDGET);
  }

  get par(): number {
    return this.#shortest.length;
  }

  get route(): string[] {
    return this.#shortest.map((number) => this.moveNames[number]!);
  }

  get words(): string[] {
    return split(this.engine.call("play", this.letters, this.#shortest));
  }

  override get level(): string | null {
    if (!this.made) return super.level;
    const [[level]] = this.engine.call<[Rating]>(
      "grade",
      this.letters,
      this.#shortest,
      this.edition ?? 1,
    );
    return level;
  }

  override get variant(): string | null {
    const size = Math.sqrt(this.letters.length);
    return this.made ? `${size}x${size}` : super.variant;
  }

  toLink(base = ""): string {
    const shared = { letters: this.letters, route: this.#shortest };
    replayLink(this.engine, shared);
    return writeLink(base, shared);
  }

  /** The engine's number for a move in any letter case. */
  moveNumber(move: unknown): number {
    const number = this.moveNames.indexOf(
      typeof move === "string" ? move.trim().toLowerCase() : "",
    );
    if (number >= 0) return number;
    throw new UnreadableMove(
      `${quoted(move)} is not a move: rows slide as r1> or r1<, and columns as c1v or c1^, ` +
        `with a number from 1 to ${Math.sqrt(this.letters.length)}`,
    );
  }
}

export class Position extends BaseState<Square, TypeslideView> {
  constructor(
    puzzle: Square,
    history: readonly string[] = [],
    private readonly letters = puzzle.letters,
  ) {
    super(puzzle, history);
  }

  play(move: string): this {
    const { puzzle, history } = this;
    const number = puzzle.moveNumber(move);
    const letters = puzzle.engine.call<string>("play", this.letters, [number]);
    return new Position(puzzle, [...history, puzzle.moveNames[number]!], letters) as this;
  }

  legalMoves(): string[] {
    return this.puzzle.engine.call("legal_moves", this.letters);
  }

  get solved(): boolean {
    return this.puzzle.engine.call("wins", this.letters);
  }

  protected visible(): Omit<TypeslideView, keyof View> {
    const kinds = this.puzzle.engine.call<Kinds[]>("look_up", this.letters);
    const words = kinds.map(([listed]) => listed);
    return { rows: split(this.letters), is_word: words, played: this.history.length };
  }
}
