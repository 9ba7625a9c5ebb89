/** The verbs of a grid game, over an engine that `grid_exports!` made. */

import { type Fields, list } from "../arguments.js";
import type { Engine } from "../engine.js";
import { InvalidPuzzle } from "../errors.js";
import { factsOf } from "../facts.js";
import { BaseGame } from "../game.js";
import type { PuzzleId } from "../ids.js";
import { LESSON_WORDS, type RawFrame, framesOf, lessonOf } from "../lessons.js";
import type { RawStep } from "../phrases.js";
import {
  type Check,
  type Grade,
  type GridSolution,
  type Hint,
  type Lesson,
  type Mark,
  type Step,
  checkOf,
  hintOf,
} from "../results.js";
import type { Answer, Facts, Puzzle, Taught } from "../types.js";
import { EMPTY, fromRows } from "./cells.js";
import { Form, type RawForm } from "./form.js";
import type { Written } from "./places.js";
import { FilledGrid, type GridRules, type LoadedRules, PackedPuzzle } from "./puzzle.js";

type RawGrade = [level: string, tier: number, uses: [string, number][], score: number, RawStep[]];

type Offered = [levels: string[], taught: [technique: string, level: string][], sizes: string];

const HAS_MOVES = /r\d+c\d+/i;

const erased = (mistake: Step): Mark[] =>
  mistake.removes.map(([row, column]) => [row, column, EMPTY]);

export class PackedGame<Board extends object> extends BaseGame<FilledGrid<Board>, GridSolution> {
  readonly name: string;
  readonly facts: Facts;
  protected readonly rules: LoadedRules;
  /** What the engine has said of the variants that it makes. Asking costs as much as a small puzzle. */
  readonly #known = new Map<string, Offered>();

  constructor(engine: Engine, rules: GridRules) {
    super(engine);
    this.name = rules.name;
    this.facts = factsOf(rules.facts);
    this.rules = { ...rules, engine, form: new Form(engine.call<RawForm>("form"), rules.kinds) };
  }

