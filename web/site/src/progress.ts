/** How far the player is with a puzzle, from what the element has saved. */

import { instant, object } from "../../src/attempt/saves.js";
import { countedOf } from "../../src/attempt/stats.js";
import { clockTime } from "../../src/attempt/timer.js";
import { list } from "../../src/core/arguments.js";
import { openRecord, outcomeOf } from "../../src/element/records.js";

export interface Progress {
  readonly state: "new" | "begun" | "lost" | "won";
  /** Such as `✓ 3:10`. It is empty for a new puzzle. */
  readonly words: string;
}

/** The seconds spent on a puzzle that is begun and not finished, or else null. */
export function secondsInto(name: string): number | null {
  return openRecord(`attempt/${name}`, "attempt", (save) => {
    const spent = instant("counted", object("timer", save.timer).counted);
    const hints = list("positions", object("hints", save.hints).positions);
    const begun = spent + hints.length + list("actions", save.actions).length > 0;
    return begun && save.finished_at === null ? spent / 1000 : null;
  });
}

/** Several names stand for one puzzle in several editions. */
export function progressOf(...names: string[]): Progress {
  const [end] = countedOf(names.flatMap(outcomeOf));
  if (end?.won) {
    return { state: "won", words: `✓ ${end.helped ? "Helped" : clockTime(end.seconds)}` };
  }
  if (names.some((name) => secondsInto(name) !== null)) return { state: "begun", words: "Begun" };
  return end ? { state: "lost", words: "Not won" } : { state: "new", words: "" };
}
