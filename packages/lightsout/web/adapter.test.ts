import { expect, test } from "vitest";

import { BudgetExceeded, load } from "#library";

test("Lights Out refuses at once a board with too many solutions to compare", async () => {
  const game = await load("lightsout");
  const lights = Array<string>(61).fill("1".repeat(61));
  const solve = () => game.solve(game.fromDict({ game: "lightsout", board: { lights } }));
  expect(solve).toThrow(BudgetExceeded);
  expect(solve).toThrow("2**40 solutions");
});
