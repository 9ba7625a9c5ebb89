/** Lights Out. The engine takes a board as its rows between slashes. */

import facts from "../src/seedpuzzles/lightsout/facts.json";
import hints from "../src/seedpuzzles/lightsout/hints.json";
import { type Fields, fields, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import {
  BudgetExceeded,
  IllegalMove,
  InvalidPuzzle,
  NoSolution,
  UnreadableMove,
  quoted,
} from "#core/errors";
import { factsOf } from "#core/facts";
import { BaseGame } from "#core/game";
import type { PuzzleId } from "#core/ids";
import { DataPuzzle, type Rating, gradeOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { BaseState } from "#core/puzzle";
import { type Grade, type Hint, type Route, hintOf } from "#core/results";
import type { Game, Puzzle, State, View } from "#core/types";

export interface LightsOutBoard {
  /** Rows with `1` for a light that is on, and `0` for one that is off. */
  readonly lights: readonly string[];
}

export interface LightsOutView extends View, LightsOutBoard {
  readonly played: number;
}

export interface LightsOutSolution extends Route {
  /** The board with `1` for each cell to press. */
  readonly presses: readonly string[];
}

export type LightsOutState = State<Puzzle<LightsOutBoard>, LightsOutView>;
export type LightsOut = Game<LightsOutState, LightsOutSolution>;
type Panel = DataPuzzle<LightsOutBoard>;

const MAX_SIDE = 64;
const ON: readonly unknown[] = ["1", "*", "x", "X", 1, true];
const OFF: readonly unknown[] = ["0", ".", 0, false];
const phrases = new Phrasebook(hints);

function side(items: readonly unknown[], what: string): readonly unknown[] {
  if (items.length >= 1 && items.length <= MAX_SIDE) return items;
  throw new InvalidPuzzle(`a board has 1 to ${MAX_SIDE} ${what}, not ${items.length}`);
}

function readRow(row: unknown, index: number): string {
  const cells = typeof row === "string" ? (row.match(/\S/gu) ?? []) : row;
  const lights = side(list(`row ${index + 1}`, cells), "columns").map((cell, column) => {
    if (ON.includes(cell) || OFF.includes(cell)) return Number(ON.includes(cell));
    throw new InvalidPuzzle(
      `r${index + 1}c${column + 1} is ${quoted(cell)}; write 1 for on and 0 for off`,
    );
  });
  return lights.join("");
}

class Position extends BaseState<Panel, LightsOutView> {
  constructor(
    puzzle: Panel,
    history: readonly string[],
    private readonly engine: Engine,
    readonly packed = puzzle.data.lights.join("/"),
  ) {
    super(puzzle, history);
  }

  play(move: unknown): this {
    const { puzzle, history, engine, packed } = this;
    try {
      const text = typeof move === "string" ? move : "";
      const [after, name] = engine.call<[string, string]>("play", packed, text);
      return new Position(puzzle, [...history, name], engine, after) as this;
    } catch (error) {
      // Every press on the board is allowed, so the engine refuses only what it cannot read.
      if (!(error instanceof IllegalMove)) throw error;
      throw new UnreadableMove(`${quoted(move)} ${error.message}`);
    }
  }

  legalMoves(): string[] {
    return this.engine.call("legal_moves", this.packed);
  }

  get solved(): boolean {
    return !this.packed.includes("1");
  }

  protected visible(): Omit<LightsOutView, keyof View> {
    return { lights: this.packed.split("/"), played: this.history.length };
  }
}

class Adapter extends BaseGame<Position, LightsOutSolution> {
  readonly name = "lightsout";
  readonly facts = factsOf(facts);
  protected override readonly defaultBudget = 2 ** 30;

  protected override splitMoves(text: string): string[] {
    return text.match(/(?:press\s+)?[^\s,;]+/gi) ?? [];
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Panel {
    const packed = this.engine.search<string>("generate", variant, level, edition, id);
    return new DataPuzzle(this.name, { lights: packed.split("/") });
  }

  protected readBoard(board: Fields): Panel {
    const rows = list("the lights", fields(board, "the board", "lights").lights);
    const lights = side(rows, "rows").map(readRow);
    const width = lights[0]!.length;
    for (const [index, { length }] of lights.entries()) {
      if (length !== width) {
        throw new InvalidPuzzle(`row ${index + 1} has ${length} lights, and row 1 has ${width}`);
      }
    }
    return new DataPuzzle(this.name, { lights });
  }

  protected begin(puzzle: Panel): Position {
    return new Position(puzzle, [], this.engine);
  }

  /** The board for a search. Whether it has a solution, and what that costs, is known ahead. */
  #searchable({ packed, solved, puzzle }: Position, budget: number): string {
    const [nullity, proof] = this.engine.call<[number, RawStep | null]>("survey", packed);
    if (proof) throw new NoSolution(phrases.step(proof).text);
    if (solved || 2 ** nullity <= budget) return packed;
    const { lights } = puzzle.data;
    throw new BudgetExceeded(
      `a ${lights[0]!.length}x${lights.length} board has 2**${nullity} solutions to compare, ` +
        `and the budget is ${budget}; raise the budget`,
    );
  }

  protected findSolution(puzzle: Panel, budget: number): LightsOutSolution {
    const packed = this.#searchable(this.begin(puzzle), budget);
    const [moves, presses] = this.engine.search<[string[], string]>("solve", packed, budget);
    return { moves, optimal: true, presses: presses.split("/") };
  }

  protected findGrade(puzzle: Panel, budget: number, edition: number): Grade {
    const packed = this.#searchable(this.begin(puzzle), budget);
    return gradeOf(
      phrases,
      ...this.engine.search<[Rating, RawStep[]]>("grade", packed, edition, budget),
    );
  }

  protected findHint(state: Position, budget: number): Hint {
    const position = [this.#searchable(state, budget), state.history];
    const [move, step] = this.engine.search<[string, RawStep]>("hint", ...position, budget);
    return hintOf([phrases.step(step)], [move]);
  }
}

export default (engine: Engine): LightsOut => new Adapter(engine);
