/** FreeCell. */

import facts from "../../src/seedpuzzles/cards/freecell/facts.json";
import hints from "../../src/seedpuzzles/cards/freecell/hints.json";
import { type Fields, wholeNumber } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, UnreadableMove, quoted } from "#core/errors";
import { factsOf } from "#core/facts";
import type { PuzzleId } from "#core/ids";
import { type Rating, gradeOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { BasePuzzle, BaseState } from "#core/puzzle";
import { type Grade, type Hint, type Route, hintOf } from "#core/results";
import type { Puzzle, State, View } from "#core/types";
import { deciding } from "../deck.js";
import { BaseCardGame, type CardGame, type RawWinnability } from "../game.js";
import { type FreeCellBoard, type Layout, pack, toBoard, unpack } from "./layout.js";

export type { FreeCellBoard };
export type { Collection, WayBack, Winnability } from "../game.js";

export interface FreeCellPuzzle extends Puzzle<FreeCellBoard> {
  /** Microsoft's number for it, if it came from `deal` or a seed. */
  readonly number: number | null;
}

export interface FreeCellGrade extends Grade {
  /** The fewest free cells with which the deal can be won. */
  readonly cells: number;
}

export type FreeCellView = View & Layout;
export type FreeCellState = State<FreeCellPuzzle, FreeCellView>;

export interface FreeCell extends CardGame<FreeCellState, FreeCellGrade> {
  /** Microsoft's deal of a number from 1 to 2,147,483,647, whether or not it can be won. */
  deal(number: number): FreeCellPuzzle;
}

const LAST_DEAL = 2 ** 31 - 1;
const phrases = new Phrasebook(hints);

class Deal extends BasePuzzle<FreeCellBoard> implements FreeCellPuzzle {
  readonly game = "freecell";

  constructor(
    readonly packed: Uint8Array,
    readonly number: number | null = null,
  ) {
    super();
  }

  board(): FreeCellBoard {
    return toBoard(unpack(this.packed));
  }
}

class Position extends BaseState<Deal, FreeCellView> {
  constructor(
    puzzle: Deal,
    history: readonly string[],
    private readonly engine: Engine,
    readonly packed = puzzle.packed,
  ) {
    super(puzzle, history);
  }

  play(move: unknown): this {
    const { puzzle, history, engine } = this;
    const text = typeof move === "string" ? move : "";
    const played = engine.call<[number[], string] | null>("play", this.packed, text);
    if (!played) {
      throw new UnreadableMove(
        `${quoted(move)} is not a move: write where from and where to, of the columns ` +
          "1 to 8, the cells a to d and h for home, as in 26, 3a, ah or 26v4",
      );
    }
    const [after, name] = played;
    return new Position(puzzle, [...history, name], engine, Uint8Array.from(after)) as this;
  }

  legalMoves(): string[] {
    return this.engine.call("legal_moves", this.packed);
  }

  get solved(): boolean {
    const { columns, cells } = this.visible();
    return ![...columns.flat(), ...cells].some(Boolean);
  }

  override get lost(): boolean {
    return !this.solved && this.legalMoves().length === 0;
  }

  protected visible(): Layout {
    return unpack(this.packed);
  }
}

class Adapter extends BaseCardGame<Position, FreeCellGrade> implements FreeCell {
  readonly name = "freecell";
  readonly facts = factsOf(facts);
  /** Python's is larger. A search keeps every position, and these fit a phone's memory. */
  protected override readonly defaultBudget = 250_000;

  deal(number: number): Deal {
    wholeNumber("a deal's number", number, 1, LAST_DEAL, InvalidPuzzle);
    return new Deal(new Uint8Array(this.engine.call<number[]>("deal", number)), number);
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Deal {
    return this.deal(this.engine.search("draw", variant, level, edition, id));
  }

  protected readBoard(board: Fields): Deal {
    return new Deal(pack(board));
  }

  protected begin(puzzle: Deal): Position {
    return new Position(puzzle, [], this.engine);
  }

  protected findSolution({ packed }: Deal, budget: number): Route {
    const moves = deciding(() => this.engine.search<string[]>("solve", packed, budget));
    return { moves, optimal: false };
  }

  protected decide({ puzzle, history }: Position, kept: number, budget: number): RawWinnability {
    const { packed } = this.begin(puzzle).playAll(history.slice(0, kept));
    return this.engine.search("winnability", packed, budget);
  }

  protected goesHome(move: string): boolean {
    return move.endsWith("h");
  }

  /** Every card shows from the start, so the game is over only when collecting alone wins it. */
  protected finished(state: Position): Position | undefined {
    const end = this.collected(state);
    return end.solved ? end : undefined;
  }

  protected findGrade({ packed }: Deal, budget: number, edition: number): FreeCellGrade {
    const [rating, cells] = this.engine.search<[Rating, number]>("grade", packed, edition, budget);
    return { ...gradeOf(phrases, rating), cells };
  }

  protected findHint({ puzzle, history }: Position, budget: number): Hint {
    const [move, step] = deciding(() =>
      this.engine.search<[string, RawStep]>("hint", puzzle.packed, history, budget),
    );
    return hintOf([phrases.step(step)], [move]);
  }
}

export default (engine: Engine): FreeCell => new Adapter(engine);
