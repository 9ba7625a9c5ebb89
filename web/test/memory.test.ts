/** A search that spends its whole default budget must fit a phone. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test, vi } from "vitest";

import { ASSETS } from "../scripts/paths.js";
import { Engine } from "../src/core/engine.js";
import freecell from "../src/games/freecell/index.js";
import klondike from "../src/games/klondike.js";
import sliding from "../src/games/sliding.js";
import { BudgetExceeded } from "../src/index.js";

const LIMIT = 100 * 2 ** 20;

/** The bytes of a fresh engine's memory, which never shrinks, after some work. */
function peak(game: string, work: (engine: Engine) => void): number {
  const module = new WebAssembly.Module(readFileSync(join(ASSETS, `${game}.wasm`)));
  const instance = new WebAssembly.Instance(module);
  const spy = vi.spyOn(WebAssembly, "Instance").mockImplementation(function () {
    return instance;
  });
  try {
    work(new Engine(module, new URL("about:blank")));
    expect(spy).toHaveBeenCalledOnce();
  } finally {
    spy.mockRestore();
  }
  const bytes = (instance.exports.memory as WebAssembly.Memory).buffer.byteLength;
  console.info(`${game}: ${Math.ceil(bytes / 2 ** 20)} MiB`);
  return bytes;
}

test("Klondike, on a deal that stays undecided", () => {
  const bytes = peak("klondike", (engine) => {
    const game = klondike(engine);
    expect(() => game.solve(game.generate(79, { level: "any" }))).toThrow(BudgetExceeded);
  });
  expect(bytes).toBeLessThan(LIMIT);
});

test("FreeCell, with an ace under 33 cards", () => {
  const columns = (
    "AC 2C 6C AS 6D JS 6H 2D 3C QC KS 3H QS 9C QH 2H TS 7C TH 7S 8S 8C 8D 5S 4C 5C AH 4H 2S JC 9H " +
    "5D 3D JH / 7D KC QD / 5H 8H JD / TD 6S KH / 7H KD TC / 9S 4D / AD 4S / 9D 3S"
  ).split("/");
  const bytes = peak("freecell", (engine) => {
    const game = freecell(engine);
    const puzzle = game.fromDict({ game: "freecell", board: { columns } });
    expect(() => game.solve(puzzle)).toThrow(BudgetExceeded);
    expect(() => game.grade(game.deal(982))).toThrow(BudgetExceeded);
  });
  expect(bytes).toBeLessThan(LIMIT);
});

test("the sliding puzzle, on a board that needs the large tables", () => {
  const tiles = [13, 14, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3];
  const bytes = peak("sliding", (engine) => {
    const game = sliding(engine);
    const { moves } = game.solve(game.fromDict({ game: "sliding", board: { tiles } }));
    expect(moves.length).toBeGreaterThan(46);
  });
  expect(bytes).toBeLessThan(LIMIT);
});
