/** The controls of a game whose 1s stand apart, as stars do, and whose 0s are the player's notes. */

import type { Cell, Host } from "../../element/board.js";
import { cellName } from "../grid.js";
import { Marks, type MarksOptions, type Value, VALUE_KEYS } from "./marks.js";
import { between, Sheet, type SheetOptions } from "./sheet.js";

export interface ScatterOptions extends SheetOptions, MarksOptions {
  /** The order in which taps go through the values. A right click writes the last at once. */
  readonly ring: ".01" | ".10";
  /** The keys that write a value, in lower case, besides 0, 1, X and those that erase. */
  readonly letters?: Readonly<Record<string, Value>>;
}

/** A tap goes to a cell's next value. A drag writes 0s wherever it goes, or from a 0 erases them. */
export function scatter(host: Host, options: ScatterOptions): [Sheet, Marks] {
  const keys: Readonly<Record<string, Value>> = { ...VALUE_KEYS, x: "0", ...options.letters };
  const cycle = (cell: Cell): void => marks.cycle(cell, options.ring);
  const sheet = new Sheet({
    paints: true,
    activate: cycle,
    press(start) {
      const trail = new Map([[cellName(start), start]]);
      let last = start;
      const path = (reached: Cell): Cell[] => {
        for (const cell of between(last, reached)) trail.set(cellName(cell), cell);
        last = reached;
        return [...trail.values()];
      };
      const [from, to]: [Value, Value] = marks.at(start) === "0" ? ["0", "."] : [".", "0"];
      const stroke = marks.stroke(from, to, path, () => cycle(start));
      return { ...stroke, other: () => marks.toggle(start, options.ring[2] as Value) };
    },
    key(cell, { key }) {
      const value = keys[key] ?? keys[key.toLowerCase()];
      if (value) marks.toggle(cell, value);
      return value !== undefined;
    },
    ...options,
  });
  const marks: Marks = new Marks(sheet, host, options);
  return [sheet, marks];
}
