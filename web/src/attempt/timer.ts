/** Time, in whole milliseconds, so that a save gives back exactly what it was given. */

import { wholeNumber } from "../core/arguments.js";
import { instant, object } from "./saves.js";

/** Gives the time in milliseconds since 1970, as `Date.now` does. */
export type Clock = () => number;

/** Adds up time. When the clock is set back, it goes on from where it was. */
export class Stopwatch {
  counted = 0;
  /** When `counted` was last brought up to date; null while stopped. */
  since: number | null = null;

  static fromDict(data: unknown): Stopwatch {
    const { counted, since } = object("a timer", data);
    const watch = new Stopwatch();
    watch.counted = wholeNumber("counted", counted);
    watch.since = since === null ? null : instant("since", since);
    return watch;
  }

  /** The time so far. */
  read(now: number): number {
    this.run(now, this.since !== null);
    return this.counted;
  }

  /** Counts up to `now`, and then runs or stops. */
  run(now: number, running: boolean): void {
    if (this.since !== null) this.counted += Math.max(0, now - this.since);
    this.since = running ? now : null;
  }

  toDict(now: number): object {
    return { counted: this.read(now), since: this.since };
  }
}

/** Seconds as `4:05` or `1:04:05`. */
export function clockTime(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  return time.replace(/^(00:)?0?/, "");
}
