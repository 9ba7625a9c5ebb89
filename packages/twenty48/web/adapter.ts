/** 2048. The engine takes a board as its sixteen numbers, in reading order. */

import facts from "../src/seedpuzzles/twenty48/facts.json";
import hints from "../src/seedpuzzles/twenty48/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, UnreadableMove, quoted } from "#core/errors";
import { factsOf } from "#core/facts";
import { BaseGame } from "#core/game";
import type { PuzzleId } from "#core/ids";
import { DataPuzzle, gradeOf, rowsOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { BaseState } from "#core/puzzle";
import { type Cell, type Grade, type Hint, type Route, hintOf } from "#core/results";
import type { Game, Puzzle, State, View } from "#core/types";

type Tiles = readonly (readonly number[])[];

export interface Twenty48Board {
  /** Rows of numbers, with 0 for an empty cell. */
  readonly tiles: Tiles;
  /** The tile that wins. */
  readonly goal: number;
  /** What decides the spawns. Boards without one share a fixed stream. */
  readonly seed: string | null;
}

export interface Twenty48View extends View, Omit<Twenty48Board, "seed"> {
  /** The sum of the tiles that merges have made. */
  readonly score: number;
  /** Where the last move's new tile appeared. */
  readonly spawned: Cell | null;
  readonly played: number;
}

/** A game played by hints, to the goal or to its end. A loss proves nothing of the puzzle. */
export interface Twenty48Solution extends Route {
  readonly won: boolean;
  readonly score: number;
  readonly largest: number;
}

export type Twenty48State = State<Puzzle<Twenty48Board>, Twenty48View>;
export type Twenty48 = Game<Twenty48State, Twenty48Solution>;
type Start = DataPuzzle<Twenty48Board>;

const SIDE = 4;
const MAX_TILE = 2 ** 17;
const phrases = new Phrasebook(hints);

function readTiles(data: unknown): number[][] {
  const items = [...list("the tiles", data)];
  const rows = items.length === SIDE ** 2 ? rowsOf(items, SIDE) : items;
  if (rows.length !== SIDE) throw new InvalidPuzzle(`a board has ${SIDE} rows, not ${rows.length}`);
  return rows.map((row, index) => {
    const cells = list(`row ${index + 1}`, row);
    if (cells.length !== SIDE) {
      throw new InvalidPuzzle(
        `row ${index + 1} has ${cells.length} cells, not ${SIDE}; write 0 for an empty one`,
      );
    }
    return cells.map((cell, col) => integer(`r${index + 1}c${col + 1}`, cell ?? 0, 0, MAX_TILE));
  });
}

/** A whole number stands for its digits. */
function readSeed(seed: unknown): string | null {
  if (seed == null) return null;
  if (typeof seed !== "string") return String(integer("a seed that is not text", seed));
  if (/^[\w.-]{1,200}$/.test(seed)) return seed;
  throw new InvalidPuzzle(
    `a seed is 1 to 200 of A-Z, a-z, 0-9, '.', '-' and '_', unlike ${quoted(seed)}`,
  );
}

class Position extends BaseState<Start, Twenty48View> {
  constructor(
    puzzle: Start,
    history: readonly string[],
    private readonly engine: Engine,
    readonly cells: readonly number[] = puzzle.data.tiles.flat(),
    private readonly score = 0,
    private readonly spawned: Cell | null = null,
  ) {
    super(puzzle, history);
  }

  play(move: unknown): this {
    const { puzzle, engine } = this;
    const name = typeof move === "string" && engine.call<string | null>("read_move", move);
    if (!name) throw new UnreadableMove(`${quoted(move)} is not a move: left, right, up or down`);
    const request = [this.cells, puzzle.data.seed ?? "", name];
    const [tiles, points, spawned] = engine.call<[Tiles, number, Cell]>("play", ...request);
    const history = [...this.history, name];
    return new Position(
      puzzle,
      history,
      engine,
      tiles.flat(),
      this.score + points,
      spawned,
    ) as this;
  }

  #survey(): [solved: boolean, legal: string[]] {
    return this.engine.call("survey", this.cells, this.puzzle.data.goal);
  }

  legalMoves(): string[] {
    return this.#survey()[1];
  }

  get solved(): boolean {
    return this.#survey()[0];
  }

  override get lost(): boolean {
    const [solved, legal] = this.#survey();
    return !solved && legal.length === 0;
  }

  override get revealed(): number {
    return this.history.length;
  }

  protected visible(): Omit<Twenty48View, keyof View> {
    return {
      tiles: rowsOf([...this.cells], SIDE),
      goal: this.puzzle.data.goal,
      score: this.score,
      spawned: this.spawned && [...this.spawned],
      played: this.history.length,
    };
  }
}

class Adapter extends BaseGame<Position, Twenty48Solution> {
  readonly name = "2048";
  readonly facts = factsOf(facts);
  protected override readonly defaultBudget = 2_000_000_000;

  /** Initials and arrows need nothing between them, as in `LLUR`. */
  protected override splitMoves(text: string): string[] {
    const isRun = (word: string): boolean => /^([lrud]+|[<>^v\u2190-\u2193]+)$/i.test(word);
    return super.splitMoves(text).flatMap((word) => (isRun(word) ? Array.from(word) : word));
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Start {
    const [tiles, goal] = this.engine.call<[Tiles, number]>(
      "generate",
      variant,
      level,
      edition,
      id,
    );
    return new DataPuzzle(this.name, { tiles, goal, seed: id });
  }

  protected readBoard(board: Fields): Start {
    const tiles = readTiles(fields(board, "the board", "tiles").tiles);
    if (!tiles.flat().some(Boolean)) throw new InvalidPuzzle("the board has no tile");
    const seed = readSeed(board.seed);
    const stated = board.goal == null ? null : integer("the goal", board.goal, 0, MAX_TILE);
    const goal = this.engine.call<number>("goal", tiles.flat(), stated);
    return new DataPuzzle(this.name, { tiles, goal, seed });
  }

  protected begin(puzzle: Start): Position {
    return new Position(puzzle, [], this.engine);
  }

  protected findSolution({ data }: Start, budget: number): Twenty48Solution {
    type Played = [string[], boolean, number, number];
    const start = [data.tiles.flat(), data.seed ?? "", data.goal];
    const [moves, won, score, largest] = this.engine.search<Played>("solve", ...start, budget);
    return { moves, optimal: false, won, score, largest };
  }

  protected findGrade({ data }: Start, _budget: number, edition: number): Grade {
    return gradeOf(phrases, this.engine.call("grade", data.tiles.flat(), data.goal, edition));
  }

  protected findHint({ cells, puzzle }: Position, budget: number): Hint {
    const { goal } = puzzle.data;
    const [move, step] = this.engine.search<[string, RawStep]>("hint", cells, goal, budget);
    return hintOf([phrases.step(step)], [move]);
  }
}

export default (engine: Engine): Twenty48 => new Adapter(engine);
