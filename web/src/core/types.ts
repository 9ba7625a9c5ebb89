/** The interface that every game offers: Python's, in camelCase, with the same JSON. */

import type { Check, Grade, GridSolution, Hint, Lesson, Mark, Solution } from "./results.js";

/** A calendar date, as `YYYY-MM-DD`. */
export type Day = string;

/** `UTC`, `local`, an IANA name, or an offset such as `UTC+14`. */
export type Zone = string;

/** A code such as `A7K3Q`, or a whole number that stands for one. */
export type Seed = string | number | bigint;

/** An edition's number, or the newest that is installed. */
export type EditionChoice = number | "latest";

/** Each variant's levels, easiest first. The first variant is the default. */
export type Variants = Readonly<Record<string, readonly string[]>>;

/** The tier of each technique, simplest first. */
export type Techniques = Readonly<Record<string, number>>;

/** The level of the puzzles that teach each technique, simplest first. */
export type Taught = Readonly<Record<string, string>>;

/** What a host needs to know of a game. */
export interface Facts {
  readonly title: string;
  /** `deduction`: one solution, found by logic. `moves`: a goal, reached by play. */
  readonly kind: "deduction" | "moves";
  readonly defaultLevel: string;
  readonly hidesInformation: boolean;
  /** Whether every generated puzzle can be won, by a player who knows what is hidden. */
  readonly alwaysWinnable: boolean;
  /** The variants and levels on which following hints may still lose. */
  readonly luck: readonly string[];
  /** Whether `hint` takes `peek`, to use what the player cannot see. */
  readonly peeks: boolean;
  /** How many moves in a row an attempt may take back, if the game limits that. */
  readonly undoSteps: number | null;
  /** One short line on what the game is. */
  readonly pitch: string;
  /** The rules that hold for every variant, in a few plain sentences. */
  readonly rules: string;
  /** Further sentences, for a board that has the values in `when`. It fills each `{key}`. */
  readonly particulars: readonly { readonly when: object; readonly text: string }[];
  /** What the particulars see of a board, in a game that adds values which follow from it. */
  readonly traits?: (board: object) => object;
}

/** A puzzle as JSON. It has no solution, but it has what is hidden from a player. */
export interface PuzzleData<Board extends object = object> {
  readonly format: number;
  readonly game: string;
  readonly id: string | null;
  readonly board: Board;
  /** Only on a daily that a server made with a secret. */
  readonly day?: Day;
}

/** A position as JSON, which `restore` reads. */
export interface StateData<Board extends object = object> extends PuzzleData<Board> {
  readonly history: readonly string[];
}

/** What the player may see of any game. Each game adds its own keys. */
export interface View {
  readonly format: number;
  readonly game: string;
  readonly solved: boolean;
  readonly lost: boolean;
}

/** What the player sees of a grid game. */
export interface GridView<Board extends object = object> extends View {
  readonly board: Board;
  /** The givens and entries, a character a cell: `.` is empty, `#` is blocked and `A` is 10. */
  readonly entries: readonly string[];
}

export interface Puzzle<Board extends object = object> {
  readonly game: string;
  /** What `replay` makes this puzzle from; null if it was made by hand. */
  readonly id: string | null;
  readonly code: string | null;
  readonly day: Day | null;
  readonly level: string | null;
  readonly variant: string | null;
  /** The edition that made the puzzle, whose ladder grades it and gives its hints. */
  readonly edition: number | null;
  /** Set if its board has a key that was added later: the first format and edition that know it. */
  readonly since?: { readonly format: number; readonly edition: number };
  /** All that is needed to play, and no solution. */
  board(): Board;
  toDict(): PuzzleData<Board>;
  /** Whether the boards are the same, wherever they came from. */
  equals(other: Puzzle): boolean;
}

export interface GridPuzzle<Board extends object = object> extends Puzzle<Board> {
  readonly shape: readonly [rows: number, columns: number];
  /** What a player may write into a cell, in rising order. */
  readonly values: readonly number[];
}

/** A position in a game. It never changes: `play` gives the next one. */
export interface State<P extends Puzzle = Puzzle, V extends View = View> {
  readonly puzzle: P;
  /** The moves that lead here from the start, in their standard spelling. */
  readonly history: readonly string[];
  readonly solved: boolean;
  /** Whether the game is over and not won. */
  readonly lost: boolean;
  /** How many hidden things the moves have shown. */
  readonly revealed: number;
  /** The position after a move. Throws `IllegalMove`, naming the rule. */
  play(move: string): this;
  playAll(moves: Iterable<string>): this;
  /** The moves that `play` accepts and that change the position. */
  legalMoves(): string[];
  /** What the player may see: no id, and nothing hidden. */
  view(): V;
  toDict(): StateData;
}

/** A grid with a player's entries. A wrong entry is a legal move; `check` judges it. */
export interface GridState<Board extends object = object> extends State<
  GridPuzzle<Board>,
  GridView<Board>
> {
  /** The givens and entries, a character a cell. */
  readonly rows: readonly string[];
  /** Pencil marks: each row, column and value that the entries do not rule out directly. */
  candidates(): Mark[];
}

/** Moves as a list or as text, a state or a solution; in grid games also the rows of a grid. */
export type Answer = string | readonly string[] | State | Solution;

