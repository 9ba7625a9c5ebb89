import { expect, test } from "vitest";

import { Engine } from "../src/core/engine.js";
import { readAsset } from "../src/core/platform.js";
import { BudgetExceeded, InvalidSeed, LoadFailed, MultipleSolutions, load } from "../src/index.js";

const sudoku = await load("sudoku");
const empty = sudoku.fromDict({ game: "sudoku", board: { givens: Array(81).fill(0) } });
const ENDLESS = { limit: null, budget: Number.MAX_SAFE_INTEGER };

test("an abort stops a search that would never end, and the next one runs", async () => {
  const stop = new AbortController();
  const before = sudoku.background.count(empty);
  const endless = sudoku.background.count(empty, { ...ENDLESS, signal: stop.signal });
  const after = sudoku.background.count(empty, { limit: 7 });
  expect(await before).toBe(2);
  await new Promise(setImmediate);
  expect(sudoku.count(empty, { limit: 3 })).toBe(3);
  stop.abort(new RangeError("enough"));
  await expect(endless).rejects.toThrow(RangeError);
  expect(await after).toBe(7);
});

test("an abort in the queue rejects at once, and leaves the running search alone", async () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const running = sudoku.background.count(empty, { ...ENDLESS, signal: first.signal });
  const waiting = sudoku.background.count(empty, { ...ENDLESS, signal: second.signal });
  second.abort("second");
  await expect(waiting).rejects.toBe("second");
  first.abort("first");
  await expect(running).rejects.toBe("first");
  await expect(sudoku.background.count(empty, { signal: first.signal })).rejects.toBe("first");
  expect(await sudoku.background.count(empty)).toBe(2);
});

test("errors keep their class, and reject rather than throw", async () => {
  await expect(sudoku.background.solve(empty)).rejects.toThrow(MultipleSolutions);
  await expect(sudoku.background.count(empty, { budget: 1 })).rejects.toThrow(BudgetExceeded);
  await expect(sudoku.background.generate("O")).rejects.toThrow(InvalidSeed);
});

test("a fresh code is drawn once, and calls side by side keep their own answers", async () => {
  const puzzles = await Promise.all([1, 2, 3].map(() => sudoku.background.generate()));
  expect(new Set(puzzles.map((puzzle) => puzzle.code)).size).toBe(3);
  for (const puzzle of puzzles) expect(sudoku.replay(puzzle.id!).board()).toEqual(puzzle.board());
});

test("a worker that cannot start is an error each time, and the engine works on", async () => {
  const bytes = await readAsset(new URL("../src/assets/sudoku.wasm", import.meta.url));
  const engine = new Engine(await WebAssembly.compile(bytes), new URL("none.js", import.meta.url));
  for (const attempt of [1, 2]) {
    const result = engine.inBackground(() => engine.search("editions"));
    await expect(result, `attempt ${attempt}`).rejects.toThrow(LoadFailed);
  }
  expect(engine.call("editions")).toHaveLength(sudoku.editions.length);
  expect(() => engine.call("count", new Uint8Array(3))).toThrow("wrong kind or size");
});
