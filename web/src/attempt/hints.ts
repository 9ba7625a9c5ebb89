/** What a hint costs. */

import { wholeNumber } from "../core/arguments.js";
import { HintLocked, Unsupported, quoted } from "../core/errors.js";
import type { Lesson } from "../core/results.js";
import type { State } from "../core/types.js";
import { gridOf } from "./pencil.js";
import { checksum, flag, object, texts } from "./saves.js";
import { Stopwatch } from "./timer.js";

/** When an attempt gives a hint. By default, always. */
export interface HintPolicy {
  /** Whether hints after the free ones need a reward or a wait. */
  readonly gated?: boolean | undefined;
  /** Never asks for either, whatever `gated` says. */
  readonly children?: boolean | undefined;
  /** How many hints an attempt starts with: 2 unless given. */
  readonly free?: number | undefined;
  /** In seconds: 30 unless given. It is at most an hour, so that it cannot become a wall. */
  readonly wait?: number | undefined;
}

/** A policy with its defaults, once it is seen to be sound. */
export function hintPolicy(data: unknown) {
  const { gated = false, children = false, free = 2, wait = 30, ...rest } = object("hints", data);
  const [unknown] = Object.keys(rest);
  if (unknown) throw new Unsupported(`a hint policy has no ${quoted(unknown)}`);
  return {
    gated: flag("gated", gated),
    children: flag("children", children),
    free: wholeNumber("free", free, 0, 10_000),
    wait: wholeNumber("wait", wait, 0, 3600),
  };
}

/** Equal for positions that look the same, however they were reached. */
export const position = (state: State): string =>
  checksum(Object.fromEntries(Object.entries(state.view()).filter(([key]) => key !== "played")));

/**
 * What a lesson is paid for by. A deduction is true in every position, so it goes by its results.
 * A mistake is one only where it stands, and a lesson in a game of moves is the position's hint.
 */
export function lessonKey(state: State, { technique, moves, removes }: Lesson): string {
  if (!gridOf(state)) return position(state);
  const words = [...moves, ...removes];
  return technique === "mistake" ? [position(state), ...words].join(":") : words.join(" ");
}

/** The hints that one attempt has had, and what it has to pay with. */
export class HintAccount {
  readonly policy: ReturnType<typeof hintPolicy>;
  #waited = new Stopwatch();
  positions: string[] = [];
  rewards = 0;

  constructor(policy: unknown) {
    this.policy = hintPolicy(policy);
  }

  load(data: unknown): void {
    const { positions, rewards, waited } = object("hints", data);
    this.positions = texts("positions", positions);
    this.rewards = wholeNumber("rewards", rewards);
    this.#waited = Stopwatch.fromDict(waited);
  }

  toDict(now: number): object {
    const { positions, rewards } = this;
    const waited = this.#waited.toDict(now);
    return { policy: { ...this.policy }, positions: [...positions], rewards, waited };
  }

  /** Whether a hint was paid for. What is left of a lesson that was partly followed is too. */
  paid(key: string): boolean {
    const words = key.split(" ");
    return this.positions.some((paid) => words.every((word) => ` ${paid} `.includes(` ${word} `)));
  }

  /** The milliseconds that are left to wait, if no reward is spent. */
  #left(key: string, now: number): number {
    const { gated, children, free, wait } = this.policy;
    const asks = gated && !children && this.positions.length >= free;
    if (!asks || this.paid(key)) return 0;
    return Math.max(0, 1000 * wait - this.#waited.read(now));
  }

  /** The seconds before this hint can be had. */
  wait(key: string, now: number): number {
    return this.rewards ? 0 : this.#left(key, now) / 1000;
  }

  /** Throws, and starts the wait, unless a hint can be had now. */
  admit(key: string, now: number): void {
    const seconds = this.wait(key, now);
    if (!seconds) return;
    this.#waited.run(now, true);
    const whole = Math.ceil(seconds);
    const wait = `${whole} second${whole > 1 ? "s" : ""}`;
    throw new HintLocked(`the next hint needs a reward, or a wait of ${wait}`, seconds);
  }

  /** Records an admitted hint. A wait that is over is used before a reward. */
  charge(key: string, now: number): void {
    if (this.paid(key)) return;
    if (this.#left(key, now)) this.rewards--;
    this.positions.push(key);
    this.#waited = new Stopwatch();
  }
}
