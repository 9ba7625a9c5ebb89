/** Sentences for steps, from the `hints.json` files of the Python packages. */

import shared from "../../../packages/seedcore/src/seedcore/hints.json";
import type { Cell, Fault, Hint, Mark, Step } from "./results.js";

/** What fills a placeholder. */
export type Arg =
  | readonly ["numbers" | "text", readonly (number | string)[]]
  | readonly ["cells", readonly Cell[]]
  | readonly ["ranges", readonly (readonly [first: Cell, last: Cell])[]]
  | readonly ["terms", readonly (readonly [key: string, number: number | string])[]];

/** An engine's step. */
export type RawStep = readonly [
  technique: string,
  tier: number,
  phrase: string,
  cells: readonly Cell[],
  pattern: readonly Mark[],
  places: readonly Mark[],
  removes: readonly Mark[],
  args: readonly (readonly [name: string, arg: Arg])[],
  reasons: readonly RawStep[],
];

/** A `hints.json`. */
export interface Hints {
  readonly phrases: Readonly<Record<string, string>>;
}

const NUDGED_CELLS = 3;
const LESSON = "lesson: ";

/**
 * Steps are plain data, so what they were made from is kept beside them. The key is a step's
 * `reasons`, which its frame shares.
 */
const sources = new WeakMap<Step["reasons"], readonly [Phrasebook, RawStep]>();

/** The engine's step behind a step or a frame, whose arguments name the clues that it uses. */
export const rawOf = (step: Step): RawStep => sources.get(step.reasons)![1];

/** Where to look for a hint: its own `nudge:` phrase, or else its house or its cells. */
export function nudgeOf(hint: Hint): string {
  const [phrases, raw] = sources.get(hint.steps[0]!.reasons)!;
  return phrases.nudge(hint, raw);
}

/** A game's templates by key: seedcore's, overlaid with the game's own. */
export class Phrasebook {
  readonly #templates: Partial<Record<string, string>>;
  #forLessons?: Phrasebook;

  constructor(hints: Hints) {
    this.#templates = { ...shared.phrases, ...hints.phrases };
  }

  /** The phrases as the coach says them: `lesson: KEY` takes the place of `KEY`. */
  get forLessons(): Phrasebook {
    if (!this.#forLessons) {
      const phrases = { ...this.#templates } as Record<string, string>;
      for (const [key, text] of Object.entries(phrases)) {
        if (key.startsWith(LESSON)) phrases[key.slice(LESSON.length)] = text;
      }
      this.#forLessons = new Phrasebook({ phrases });
    }
    return this.#forLessons;
  }

  /** An engine's step, with its sentence. One of more than `most` words points to its picture. */
  step(raw: RawStep, most = Infinity): Step {
    const [technique, tier, phrase, cells, pattern, places, removes, args, rawReasons] = raw;
    const reasons = rawReasons.map((reason) => this.step(reason));
    const named = new Map<string, Arg>([["cells", ["cells", cells]], ...args]);
    const sentence = (brief: boolean): string =>
      this.#fill(phrase, (name) => {
        if (name === "reasons") return reasons.map((reason) => reason.text).join(" ");
        if (name !== "places" && name !== "removes") return this.arg(named.get(name)!);
        const marks = name === "places" ? places : removes;
        if (brief && marks.length > 1) return this.term(`marked ${name}`, { number: marks.length });
        return this.marks(name, marks);
      });
    const whole = sentence(false);
    const text = whole.split(" ").length > most ? sentence(true) : whole;
    const step = { technique, tier, text, cells, places, removes, pattern, reasons };
    sources.set(reasons, [this, raw]);
    return step;
  }

  /** See `nudgeOf`. `raw` is the hint's first step. */
  nudge({ technique, cells }: Hint, raw: RawStep): string {
    const named = new Map<string, Arg>([["cells", ["cells", cells]], ...raw[7]]);
    let key = cells.length ? "nudge at cells" : "nudge";
    if (`nudge: ${raw[2]}` in this.#templates) key = `nudge: ${raw[2]}`;
    else if (technique === "mistake") key = "nudge: mistake";
    else if (named.has("house")) key = "nudge in a house";
    else if (cells.length > NUDGED_CELLS) {
      key = "nudge round a cell";
      named.set("cells", ["cells", cells.slice(0, 1)]);
    }
    return this.#fill(key, (name) => this.arg(named.get(name)!));
  }

  /** An engine's report of a broken rule, whose technique names the rule. */
  fault(raw: RawStep): Fault {
    const { technique, cells, text } = this.step(raw);
    return { rule: technique, cells, text };
  }

  #fill(key: string, words: (name: string) => string): string {
    return this.#templates[key]!.replace(/\{(\w+)\}/g, (_, name: string) => words(name));
  }

  protected term(key: string, values: Readonly<Record<string, string | number>>): string {
    return this.#fill(`term:${key}`, (name) => String(values[name]));
  }

  protected list(items: readonly (string | number)[]): string {
    if (items.length < 2) return items.join("");
    return this.term("list", { others: items.slice(0, -1).join(", "), last: items.at(-1)! });
  }

  protected arg([kind, items]: Arg): string {
    const cell = ([r, c]: Cell): string => this.term("cell", { row: r + 1, column: c + 1 });
    const range = (first: string, last: string): string =>
      first === last ? first : this.term("range", { first, last });
    if (kind === "cells") return this.list(items.map(cell));
    if (kind === "ranges") return this.list(items.map(([a, b]) => range(cell(a), cell(b))));
    if (kind === "terms") return this.list(items.map(([key, n]) => this.term(key, { number: n })));
    return this.list(kind === "numbers" ? items.map((item) => this.#number(item)) : items);
  }

  #number(number: number | string): string {
    return this.#templates[`term:number ${number}`] ?? String(number);
  }

  /** Marks grouped by value, and values that share their cells grouped in turn. */
  protected marks(term: string, marks: readonly Mark[]): string {
    const sorted = marks.toSorted((a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1]);
    const valuesOf = new Map<string, string[]>();
    for (const value of new Set(sorted.map((mark) => mark[2]))) {
      const own = sorted.filter((mark) => mark[2] === value);
      const cells = this.arg(["cells", own.map(([row, column]): Cell => [row, column])]);
      const word = this.#templates[`term:value ${value}`] ?? this.#number(value);
      valuesOf.set(cells, [...(valuesOf.get(cells) ?? []), word]);
    }
    return [...valuesOf]
      .map(([cells, values]) => this.term(term, { values: this.list(values), cells }))
      .join("; ");
  }
}
