/** Minesweeper. */

import facts from "../src/seedpuzzles/minesweeper/facts.json";
import hints from "../src/seedpuzzles/minesweeper/hints.json";
import type { Fields } from "#core/arguments";
import type { Argument, Engine } from "#core/engine";
import { IllegalMove, InvalidPuzzle, Unsupported, quoted } from "#core/errors";
import { factsOf } from "#core/facts";
import { BaseGame } from "#core/game";
import type { PuzzleId } from "#core/ids";
import { type RawFrame, framesOf, lessonOf } from "#core/lessons";
import { DataPuzzle, type Rating, gradeOf, rowsOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import {
  type Cell,
  type Grade,
  type Hint,
  type Lesson,
  type Solution,
  hintOf,
} from "#core/results";
import type { Game, Puzzle, SearchOptions, State } from "#core/types";
import { MAX_SIDE, type MinesweeperBoard, readBoard } from "./fields.js";
import { type MinesweeperView, Position, type Size, lay, sizeOf } from "./state.js";

export type { MinesweeperBoard, MinesweeperView };
export type MinesweeperState = State<Puzzle<MinesweeperBoard>, MinesweeperView>;

/** A game played without looking at the mines. If it is lost, the last move is the fatal one. */
export interface MinesweeperSolution extends Solution {
  readonly won: boolean;
  readonly guesses: readonly { readonly cell: Cell; readonly risk: number }[];
}

export interface MinesweeperHint extends Hint {
  /** The chance that the move opens a mine. It is 0 unless the technique is `guess`. */
  readonly risk: number;
}

export interface MinesweeperGrade extends Grade {
  /** The 3BV: the fewest clicks that clear the board without chords. */
  readonly bbbv: number;
  /** The hardest deduction that was needed, guesses aside. */
  readonly hardest: string | null;
  readonly guesses: number;
}

export interface Minesweeper extends Game<
  MinesweeperState,
  MinesweeperSolution,
  MinesweeperGrade,
  MinesweeperHint
> {
  /** Each cell's chance of a mine, over all layouts that fit what the player sees. */
  probabilities(state: State, options?: SearchOptions): number[][];
}

type Field = DataPuzzle<MinesweeperBoard>;

const CUSTOM = /^(classic|no-guess)-(\d{1,6})x(\d{1,6})-(\d{1,6})$/;
const phrases = new Phrasebook(hints);

const customSize = (variant: string) =>
  CUSTOM.exec(variant)?.slice(2).map(Number) as Size | undefined;

/** All that the engine is told of a position. */
function seenIn(state: Position): Argument[] {
  const view = state.view();
  return [view.rows.join(""), sizeOf(view), view.start, view.first_click_safe];
}

class Adapter
  extends BaseGame<Position, MinesweeperSolution, MinesweeperGrade, MinesweeperHint>
  implements Minesweeper
{
  readonly name = "minesweeper";
  readonly facts = factsOf(facts);
  protected override readonly defaultBudget = 2_000_000_000;

  protected override offer(): string {
    return `${super.offer()}, and custom sizes such as classic-20x20-60`;
  }

  protected override readVariant(name: string): readonly [string, readonly string[]] {
    const size = customSize(name);
    if (!size) return super.readVariant(name);
    const [width, height, mines] = size;
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
      throw new Unsupported(`a side is 1 to ${MAX_SIDE} cells, unlike ${quoted(name)}`);
    }
    const noGuess = name.startsWith("no-guess");
    const level = this.engine.call<string>("admit", size, noGuess);
    return [`${noGuess ? "no-guess" : "classic"}-${width}x${height}-${mines}`, [level]];
  }

  protected override splitMoves(text: string): string[] {
    return text.match(/(?:(?:open|flag|chord)[ \t]+)?[^\s,;]+/gi) ?? [];
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Field {
    type Recipe = [...Size, noGuess: boolean, start: Cell | null];
    const [width, height, mines, noGuess, start] = this.engine.call<Recipe>(
      "recipe",
      variant,
      level,
      edition,
      id,
    );
    // `readVariant` has admitted the size.
    const board = readBoard({ width, height, mines, seed: id, no_guess: noGuess, start });
    return new DataPuzzle(this.name, board);
  }

  protected readBoard(data: Fields): Field {
    const board = readBoard(data);
    if (board.seed) this.engine.call("admit", sizeOf(board), board.no_guess === true);
    return new DataPuzzle(this.name, board);
  }

  protected begin(puzzle: Field): Position {
    return new Position(puzzle, [], this.engine);
  }

  /** Plays a whole board, from a cell that is sure to be safe if there is one. */
  #sweep(verb: string, { data }: Field, ...args: number[]): unknown {
    const { width, height } = data;
    const opening = this.engine.call<Cell>("opening", width, height);
    const start = data.start ?? (data.seed ? opening : null);
    const layout = lay(this.engine, data, start ?? opening);
    return this.engine.search(verb, layout, width, start, ...args);
  }

  protected findSolution(puzzle: Field, budget: number): MinesweeperSolution {
    type Played = [string[], [Cell, number][], boolean];
    const [moves, guesses, won] = this.#sweep("solve", puzzle, budget) as Played;
    return { moves, won, guesses: guesses.map(([cell, risk]) => ({ cell, risk })) };
  }

  protected findGrade(puzzle: Field, budget: number, edition: number): MinesweeperGrade {
    type Graded = [Rating, RawStep[], string | null];
    const [rating, steps, hardest] = this.#sweep("grade", puzzle, edition, budget) as Graded;
    const grade = gradeOf(phrases, rating, steps);
    return { ...grade, bbbv: grade.score, hardest, guesses: grade.techniques.guess ?? 0 };
  }

  protected findHint(state: Position, budget: number): MinesweeperHint {
    type Advice = [string[], RawStep[], number];
    const [moves, raw, risk] = this.engine.search<Advice>("hint", ...seenIn(state), budget);
    return {
      ...hintOf(
        raw.map((step) => phrases.step(step)),
        moves,
      ),
      risk,
    };
  }

  protected override findLesson(state: Position, _removed: unknown, budget: number): Lesson {
    type Told = [string[], RawStep, RawFrame[]];
    const [moves, step, frames] = this.engine.search<Told>("coach", ...seenIn(state), budget);
    const words = phrases.forLessons;
    return lessonOf(hintOf([words.step(step)], moves), framesOf(words, frames));
  }

  probabilities(state: State, options?: SearchOptions): number[][] {
    if (!(state instanceof Position)) {
      throw new InvalidPuzzle(`${quoted(state)} is not a state of minesweeper`);
    }
    if (state.lost) throw new IllegalMove("the puzzle is already lost");
    const view = state.view();
    const seen = [view.rows.join(""), sizeOf(view), this.budget(options)];
    return rowsOf(this.engine.search<number[]>("probabilities", ...seen), view.width);
  }
}

export default (engine: Engine): Minesweeper => new Adapter(engine);
