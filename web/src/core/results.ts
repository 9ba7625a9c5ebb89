/** What the verbs return: plain data, equal to the `to_dict()` of Python's results. */

/** Row and column, from 0. */
export type Cell = readonly [row: number, column: number];

/** A value in a cell: an entry or a candidate. */
export type Mark = readonly [row: number, column: number, value: number];

/** One deduction. */
export interface Step {
  readonly technique: string;
  readonly tier: number;
  readonly text: string;
  /** The cells that are the reason. */
  readonly cells: readonly Cell[];
  readonly places: readonly Mark[];
  readonly removes: readonly Mark[];
  /** The candidates that the reason is about. */
  readonly pattern: readonly Mark[];
  /** The links of a chain, or the way to a dead end. They hold only under its assumption. */
  readonly reasons: readonly Step[];
}

/** How hard a puzzle is. */
export interface Grade {
  readonly level: string;
  /** The highest tier needed. */
  readonly tier: number;
  /** Orders the puzzles of one level: higher is harder. */
  readonly score: number;
  /** How often each technique was used, simplest first. */
  readonly techniques: Readonly<Record<string, number>>;
  readonly steps: readonly Step[];
}

/** A next move and why. */
export interface Hint {
  /** The hardest technique of the steps; `mistake` for a wrong entry. */
  readonly technique: string;
  readonly tier: number;
  readonly moves: readonly string[];
  /** The cells to highlight. */
  readonly cells: readonly Cell[];
  readonly text: string;
  /** The eliminations that the move rests on, then the step that makes it. */
  readonly steps: readonly Step[];
}

/** One picture of a lesson, with its sentence. */
export interface Frame extends Step {
  /** The entries that earlier frames have made, which hold only within the lesson. */
  readonly supposed: readonly Mark[];
  /** The candidates that earlier frames have removed, likewise. */
  readonly excluded: readonly Mark[];
  /** From one candidate to the next in a chain. */
  readonly arrows: readonly (readonly [from: Mark, to: Mark])[];
}

/** One deduction, in three stages: `nudge`, then `technique` and `text`, then the move. */
export interface Lesson extends Hint {
  readonly format: 1;
  /** Where to look. It gives away no value. */
  readonly nudge: string;
  /** The moves that it rules out. This or `moves` is not empty. */
  readonly removes: readonly string[];
  /** What to show one by one: the step itself, or each link of a chain or a supposition. */
  readonly frames: readonly Frame[];
}

/** A way through a puzzle. */
export interface Solution {
  /** The moves, from the start. */
  readonly moves: readonly string[];
}

/** The solution of a grid game. */
export interface GridSolution extends Solution {
  /** The filled grid, a character a cell. */
  readonly rows: readonly string[];
}

/** The solution of a game of moves. */
export interface Route extends Solution {
  /** Whether no shorter one exists, by proof. */
  readonly optimal: boolean;
}

/** A broken rule. */
export interface Fault {
  readonly rule: string;
  readonly cells: readonly Cell[];
  readonly text: string;
}

/** What the rules say of an answer. */
export interface Check {
  /** Whether the answer is complete and breaks no rule. */
  readonly solved: boolean;
  /** Whether nothing is left to do, rightly or wrongly. */
  readonly complete: boolean;
  readonly faults: readonly Fault[];
}

/** Cells without repeats, in the order in which they first appear. */
export function distinctCells(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cell.join(), cell])).values()];
}

/** The hint that one or more steps add up to. */
export function hintOf(steps: readonly Step[], moves: readonly string[]): Hint {
  const rank = (step: Step): number => step.tier + (step.technique === "guess" ? 1000 : 0);
  const { technique, tier } = steps.reduce((a, b) => (rank(b) > rank(a) ? b : a));
  const cells = distinctCells(steps.flatMap((step) => step.cells));
  const text = steps.map((step) => step.text).join(" ");
  return { technique, tier, moves, cells, text, steps };
}

/** The verdict on an answer. */
export function checkOf(complete: boolean, faults: readonly Fault[] = []): Check {
  return { solved: complete && faults.length === 0, complete, faults };
}
