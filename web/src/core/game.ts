/** The verbs that every game shares. A game fills in the protected methods, as it does in Python. */

import { type Fields, LARGEST, fields, integer, list, wholeNumber } from "./arguments.js";
import { newCode, toCode } from "./codes.js";
import { toDay, today } from "./days.js";
import { type Edition, type RawEdition, editionTable, merged, namedEdition } from "./editions.js";
import type { Engine } from "./engine.js";
import {
  IllegalMove,
  InvalidPuzzle,
  InvalidSeed,
  UnreadableMove,
  Unsupported,
  quoted,
} from "./errors.js";
import { type PuzzleId, parseId, spellId, spellTechnique } from "./ids.js";
import { lessonOf } from "./lessons.js";
import { BasePuzzle, BaseState, FORMAT } from "./puzzle.js";
import {
  type Check,
  type Grade,
  type Hint,
  type Lesson,
  type Solution,
  checkOf,
} from "./results.js";
import type * as api from "./types.js";

type Kind = Pick<PuzzleId, "variant" | "level">;

export abstract class BaseGame<
  S extends api.State,
  R extends Solution,
  G extends Grade = Grade,
  H extends Hint = Hint,
> implements api.Game<S, R, G, H> {
  abstract readonly name: string;
  abstract readonly facts: api.Facts;
  readonly editions: readonly number[];
  readonly variants: api.Variants;
  readonly techniques: api.Techniques;
  readonly #table: Map<number, Edition>;
  protected readonly defaultBudget: number = 10_000_000;

  readonly background: api.Background<S, R, G, H> = {
    generate: (seed, options) => {
      const code = seed ?? newCode();
      return this.#aside(() => this.generate(code, options), options);
    },
    daily: (day, options) => {
      const fixed = { ...options, now: options?.now ?? new Date() };
      return this.#aside(() => this.daily(day, fixed), options);
    },
    replay: (id, options) => this.#aside(() => this.replay(id), options),
    solve: (puzzle, options) => this.#aside(() => this.solve(puzzle, options), options),
    count: (puzzle, options) => this.#aside(() => this.count(puzzle, options), options),
    grade: (puzzle, options) => this.#aside(() => this.grade(puzzle, options), options),
    hint: (position, options) => this.#aside(() => this.hint(position, options), options),
    coach: (position, options) => {
      // The method runs again after each search, and an iterator can be read only once.
      const fixed = () => ({ ...options, removed: this.#removed(options) });
      return Promise.resolve()
        .then(fixed)
        .then((given) => this.#aside(() => this.coach(position, given), options));
    },
  };

  constructor(protected readonly engine: Engine) {
    this.#table = editionTable(engine.call<RawEdition[]>("editions"));
    this.editions = [...this.#table.keys()];
    ({ variants: this.variants, techniques: this.techniques } = merged(this.#table.values()));
  }

  variantsOf(edition: api.EditionChoice): api.Variants {
    return this.#table.get(this.#editionFor(edition))!.variants;
  }

  techniquesOf(edition: api.EditionChoice): api.Techniques {
    return this.#table.get(this.#editionFor(edition))!.techniques;
  }

  levelsOf(variant: string, edition: api.EditionChoice): readonly string[] {
    return this.levelsIn(this.#editionFor(edition), this.spec("", { variant }).variant);
  }

  teaches(variant?: string | null, edition: api.EditionChoice | null = "latest"): api.Taught {
    const spec = this.spec("", { variant, edition });
    return this.teachesIn(spec.edition, spec.variant);
  }

  /** The highest `format` that the game reads, if its board has gained a key. */
  declare protected readonly newestFormat?: number;

  /** The edition that is named, or else that of the id, or else the first that knows the board. */
  #ladderFor(puzzle: api.Puzzle, options?: { readonly edition?: unknown }): number {
    return this.#editionFor(options?.edition ?? puzzle.edition ?? puzzle.since?.edition);
  }

  /** The edition that is named, or else the first. */
  #editionFor(choice: unknown): number {
    return namedEdition(choice, this.name, this.editions) ?? this.editions[0]!;
  }

  /** A new puzzle for an id whose variant, level and edition are on offer. `id` is its text. */
  protected abstract makePuzzle(spec: PuzzleId, id: string): S["puzzle"];
  /** A new puzzle from `puzzle.board()`, or from data that is wrong in any way. */
  protected abstract readBoard(board: Fields): S["puzzle"];
  /** The position before the first move. */
  protected abstract begin(puzzle: S["puzzle"]): S;
  protected abstract findSolution(puzzle: S["puzzle"], budget: number): R;
  protected abstract findGrade(puzzle: S["puzzle"], budget: number, edition: number): G;
  /** A hint for a position that is neither won nor lost. */
  protected abstract findHint(state: S, budget: number, edition: number, peek: boolean): H;

  protected findCount(_puzzle: S["puzzle"], _limit: number, _budget: number): number {
    throw new Unsupported(`${this.name} is a game of moves, and has no count of solutions`);
  }

  /** A variant's standard spelling and its levels. Override this to read options. */
  protected readVariant(name: string): readonly [string, readonly string[]] {
    if (Object.hasOwn(this.variants, name)) return [name, this.variants[name]!];
    throw new Unsupported(`${this.name} has no variant ${quoted(name)}; ${this.offer()}`);
  }

  /** One edition's levels of a variant. A game overrides this if its editions' options differ. */
  protected levelsIn(edition: number, variant: string): readonly string[] {
    // A variant with options is in no edition's list, and every edition takes it.
    if (!Object.hasOwn(this.variants, variant)) return this.readVariant(variant)[1];
    return this.variantsOf(edition)[variant] ?? [];
  }

  protected teachesIn(_edition: number, _variant: string): api.Taught {
    return {};
  }

  /** What a day's puzzle is, given what the caller chose, if anything. */
  protected dailyRule(_day: api.Day, chosen: api.GenerateOptions): api.GenerateOptions {
    return chosen;
  }

  /** The moves in a text. Games whose moves hold spaces override this. */
  protected splitMoves(text: string): string[] {
    return text.match(/[^\s,;]+/g) ?? [];
  }

  protected offer(): string {
    const pairs = Object.entries(this.variants);
    return `it has ${pairs.map(([name, levels]) => `${name} (${levels.join(", ")})`).join(", ")}`;
  }

  protected spec(seed: string, options: api.GenerateOptions): PuzzleId {
    // A level in the place of the options would otherwise give the default level, unnoticed.
    if (typeof options !== "object") {
      throw new Unsupported(`options are an object, as { level: "hard" }, not ${quoted(options)}`);
    }
    const [variant, level, technique] = (["variant", "level", "technique"] as const).map((key) => {
      const value = options[key];
      if (value == null || typeof value === "string") return value?.trim().toLowerCase();
      throw new Unsupported(`a ${key} is text, not ${quoted(value)}; ${this.offer()}`);
    });
    const named = namedEdition(options.edition, this.name, this.editions);
    const refusals: unknown[] = [];
    for (const edition of named === null ? this.editions : [named]) {
      try {
        const kind =
          technique === undefined
            ? this.#offered(edition, variant, level)
            : this.#teaching(edition, variant, level, technique);
        return { game: this.name, ...kind, edition, seed };
      } catch (refusal) {
        refusals.push(refusal);
      }
    }
    // The latest edition teaches the most, so its refusal lists what can be had.
    throw refusals.at(technique === undefined ? 0 : -1);
  }

  /** A variant and a level in standard spelling, if this edition has them. */
  #offered(edition: number, wantedVariant?: string, wantedLevel?: string): Kind {
    const [variant, anywhere] = this.readVariant(
      wantedVariant ?? Object.keys(this.variantsOf(edition))[0]!,
    );
    const levels = this.levelsIn(edition, variant);
    const usual = levels.length ? levels : anywhere;
    const level =
      wantedLevel ?? usual.find((name) => name === this.facts.defaultLevel) ?? usual[0]!;
    if (levels.includes(level)) return { variant, level };
    const others = this.editions.filter((number) => this.levelsIn(number, variant).includes(level));
    throw new Unsupported(
      others.length
        ? `edition ${edition} of ${this.name} has no ${level} ${variant}; ` +
            `it is in edition ${others.join(", ")}`
        : `${this.name} ${variant} has no level ${quoted(level)}; ${this.offer()}`,
    );
  }

  /** The variant that has a technique spelt into it, and its level. */
  #teaching(
    edition: number,
    wantedVariant: string | undefined,
    wantedLevel: string | undefined,
    technique: string,
  ): Kind {
    const { variant } = this.#offered(edition, wantedVariant);
    const taught = this.teachesIn(edition, variant);
    const [names, spelt] = [Object.keys(taught), spellTechnique(technique)];
    const name = names.find((known) => spellTechnique(known) === spelt);
    if (name === undefined) {
      throw new Unsupported(
        `edition ${edition} of ${this.name} cannot make a ${variant} that teaches ` +
          `${quoted(technique)}; it can teach ${names.join(", ") || "no technique"}`,
      );
    }
    const level = taught[name]!;
    if ((wantedLevel ?? level) === level) return { variant: `${variant}-${spelt}`, level };
    throw new Unsupported(
      `a ${this.name} that teaches ${name} is ${level}, not ${quoted(wantedLevel)}`,
    );
  }

  /** A caller's puzzle, once it is seen to be of this game. */
  protected own(puzzle: unknown): S["puzzle"] {
    if (!(puzzle instanceof BasePuzzle)) {
      throw new InvalidPuzzle(`${quoted(puzzle)} is not a puzzle: read JSON with fromDict`);
    }
    if (puzzle.game === this.name) return puzzle as api.Puzzle;
    throw new InvalidPuzzle(`this is a ${puzzle.game} puzzle, not a ${this.name} puzzle`);
  }

  protected budget(options: api.SearchOptions | undefined): number {
    return wholeNumber("budget", options?.budget ?? this.defaultBudget);
  }

  /** An answer as text or a list, out of whatever it came in. */
  protected unwrap(puzzle: S["puzzle"], answer: unknown): unknown {
    if (answer instanceof BaseState) {
      if (puzzle.equals((answer as api.State).puzzle)) return answer.history;
      throw new InvalidPuzzle("the state belongs to another puzzle");
    }
    if (typeof answer !== "object" || answer === null || Array.isArray(answer)) return answer;
    const data = fields(answer, "an answer");
    const key = ["rows", "entries", "moves", "history"].find((name) => name in data);
    if (key !== undefined) return data[key];
    throw new InvalidPuzzle("an answer in JSON has 'rows', 'entries', 'moves' or 'history'");
  }

  /** An answer's moves. `play` refuses any that is not text. */
  protected moves(puzzle: S["puzzle"], answer: unknown): readonly string[] {
    const inner = this.unwrap(puzzle, answer);
    if (typeof inner === "string") return this.splitMoves(inner);
    return list("an answer's moves", inner) as readonly string[];
  }

  #aside<T>(work: () => T, options: api.Abortable | undefined): Promise<T> {
    return this.engine.inBackground(work, options?.signal);
  }

  #make(seed: string, options: api.GenerateOptions): S["puzzle"] {
    const spec = this.spec(seed, options);
    const id = spellId(spec);
    return Object.assign(this.makePuzzle(spec, id), { id });
  }

  generate(seed?: api.Seed | null, options?: api.GenerateOptions): S["puzzle"] {
    return this.#make(toCode(seed ?? newCode()), options ?? {});
  }

  daily(day?: api.Day | null, options?: api.DailyOptions): S["puzzle"] {
    if (options && Object.hasOwn(options, "secret")) {
      throw new Unsupported("a browser keeps no secret: make secret dailies on a server");
    }
    const current = today(options?.tz, options?.now);
    const chosen = toDay(day ?? current);
    const asked = options ?? {};
    return this.#make(chosen, asked.technique == null ? this.dailyRule(chosen, asked) : asked);
  }

  replay(id: string): S["puzzle"] {
    const spec = parseId(id);
    if (spec.game === this.name) return this.#make(spec.seed, spec);
    throw new InvalidSeed(`${spellId(spec)} is an id of ${spec.game}, not of ${this.name}`);
  }

  fromDict(data: unknown): S["puzzle"] {
    const { game, board, format, id, day } = fields(data, "a puzzle", "game", "board");
    if (typeof game !== "string" || game.trim().toLowerCase() !== this.name) {
      throw new InvalidPuzzle(`the puzzle's game is ${quoted(game)}, not '${this.name}'`);
    }
    const version = integer("format", format ?? FORMAT, 1);
    if (version > (this.newestFormat ?? FORMAT)) {
      throw new Unsupported(`format ${version} is newer than this version reads; upgrade`);
    }
    const puzzle = this.readBoard(fields(board, "the board"));
    // Other people's collections have ids of their own, which replay nothing.
    if (typeof id !== "string" || !id.toLowerCase().startsWith(`${this.name}.`)) return puzzle;
    try {
      const secretDay = day == null ? null : toDay(day as api.Day);
      return Object.assign(puzzle, { id: spellId(parseId(id)), secretDay });
    } catch (error) {
      throw new InvalidPuzzle((error as InvalidSeed).message);
    }
  }

  start(puzzle: api.Puzzle, moves?: api.Answer): S {
    const state = this.begin(this.own(puzzle));
    return moves == null ? state : state.playAll(this.moves(state.puzzle, moves));
  }

  restore(data: unknown): S {
    const history = list("a history", fields(data, "a state", "history").history);
    return this.begin(this.fromDict(data)).playAll(history as readonly string[]);
  }

  solve(puzzle: api.Puzzle, options?: api.SearchOptions): R {
    return this.findSolution(this.own(puzzle), this.budget(options));
  }

  count(puzzle: api.Puzzle, options?: api.CountOptions): number {
    // Python's limit is the second argument, and here a bare number would pass for no options.
    if (options !== undefined && !(options instanceof Object)) {
      throw new Unsupported(`options are an object, as { limit: 5 }, not ${quoted(options)}`);
    }
    const limit = options?.limit === null ? LARGEST : wholeNumber("limit", options?.limit ?? 2, 1);
    return this.findCount(this.own(puzzle), limit, this.budget(options));
  }

  grade(puzzle: api.Puzzle, options?: api.GradeOptions): G {
    const own = this.own(puzzle);
    return this.findGrade(own, this.budget(options), this.#ladderFor(own, options));
  }

  /** A position that is neither won nor lost. */
  #position(position: api.State | api.Puzzle): S {
    const given: unknown = position;
    const state = given instanceof BaseState ? (position as S) : this.start(position as api.Puzzle);
    this.own(state.puzzle);
    if (state.solved || state.lost) {
      throw new IllegalMove(`the puzzle is already ${state.solved ? "solved" : "lost"}`);
    }
    return state;
  }

  #removed(options?: api.CoachOptions): readonly string[] {
    if (options !== undefined && (Array.isArray(options) || !(options instanceof Object))) {
      throw new Unsupported(`options are an object, as { removed: [] }, not ${quoted(options)}`);
    }
    const { removed = [] } = options ?? {};
    if (typeof removed === "string") return this.splitMoves(removed);
    if (Symbol.iterator in Object(removed)) return [...removed];
    throw new UnreadableMove(`removed is a list of moves, not ${quoted(removed)}`);
  }

  /** Games that deduce from candidates override this. Otherwise a lesson is the hint. */
  protected findLesson(
    state: S,
    _removed: readonly string[],
    budget: number,
    edition: number,
  ): Lesson {
    return lessonOf(this.findHint(state, budget, edition, false));
  }

  coach(position: api.State | api.Puzzle, options?: api.CoachOptions): Lesson {
    const state = this.#position(position);
    const edition = this.#ladderFor(state.puzzle, options);
    return this.findLesson(state, this.#removed(options), this.budget(options), edition);
  }

  hint(position: api.State | api.Puzzle, options?: api.HintOptions): H {
    const state = this.#position(position);
    const peek = options?.peek === true;
    if (peek && !this.facts.peeks) throw new Unsupported(`${this.name}'s hints do not peek`);
    const edition = this.#ladderFor(state.puzzle, options);
    return this.findHint(state, this.budget(options), edition, peek);
  }

  check(puzzle: api.Puzzle, answer: api.Answer): Check {
    const fault = (rule: string, text: string) => [{ rule, cells: [], text }];
    let state = this.start(puzzle);
    for (const [index, move] of this.moves(state.puzzle, answer).entries()) {
      try {
        state = state.play(move);
      } catch (error) {
        if (error instanceof UnreadableMove) throw error.at(`move ${index + 1}`);
        if (!(error instanceof IllegalMove)) throw error;
        return checkOf(false, fault("illegal move", `Move ${index + 1}: ${error.message}.`));
      }
    }
    if (state.lost) return checkOf(true, fault("lost", "The moves lose the game."));
    return checkOf(state.solved);
  }
}
