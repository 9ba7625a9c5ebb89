/** A game in progress. */

import type { Engine } from "#core/engine";
import { IllegalMove, UnreadableMove, quoted } from "#core/errors";
import { type DataPuzzle, rowsOf } from "#core/moves";
import { BaseState } from "#core/puzzle";
import type { Cell } from "#core/results";
import type { View } from "#core/types";
import { type MinesweeperBoard, cellName } from "./fields.js";

export interface MinesweeperView extends View {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /**
   * Digits, `?` for covered and `F` for a flag. A lost game has `X` for a mine that was opened,
   * `*` for one without a flag, and `!` for a wrong flag.
   */
  readonly rows: readonly string[];
  /** A safe cell, until the first one is opened. */
  readonly start: Cell | null;
  readonly first_click_safe: boolean;
}

export type Size = [width: number, height: number, mines: number];
type Outcome = "solved" | "lost" | null;

export function sizeOf(board: Pick<MinesweeperBoard, "width" | "height" | "mines">): Size {
  return [board.width, board.height, board.mines];
}

/** The mines after a first click, a character a cell. */
export function lay(engine: Engine, board: MinesweeperBoard, click: Cell): string {
  if (board.layout) return board.layout.join("");
  return engine.search("lay", sizeOf(board), board.no_guess === true, board.seed!, click);
}

function readMove(move: unknown, { width, height }: MinesweeperBoard): [verb: string, Cell] {
  const text = typeof move === "string" ? move.trim().toLowerCase() : "";
  const match = /^(open|flag|chord)\s*r(\d{1,4})c(\d{1,4})$/.exec(text);
  if (!match) {
    throw new UnreadableMove(
      `${quoted(move)} is not a move: write open r4c4, flag r4c4 or chord r4c4`,
    );
  }
  const cell = [Number(match[2]) - 1, Number(match[3]) - 1] as const;
  if (Math.min(...cell) >= 0 && cell[0] < height && cell[1] < width) return [match[1]!, cell];
  throw new UnreadableMove(`${cellName(cell)} is outside the ${height} rows and ${width} columns`);
}

export class Position extends BaseState<DataPuzzle<MinesweeperBoard>, MinesweeperView> {
  constructor(
    puzzle: DataPuzzle<MinesweeperBoard>,
    history: readonly string[],
    private readonly engine: Engine,
    private readonly seen = "?".repeat(puzzle.data.width * puzzle.data.height),
    /** Null until the first cell is opened. */
    private readonly layout: string | null = null,
    private readonly outcome: Outcome = null,
  ) {
    super(puzzle, history);
  }

  play(move: string): this {
    const { puzzle, engine } = this;
    const [verb, cell] = readMove(move, puzzle.data);
    if (this.outcome) throw new IllegalMove(`the puzzle is already ${this.outcome}`);
    const layout = this.layout ?? (verb === "open" ? lay(engine, puzzle.data, cell) : null);
    const request = [layout, this.seen, sizeOf(puzzle.data), verb, cell];
    const [seen, outcome] = engine.call<[string, Outcome]>("play", ...request);
    const history = [...this.history, `${verb} ${cellName(cell)}`];
    return new Position(puzzle, history, engine, seen, layout, outcome) as this;
  }

  /** This field with every safe cell open. `solve` will not do: its first click lays other mines. */
  cleared(): Position {
    const { puzzle, engine } = this;
    const { width, height, start } = puzzle.data;
    const layout =
      this.layout ?? lay(engine, puzzle.data, start ?? engine.call("opening", width, height));
    let state = new Position(puzzle, [], engine, undefined, layout);
    for (let index = 0; index < layout.length; index++) {
      if (layout[index] === "*" || state.seen[index] !== "?") continue;
      state = state.play(`open ${cellName([Math.floor(index / width), index % width])}`);
    }
    return state;
  }

  legalMoves(): string[] {
    return this.outcome ? [] : this.engine.call("legal_moves", this.seen, this.puzzle.data.width);
  }

  get solved(): boolean {
    return this.outcome === "solved";
  }

  override get lost(): boolean {
    return this.outcome === "lost";
  }

  override get revealed(): number {
    return this.seen.replace(/[?F]/g, "").length;
  }

  protected visible(): Omit<MinesweeperView, keyof View> {
    const { seen, layout } = this;
    const { width, height, mines, start, seed } = this.puzzle.data;
    const shown = this.lost ? this.engine.call<string>("uncovered", seen, layout) : seen;
    return {
      width,
      height,
      mines,
      rows: rowsOf(shown, width),
      start: start && !layout ? [...start] : null,
      first_click_safe: !layout && seed !== undefined,
    };
  }
}
