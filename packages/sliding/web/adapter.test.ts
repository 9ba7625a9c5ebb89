import { expect, test } from "vitest";

import { MEMORY_LIMIT, peakMemory } from "#test/memory";
import sliding from "./adapter.js";

test("memory fits a phone, on a board that needs the large tables", () => {
  const tiles = [13, 14, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3];
  const bytes = peakMemory("sliding", (engine) => {
    const game = sliding(engine);
    const { moves } = game.solve(game.fromDict({ game: "sliding", board: { tiles } }));
    expect(moves.length).toBeGreaterThan(46);
  });
  expect(bytes).toBeLessThan(MEMORY_LIMIT);
});
