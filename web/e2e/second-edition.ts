/**
 * The site, with a Sudoku that has a second edition. That has no 9x9, and adds the level "tiny" to
 * 4x4 and the variant "mini". All are easy 4x4 puzzles of edition 1's generator, drawn from their
 * own ids.
 */

import type { RawEdition } from "../src/core/editions.js";
import { type Argument, Engine } from "../src/core/engine.js";

/* eslint-disable @typescript-eslint/unbound-method -- Each is called with its engine. */
const { call, search } = Engine.prototype;

Object.assign(Engine.prototype, {
  call(this: Engine, name: string, ...args: Argument[]): unknown {
    const reply = call.call(this, name, ...args);
    if (name !== "editions") return reply;
    const [first] = reply as [RawEdition];
    const variants = Object.entries({ "4x4": ["tiny", "easy"], mini: ["tiny"] });
    return [first, [2, variants, first[2]]];
  },
  search(this: Engine, name: string, ...args: Argument[]): unknown {
    if (name === "generate" && args[2] === 2) args.splice(0, 3, "4x4", "easy", 1);
    return search.call(this, name, ...args);
  },
});

await import("../site/src/main.js");
