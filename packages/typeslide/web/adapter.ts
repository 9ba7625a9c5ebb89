/** Typeslide, with its maker and its links. */

import facts from "../src/seedpuzzles/typeslide/facts.json";
import hints from "../src/seedpuzzles/typeslide/hints.json";
import { type Fields, fields } from "#core/arguments";
import { newCode, toCode } from "#core/codes";
import type { Engine } from "#core/engine";
import { BudgetExceeded, InvalidPuzzle, NoSolution } from "#core/errors";
import { factsOf } from "#core/facts";
import { BaseGame } from "#core/game";
import { type PuzzleId, spellId } from "#core/ids";
import { type Rating, gradeOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { type Check, type Grade, type Hint, hintOf } from "#core/results";
import type * as api from "#core/types";
import { readLink } from "./links.js";
import {
  BUDGET,
  Position,
  Square,
  type TypeslideBoard,
  type TypeslidePuzzle,
  type TypeslideSolution,
  type TypeslideView,
  replayLink,
} from "./puzzle.js";
import { requireBuiltInWords, square, wordsIn } from "./rows.js";

export type { TypeslideBoard, TypeslidePuzzle, TypeslideSolution, TypeslideView };
export type TypeslideState = api.State<TypeslidePuzzle, TypeslideView>;

export interface MakeOptions {
  readonly level?: string | null | undefined;
  readonly seed?: api.Seed | null | undefined;
}

/** What the rules say of some moves, and how a win compares with par. */
export interface TypeslideCheck extends Check {
  readonly played: number;
  /** Null unless the moves win, or if no route to common words is found within the budget. */
  readonly par: number | null;
  /** Whether the moves win in fewer than par, which takes a rare word. */
  readonly under_par: boolean;
  /** The winning rows. */
  readonly words: readonly string[];
}

type Words = string | readonly string[];

interface BackgroundVerbs<P> {
  make(words: Words, options?: MakeOptions & api.Abortable): Promise<P>;
  fromLink(link: string, options?: api.SearchOptions & api.Abortable): Promise<P>;
}

export interface Typeslide extends api.Game<TypeslideState, TypeslideSolution> {
  readonly background: api.Background<TypeslideState, TypeslideSolution> &
    BackgroundVerbs<TypeslidePuzzle>;
  /**
   * A puzzle of a user's rows: 3, 4 or 5 different common words that make a square. If no scramble
   * reaches the level, the closest is kept: `puzzle.level` is the true one.
   */
  make(words: Words, options?: MakeOptions): TypeslidePuzzle;
  /** The inverse of `puzzle.toLink`. It replays the route, and proves the par again. */
  fromLink(link: string, options?: api.SearchOptions): TypeslidePuzzle;
  check(puzzle: api.Puzzle, answer: api.Answer): TypeslideCheck;
}

const phrases = new Phrasebook(hints);

/** A win in rare words stands without a par. */
function parOrNull(puzzle: Square): number | null {
  try {
    return puzzle.par;
  } catch (error) {
    if (error instanceof NoSolution || error instanceof BudgetExceeded) return null;
    throw error;
  }
}

class Adapter extends BaseGame<Position, TypeslideSolution> implements Typeslide {
  readonly name = "typeslide";
  readonly facts = factsOf(facts);
  protected override readonly defaultBudget = BUDGET;
  declare readonly background: api.Background<Position, TypeslideSolution> &
    BackgroundVerbs<Square>;

  constructor(engine: Engine) {
    super(engine);
    this.background.make = (words, options) => {
      const fixed = { ...options, seed: options?.seed ?? newCode() };
      return engine.inBackground(() => this.make(words, fixed), options?.signal);
    };
    this.background.fromLink = (link, options) =>
      engine.inBackground(() => this.fromLink(link, options), options?.signal);
  }

  make(words: Words, options: MakeOptions = {}): Square {
    const rows = square(typeof words === "string" ? wordsIn(words) : words);
    const { level, seed } = fields(options, "the options") as MakeOptions;
    const variant = `${rows.length}x${rows.length}`;
    const spec = this.spec(toCode(seed ?? newCode()), { variant, level });
    const letters = rows.join("");
    const key = `${spellId(spec)}.${letters}`;
    const scrambled = this.engine.search<string>("make", letters, spec.level, key);
    const puzzle = new Square(this.engine, scrambled, true);
    puzzle.search(BUDGET);
    return puzzle;
  }

  fromLink(link: string, options?: api.SearchOptions): Square {
    const shared = readLink(link);
    replayLink(this.engine, shared);
    const puzzle = new Square(this.engine, shared.letters, true);
    const par = puzzle.search(this.budget(options)).length;
    if (par === shared.route.length) return puzzle;
    throw new InvalidPuzzle(`the link gives par ${shared.route.length}, but par is ${par}`);
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Square {
    return new Square(
      this.engine,
      this.engine.search("generate", parseInt(variant), variant, level, edition, id),
    );
  }

  protected readBoard(board: Fields): Square {
    const rows = square(fields(board, "the board", "rows").rows);
    requireBuiltInWords(board.words);
    return new Square(this.engine, rows.join(""));
  }

  protected begin(puzzle: Square): Position {
    return new Position(puzzle);
  }

  protected findSolution(puzzle: Square, budget: number): TypeslideSolution {
    const par = puzzle.search(budget).length;
    return { moves: puzzle.route, optimal: true, par, words: puzzle.words };
  }

  protected findGrade(puzzle: Square, budget: number, edition: number): Grade {
    const route = puzzle.search(budget);
    return gradeOf(
      phrases,
      ...this.engine.call<[Rating, RawStep[]]>("grade", puzzle.letters, route, edition),
    );
  }

  protected findHint({ puzzle, history }: Position, budget: number): Hint {
    const position = [puzzle.letters, history.map((move) => puzzle.moveNumber(move))];
    const [move, step] = this.engine.search<[string, RawStep]>("hint", ...position, budget);
    return hintOf([phrases.step(step)], [move]);
  }

  override check(puzzle: api.Puzzle, answer: api.Answer): TypeslideCheck {
    const verdict = super.check(puzzle, answer);
    const state = this.start(puzzle, answer);
    const { rows, played, solved } = state.view();
    const par = solved ? parOrNull(state.puzzle) : null;
    return { ...verdict, played, par, under_par: played < (par ?? 0), words: solved ? rows : [] };
  }
}

export default (engine: Engine): Typeslide => new Adapter(engine);
