import { expect, test } from "vitest";

import { Unsupported, fromDict, games, load } from "../src/index.js";

test("what would otherwise pass unnoticed is refused", async () => {
  const [sudoku, killer] = await Promise.all([load("sudoku"), load("killer")]);
  const puzzle = sudoku.generate("A7K3Q");
  expect(() => sudoku.generate("A7K3Q", "hard" as never)).toThrow(Unsupported);
  expect(() => sudoku.generate({ level: "hard" } as never)).toThrow("a seed is a code");
  expect(() => sudoku.generate("A7K3Q", { variant: "constructor" })).toThrow(Unsupported);
  expect(() => sudoku.count(puzzle, 5 as never)).toThrow(Unsupported);
  expect(() => sudoku.daily(null, { secret: "x" } as never)).toThrow(Unsupported);
  expect(() => sudoku.fromDict({ ...puzzle.toDict(), format: 2 })).toThrow("format 2 is newer");
  expect(() => killer.solve(puzzle)).toThrow("this is a sudoku puzzle");
  expect(() => sudoku.check(puzzle, sudoku.start(sudoku.generate("B")))).toThrow("another puzzle");
  await expect(load("constructor")).rejects.toThrow(`the games are: ${games().join(", ")}`);
});

test("a secret daily from a server keeps its day", async () => {
  const data = { ...(await load("sudoku")).generate("A7K3Q").toDict(), day: "2026-12-25" };
  const puzzle = await fromDict(data);
  expect([puzzle.day, puzzle.toDict()]).toEqual(["2026-12-25", data]);
});
