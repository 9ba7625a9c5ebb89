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

test("a hint on the farthest board is cheap, and says that it is not proved", () => {
  const tiles = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];
  const bytes = peakMemory("sliding", (engine) => {
    const game = sliding(engine);
    const puzzle = game.fromDict({ game: "sliding", board: { tiles } });
    expect(game.hint(puzzle, { budget: 4_000_000 })).toMatchObject({
      technique: "quick route",
      text: "Slide 12 left. 81 more moves then finish, though fewer may do.",
    });
  });
  expect(bytes).toBeLessThan(MEMORY_LIMIT);
});
