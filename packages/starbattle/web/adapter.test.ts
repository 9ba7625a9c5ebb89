import { expect, test } from "vitest";

import { refusesBoard } from "#test/refusals";
import { load } from "#library";

refusesBoard("starbattle", { regions: ["AB", "BC"] }, "needs 2 regions, and this has 3");

test("a Star Battle's region may be in pieces", async () => {
  const game = await load("starbattle");
  const board = { stars: 1, regions: ["AABCA", "ABBCC", "ABDDC", "EBDDC", "EEEDD"] };
  const puzzle = game.fromDict({ game: "starbattle", board });
  expect(puzzle.toDict()).toMatchObject({ format: 1, board });
  expect(game.check(puzzle, game.solve(puzzle)).solved).toBe(true);
});
