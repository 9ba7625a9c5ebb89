/** The verbs of a grid game, over an engine that `grid_exports!` made. */

import { type Fields, list } from "../arguments.js";
import type { Engine } from "../engine.js";
import { InvalidPuzzle } from "../errors.js";
import { factsOf } from "../facts.js";
import { BaseGame } from "../game.js";
import type { PuzzleId } from "../ids.js";
import type { RawStep } from "../phrases.js";
import {
  type Check,
  type Grade,
  type GridSolution,
  type Hint,
  checkOf,
  hintOf,
} from "../results.js";
import type { Answer, Facts, Puzzle } from "../types.js";
import { BLOCKED, EMPTY, fromRows, toRows } from "./cells.js";
import { type Entry, FilledGrid, type GridRules, PackedPuzzle } from "./puzzle.js";

type RawGrade = [level: string, tier: number, uses: [string, number][], score: number, RawStep[]];

const HAS_MOVES = /r\d+c\d+/i;

export class PackedGame<Board extends object> extends BaseGame<FilledGrid<Board>, GridSolution> {
  readonly name: string;
  readonly facts: Facts;
  readonly variants: Readonly<Record<string, readonly string[]>>;
  readonly techniques: Readonly<Record<string, number>>;

  constructor(
    engine: Engine,
    protected readonly rules: GridRules<Board>,
  ) {
    super(engine);
    this.name = rules.name;
    this.facts = factsOf(rules.facts);
    this.variants = Object.fromEntries(engine.call<[string, string[]][]>("variants"));
    this.techniques = Object.fromEntries(engine.call<[string, number][]>("techniques"));
  }

  protected wrap(packed: readonly number[]): PackedPuzzle<Board> {
    return new PackedPuzzle(this.rules, this.engine, Uint8Array.from(packed));
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): PackedPuzzle<Board> {
    return this.wrap(this.engine.search("generate", variant, level, edition, id));
  }

  protected readBoard(board: Fields): PackedPuzzle<Board> {
    const puzzle = this.wrap(this.rules.pack(board));
    const [, [fault]] = puzzle.judge(puzzle.cells);
    if (!fault) return puzzle;
    throw new InvalidPuzzle(
      `the givens clash: ${this.rules.phrases.step(fault).text.slice(0, -1)}`,
    );
  }

  protected begin(puzzle: PackedPuzzle<Board>): FilledGrid<Board> {
    return new FilledGrid(puzzle, [], puzzle.cells);
  }

  protected findSolution(puzzle: PackedPuzzle<Board>, budget: number): GridSolution {
    const cells = this.engine.search<number[]>("solve", puzzle.packed, budget);
    const moves = puzzle.openPlaces().map((index) => puzzle.spellMove([index, cells[index]!]));
    return { rows: toRows(cells, puzzle.shape[1]), moves };
  }

  protected override findCount(puzzle: PackedPuzzle<Board>, limit: number, budget: number): number {
    return this.engine.search("count", puzzle.packed, limit, budget);
  }

  protected findGrade(puzzle: PackedPuzzle<Board>, budget: number): Grade {
    const raw = this.engine.search<RawGrade>("grade", puzzle.packed, budget);
    const [level, tier, uses, score] = raw;
    const steps = raw[4].map((step) => this.rules.phrases.step(step));
    return { level, tier, score, techniques: Object.fromEntries(uses), steps };
  }

  protected findHint({ puzzle, cells }: FilledGrid<Board>, budget: number): Hint {
    const raw = this.engine.search<RawStep[]>("hint", puzzle.packed, cells, budget);
    const steps = raw.map((step) => this.rules.phrases.step(step));
    const { places, removes } = steps.at(-1)!;
    const moves = (places.length ? places : removes).map(([row, column, value]) =>
      puzzle.spellMove([row * puzzle.shape[1] + column, places.length ? value : EMPTY]),
    );
    return hintOf(steps, moves);
  }

  protected override splitMoves(text: string): string[] {
    return super.splitMoves(
      text
        .split("=")
        .map((part) => part.trim())
        .join("="),
    );
  }

  /** What the rows of a grid add to the puzzle. */
  protected written(puzzle: PackedPuzzle<Board>, rows: readonly unknown[]): Entry[] {
    const digit = (sign: string) => {
      const value = this.rules.signs?.findIndex((signs) => signs.includes(sign)) ?? -1;
      return value < 0 ? sign : String(value);
    };
    const plain = rows.map((row) => (typeof row === "string" ? row.replace(/\S/g, digit) : row));
    return [...fromRows(plain, puzzle.shape, puzzle.values).entries()].filter(([index, value]) => {
      if (value === EMPTY || value === puzzle.cells[index]) return false;
      if (value !== BLOCKED) return true;
      throw new InvalidPuzzle(`${puzzle.placeName(index)} cannot be '#'`);
    });
  }

  /** What an answer writes, in order, and whether it is a grid rather than moves. */
  #entries(puzzle: PackedPuzzle<Board>, answer: unknown): [entries: Entry[], isGrid: boolean] {
    let items = this.unwrap(puzzle, answer);
    if (typeof items === "string" && HAS_MOVES.test(items)) items = this.splitMoves(items);
    if (typeof items === "string") {
      const rows = items.replace(/[^\S\n]|[,;|]/g, "").match(/.+/g) ?? [];
      items = rows.length === 1 ? Array.from(rows[0]) : rows;
    }
    const all = list("an answer", items);
    if (all.length === 0 || (typeof all[0] === "string" && HAS_MOVES.test(all[0]))) {
      return [all.map((move) => puzzle.readMove(move)), false];
    }
    return [this.written(puzzle, all), true];
  }

  protected override moves(puzzle: PackedPuzzle<Board>, answer: unknown): string[] {
    const [entries, isGrid] = this.#entries(puzzle, answer);
    const moves = entries.map((entry) => puzzle.spellMove(entry));
    if (!isGrid) return moves;
    const values = new Map(entries);
    for (const [index, value] of entries) {
      const other = puzzle.copies(index).find((copy) => (values.get(copy) ?? value) !== value);
      if (other === undefined) continue;
      const names = [index, other].map((copy) => puzzle.placeName(copy)).join(" and ");
      throw new InvalidPuzzle(`${names} are one edge, and hold different digits`);
    }
    return [...new Set(moves)];
  }

  override check(given: Puzzle, answer: Answer): Check {
    const puzzle = this.own(given);
    const width = puzzle.shape[1];
    const cells = puzzle.cells.slice();
    const changed = new Map<number, RawStep>();
    const [entries, isGrid] = this.#entries(puzzle, answer);
    // A grid need fill only one of a place's cells. Where it fills both, the rules compare them.
    const own = new Map(isGrid ? entries : []);
    for (const [index, value] of entries) {
      if (puzzle.cells[index] === EMPTY) {
        for (const copy of puzzle.copies(index)) cells[copy] = own.get(copy) ?? value;
      } else if (value !== puzzle.cells[index]) {
        const cell = [Math.floor(index / width), index % width] as const;
        changed.set(index, ["given", 0, "changed given", [cell], [], [], [], [], []]);
      }
    }
    const [complete, broken] = puzzle.judge(cells);
    const faults = [...changed.values(), ...broken].map((raw) => this.rules.phrases.fault(raw));
    return checkOf(complete, faults);
  }
}
