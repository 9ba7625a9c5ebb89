/** The sliding puzzle. The engine takes a byte a cell, in reading order. */

import facts from "../src/seedpuzzles/sliding/facts.json";
import hints from "../src/seedpuzzles/sliding/hints.json";
import { type Fields, fields, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { IllegalMove, InvalidPuzzle, NoSolution, UnreadableMove, quoted } from "#core/errors";
import { factsOf } from "#core/facts";
import { BaseGame } from "#core/game";
import { cellName } from "#core/grid/cells";
import type { PuzzleId } from "#core/ids";
import { DataPuzzle, type Rating, gradeOf, rowsOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { BaseState } from "#core/puzzle";
import { type Grade, type Hint, type Route, hintOf } from "#core/results";
import type { Game, Puzzle, State, View } from "#core/types";

export interface SlidingBoard {
  /** The rows, with 0 for the blank. */
  readonly tiles: readonly (readonly number[])[];
}

export interface SlidingView extends View, SlidingBoard {
  readonly played: number;
}

export interface SlidingSolution extends Route {
  /** How many positions the search generated. A budget counts the same. */
  readonly nodes: number;
}

export type SlidingState = State<Puzzle<SlidingBoard>, SlidingView>;
export type Sliding = Game<SlidingState, SlidingSolution>;
type Frame = DataPuzzle<SlidingBoard>;
const phrases = new Phrasebook(hints);

const square = (cells: Iterable<number>): number[][] => {
  const all = [...cells];
  return rowsOf(all, Math.sqrt(all.length));
};

/** A whole number, or its digits. Anything else is NaN. */
function numberOf(item: unknown): number {
  const isNumeric = typeof item === "number" || typeof item === "string";
  return isNumeric && /^\s*\d{1,9}\s*$/.test(String(item)) ? Number(item) : NaN;
}

/** The cells of a board's rows, or of one flat list. */
function flatten(items: readonly unknown[]): readonly unknown[] {
  const size = items.length;
  if (!Array.isArray(items[0])) {
    if ([9, 16, 25].includes(size)) return items;
    throw new InvalidPuzzle(`a board has 9, 16 or 25 cells with the blank, not ${size}`);
  }
  if (size < 3 || size > 5) throw new InvalidPuzzle(`a board has 3, 4 or 5 rows, not ${size}`);
  return items.flatMap((item, index) => {
    const row = list("a row", item);
    if (row.length === size) return row;
    throw new InvalidPuzzle(
      `a board is square, but row ${index + 1} of ${size} has ${row.length} cells`,
    );
  });
}

/** The blank is 0 or null, or numbered last, as 16. */
function readTiles(data: unknown): number[] {
  const items = flatten(list("a board", data));
  const given = items.map((item) => numberOf(item ?? 0));
  const tiles = given.map((tile) => (tile === given.length && !given.includes(0) ? 0 : tile));
  const name = (index: number): string => cellName(index, Math.sqrt(tiles.length));
  for (const [index, tile] of tiles.entries()) {
    if (!(tile < tiles.length)) {
      throw new InvalidPuzzle(
        `${name(index)} is ${quoted(items[index])}, not a tile from 1 to ${tiles.length - 1} ` +
          "or 0 for the blank",
      );
    }
    if (tiles.indexOf(tile) < index) {
      const places = `${name(tiles.indexOf(tile))} and ${name(index)}`;
      throw new InvalidPuzzle(`${tile ? `tile ${tile}` : "the blank"} is in both ${places}`);
    }
  }
  return tiles;
}

class Position extends BaseState<Frame, SlidingView> {
  constructor(
    puzzle: Frame,
    history: readonly string[],
    private readonly engine: Engine,
    private readonly directions: readonly string[],
    readonly cells = Uint8Array.from(puzzle.data.tiles.flat()),
  ) {
    super(puzzle, history);
  }

  /** The tile that can slide in each of the directions. */
  #movable(): (number | null)[] {
    return this.engine.call("movable", this.cells);
  }

  #tile(move: unknown): number {
    const way = typeof move === "string" ? move.trim().toLowerCase() : "";
    if (this.directions.includes(way)) {
      const tile = this.#movable()[this.directions.indexOf(way)];
      if (tile) return tile;
      throw new IllegalMove(`no tile can slide ${way}`);
    }
    const tile = numberOf(move);
    if (tile > 0 && tile < this.cells.length) return tile;
    throw new UnreadableMove(
      `${quoted(move)} is not a move: name a tile from 1 to ${this.cells.length - 1}, ` +
        "or the way that it slides: up, down, left or right",
    );
  }

  play(move: string): this {
    const { puzzle, history, engine, directions } = this;
    const tile = this.#tile(move);
    const cells = Uint8Array.from(engine.call<number[]>("play", this.cells, tile));
    return new Position(puzzle, [...history, String(tile)], engine, directions, cells) as this;
  }

  legalMoves(): string[] {
    return this.#movable().filter(Boolean).map(String);
  }

  get solved(): boolean {
    return this.engine.call("solved", this.cells);
  }

  protected visible(): Omit<SlidingView, keyof View> {
    return { tiles: square(this.cells), played: this.history.length };
  }
}

class Adapter extends BaseGame<Position, SlidingSolution> {
  readonly name = "sliding";
  readonly facts = factsOf(facts);
  readonly #directions = this.engine.call<string[]>("directions");
  protected override readonly defaultBudget = 2_000_000_000;

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Frame {
    const cells = this.engine.search<number[]>("generate", variant, level, edition, id);
    return new DataPuzzle(this.name, { tiles: square(cells) });
  }

  protected readBoard(board: Fields): Frame {
    const cells = readTiles(fields(board, "the board", "tiles").tiles);
    return new DataPuzzle(this.name, { tiles: square(cells) });
  }

  protected begin(puzzle: Frame): Position {
    return new Position(puzzle, [], this.engine, this.#directions);
  }

  #search(verb: string, { cells }: Position, ...args: number[]): unknown {
    if (this.engine.call("solvable", cells)) return this.engine.search(verb, cells, ...args);
    throw new NoSolution(
      "the board has the wrong parity, so no moves solve it until two tiles are swapped",
    );
  }

  protected findSolution(puzzle: Frame, budget: number): SlidingSolution {
    type Found = [number[], boolean, number];
    const [route, optimal, nodes] = this.#search("solve", this.begin(puzzle), budget) as Found;
    return { moves: route.map(String), optimal, nodes };
  }

  protected findGrade(puzzle: Frame, budget: number, edition: number): Grade {
    const graded = this.#search("grade", this.begin(puzzle), edition, budget) as [
      Rating,
      RawStep[],
    ];
    return gradeOf(phrases, ...graded);
  }

  protected findHint(state: Position, budget: number): Hint {
    const step = phrases.step(this.#search("hint", state, budget) as RawStep);
    return hintOf(
      [step],
      step.places.map(([, , tile]) => String(tile)),
    );
  }
}

export default (engine: Engine): Sliding => new Adapter(engine);