export interface GenerateOptions {
  readonly level?: string | null | undefined;
  readonly variant?: string | null | undefined;
  /** Unless one is named, it is the earliest that has all that is asked for. */
  readonly edition?: EditionChoice | null | undefined;
  /** One from `teaches`. The puzzle needs it and nothing harder, and its variant spells it. */
  readonly technique?: string | null | undefined;
}

export interface DailyOptions extends GenerateOptions {
  readonly tz?: Zone | undefined;
  readonly now?: Date | undefined;
}

export interface SearchOptions {
  /** The most nodes that the search may visit before it throws `BudgetExceeded`. */
  readonly budget?: number | undefined;
}

export interface CountOptions extends SearchOptions {
  /** Where counting stops: 2 unless given. Null counts every solution. */
  readonly limit?: number | null | undefined;
}

export interface GradeOptions extends SearchOptions {
  /** Whose ladder to use. Unless one is named, it is that of the puzzle's id, or else edition 1. */
  readonly edition?: EditionChoice | null | undefined;
}

export interface HintOptions extends GradeOptions {
  /** Use what the player cannot see, in games whose `facts.peeks` is true. */
  readonly peek?: boolean | undefined;
}

export interface CoachOptions extends GradeOptions {
  /** The moves that the player has ruled out, such as `r3c5=7`. */
  readonly removed?: Iterable<string> | string | undefined;
}

export interface Abortable {
  /** Stops the search, and rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

/** The verbs that search, run in a worker so that the page stays alive. */
export interface Background<
  S extends State = State,
  R extends Solution = Solution,
  G extends Grade = Grade,
  H extends Hint = Hint,
> {
  generate(seed?: Seed | null, options?: GenerateOptions & Abortable): Promise<S["puzzle"]>;
  daily(day?: Day | null, options?: DailyOptions & Abortable): Promise<S["puzzle"]>;
  replay(id: string, options?: Abortable): Promise<S["puzzle"]>;
  solve(puzzle: Puzzle, options?: SearchOptions & Abortable): Promise<R>;
  count(puzzle: Puzzle, options?: CountOptions & Abortable): Promise<number>;
  grade(puzzle: Puzzle, options?: GradeOptions & Abortable): Promise<G>;
  hint(position: State | Puzzle, options?: HintOptions & Abortable): Promise<H>;
  coach(position: State | Puzzle, options?: CoachOptions & Abortable): Promise<Lesson>;
}

/** A loaded game, by its types of state, solution, grade and hint. */
export interface Game<
  S extends State = State,
  R extends Solution = Solution,
  G extends Grade = Grade,
  H extends Hint = Hint,
> {
  /** The game's id, as in its puzzles' ids. */
  readonly name: string;
  readonly facts: Facts;
  /** The installed editions, oldest first. */
  readonly editions: readonly number[];
  /** The listed variants of all editions, the first edition's first. A game may make other sizes. */
  readonly variants: Variants;
  /** The techniques of all editions. */
  readonly techniques: Techniques;
  readonly background: Background<S, R, G, H>;

  variantsOf(edition: EditionChoice): Variants;
  techniquesOf(edition: EditionChoice): Techniques;
  /** One edition's levels of a variant, listed or not. They are none if only others make it. */
  levelsOf(variant: string, edition: EditionChoice): readonly string[];
  /** What `technique` takes for a variant, in the latest edition unless one is named. */
  teaches(variant?: string | null, edition?: EditionChoice | null): Taught;
  /** The puzzle of a seed, at exactly the level asked for; with no seed, of a fresh code. */
  generate(seed?: Seed | null, options?: GenerateOptions): S["puzzle"];
  /** The puzzle of a day; with no day, of today in `tz`. */
  daily(day?: Day | null, options?: DailyOptions): S["puzzle"];
  /** The puzzle that an id of this game stands for. */
  replay(id: string): S["puzzle"];
  /** The inverse of `puzzle.toDict()`. Only `game` and `board` are needed. */
  fromDict(data: unknown): S["puzzle"];
  /** The position before the first move, or after an answer's moves. */
  start(puzzle: Puzzle, moves?: Answer): S;
  /** The inverse of `state.toDict()`. */
  restore(data: unknown): S;
  /** The solution. Throws `NoSolution`, or in a deduction game `MultipleSolutions`. */
  solve(puzzle: Puzzle, options?: SearchOptions): R;
  /** How many solutions a deduction puzzle has, up to the limit. */
  count(puzzle: Puzzle, options?: CountOptions): number;
  /** How hard the puzzle is, and the steps that show it. */
  grade(puzzle: Puzzle, options?: GradeOptions): G;
  /** A next move and its reason, from any position. A wrong entry is pointed out first. */
  hint(position: State | Puzzle, options?: HintOptions): H;
  /** One deduction towards the next entry. In a game of moves, it is the hint with a nudge. */
  coach(position: State | Puzzle, options?: CoachOptions): Lesson;
  /** What the rules say of an answer. */
  check(puzzle: Puzzle, answer: Answer): Check;
}

/** A game that is played by writing values into cells: `r3c5=7`, or `r3c5=.` to erase. */
export type GridGame<Board extends object = object> = Game<GridState<Board>, GridSolution>;
