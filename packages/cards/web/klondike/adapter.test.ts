import { expect, test } from "vitest";

import { BudgetExceeded } from "#library";
import { MEMORY_LIMIT, peakMemory } from "#test/memory";
import klondike from "./adapter.js";

test("memory fits a phone, on a deal that stays undecided", () => {
  const bytes = peakMemory("klondike", (engine) => {
    const game = klondike(engine);
    expect(() => game.solve(game.generate(79, { level: "any" }))).toThrow(BudgetExceeded);
  });
  expect(bytes).toBeLessThan(MEMORY_LIMIT);
});