  #offered(edition: number, variant: string): Offered {
    const key = `${edition}.${variant}`;
    const offered = this.#known.get(key) ?? this.engine.call<Offered>("offered", edition, variant);
    if (offered[0].length) this.#known.set(key, offered);
    return offered;
  }

  protected override readVariant(name: string): readonly [string, readonly string[]] {
    const levels = new Set(this.editions.flatMap((edition) => this.levelsIn(edition, name)));
    return levels.size ? [name, [...levels]] : super.readVariant(name);
  }

  protected override levelsIn(edition: number, variant: string): readonly string[] {
    return this.#offered(edition, variant)[0];
  }

  protected override teachesIn(edition: number, variant: string): Taught {
    return Object.fromEntries(this.#offered(edition, variant)[1]);
  }

  protected override offer(): string {
    const sizes = this.#offered(this.editions.at(-1)!, "")[2];
    return sizes ? `${super.offer()}, and ${sizes}` : super.offer();
  }

  protected wrap(packed: readonly number[]): PackedPuzzle<Board> {
    return new PackedPuzzle(this.rules, Uint8Array.from(packed));
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): PackedPuzzle<Board> {
    return this.wrap(this.engine.search("generate", variant, level, edition, id));
  }

  protected readBoard(board: Fields): PackedPuzzle<Board> {
    const packed = this.rules.form.pack(board);
    type Admitted = [standard: number[] | null, fault: RawStep | null];
    const [standard, fault] = this.engine.call<Admitted>("admit", Uint8Array.from(packed));
    if (!fault) return this.wrap(standard ?? packed);
    throw new InvalidPuzzle(
      `the givens clash: ${this.rules.phrases.step(fault).text.slice(0, -1)}`,
    );
  }

  protected begin(puzzle: PackedPuzzle<Board>): FilledGrid<Board> {
    return new FilledGrid(puzzle, [], puzzle.places.start);
  }

  protected findSolution(puzzle: PackedPuzzle<Board>, budget: number): GridSolution {
    const entries = this.engine.search<number[]>("solve", puzzle.packed, budget);
    const moves = puzzle.places.open().map((place) => puzzle.places.spell(place, entries[place]!));
    return { rows: puzzle.rowsOf(entries), moves };
  }

  protected override findCount(puzzle: PackedPuzzle<Board>, limit: number, budget: number): number {
    return this.engine.search("count", puzzle.packed, limit, budget);
  }

  protected findGrade(puzzle: PackedPuzzle<Board>, budget: number, edition: number): Grade {
    const raw = this.engine.search<RawGrade>("grade", puzzle.packed, edition, budget);
    const [level, tier, uses, score] = raw;
    const steps = raw[4].map((step) => this.rules.phrases.step(step));
    return { level, tier, score, techniques: Object.fromEntries(uses), steps };
  }

  protected findHint(
    { puzzle, entries }: FilledGrid<Board>,
    budget: number,
    edition: number,
  ): Hint {
    const raw = this.engine.search<RawStep[]>("hint", puzzle.packed, entries, edition, budget);
    const steps = raw.map((step) => this.rules.phrases.step(step));
    const last = steps.at(-1)!;
    return hintOf(steps, puzzle.places.moves(last.places.length ? last.places : erased(last)));
  }

  protected override findLesson(
    { puzzle, entries }: FilledGrid<Board>,
    removed: readonly string[],
    budget: number,
    edition: number,
  ): Lesson {
    const [{ places, packed }, phrases] = [puzzle, this.rules.phrases.forLessons];
    const asked = [packed, entries, places.marks(removed), edition, budget];
    const [raw, rawFrames] = this.engine.search<[RawStep, RawFrame[]]>("coach", ...asked);
    const frames = framesOf(phrases, rawFrames.length ? rawFrames : [[raw, 0, []]]);
    const step = phrases.step(raw, LESSON_WORDS);
    const erases = step.technique === "mistake" && step.places.length === 0;
    const hint = hintOf([step], places.moves(erases ? erased(step) : step.places));
    return lessonOf(hint, frames, erases ? [] : places.moves(step.removes));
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
  #readRows(puzzle: PackedPuzzle<Board>, rows: readonly unknown[]): Written[] {
    const digit = (sign: string) => {
      const value = this.rules.signs?.findIndex((signs) => signs.includes(sign)) ?? -1;
      return value < 0 ? sign : String(value);
    };
    const plain = (this.rules.unclued?.(rows, puzzle.board()) ?? rows).map((row) =>
      typeof row === "string" ? row.replace(/\S/g, digit) : row,
    );
    return puzzle.places.readGrid(fromRows(plain, puzzle.shape, puzzle.values));
  }

  /** What an answer writes, in order, and whether it is a grid rather than moves. */
  #written(puzzle: PackedPuzzle<Board>, answer: unknown): [written: Written[], isGrid: boolean] {
    let items = this.unwrap(puzzle, answer);
    if (typeof items === "string" && HAS_MOVES.test(items)) items = this.splitMoves(items);
    if (typeof items === "string") {
      const rows = items.replace(/[^\S\n]|[,;|]/g, "").match(/.+/g) ?? [];
      items = rows.length === 1 ? Array.from(rows[0]) : rows;
    }
    const all = list("an answer", items);
    if (all.length === 0 || (typeof all[0] === "string" && HAS_MOVES.test(all[0]))) {
      return [all.map((move) => puzzle.places.readMove(move)), false];
    }
    return [this.#readRows(puzzle, all), true];
  }

  protected override moves(puzzle: PackedPuzzle<Board>, answer: unknown): string[] {
    const { places } = puzzle;
    const [written, isGrid] = this.#written(puzzle, answer);
    if (!isGrid) return written.map(([spot, value]) => places.spell(places.place(spot), value));
    const entries = new Map<number, number>();
    for (const [spot, value] of written) {
      const place = places.place(spot);
      if ((entries.get(place) ?? value) !== value) {
        const both = `${places.name(places.spot(place))} and ${places.name(spot)}`;
        throw new InvalidPuzzle(`${both} are one edge, and hold different digits`);
      }
      entries.set(place, value);
    }
    return [...entries].map((entry) => places.spell(...entry));
  }

  /** Whether entries are complete, and their faults. `_grid` is empty for moves. */
  protected judge(
    puzzle: PackedPuzzle<Board>,
    entries: Uint8Array,
    _grid: readonly Written[],
  ): [complete: boolean, faults: RawStep[]] {
    return puzzle.judge(entries);
  }

  override check(given: Puzzle, answer: Answer): Check {
    const puzzle = this.own(given);
    const { places } = puzzle;
    const entries = places.start.slice();
    const changed = new Map<number, RawStep>();
    const [written, isGrid] = this.#written(puzzle, answer);
    for (const [spot, value] of written) {
      const place = places.place(spot);
      if (places.start[place] === EMPTY) entries[place] = value;
      else if (value !== places.start[place]) {
        const [cells, args] = places.about(spot);
        changed.set(spot, ["given", 0, "changed given", cells, [], [], [], args, []]);
      }
    }
    const [complete, broken] = this.judge(puzzle, entries, isGrid ? written : []);
    const faults = [...changed.values(), ...broken].map((raw) => this.rules.phrases.fault(raw));
    return checkOf(complete, faults);
  }
}
