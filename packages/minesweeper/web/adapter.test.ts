import { expect, test } from "vitest";

import { Unsupported, load } from "#library";

test("Minesweeper's probabilities add up to the mines, and give a guess its risk", async () => {
  const game = await load("minesweeper");
  let state = game.start(game.generate("A7K3Q", { level: "expert" }));
  while (game.hint(state).technique !== "guess") state = state.playAll(game.hint(state).moves);
  const chances = game.probabilities(state);
  expect(chances.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(99, 9);
  const { moves, risk } = game.hint(state);
  const [row, column] = moves[0]!.match(/\d+/g)!.map(Number);
  expect(risk).toBeGreaterThan(0);
  expect(chances[row! - 1]![column! - 1]).toBeCloseTo(risk, 12);
  expect(() => game.generate(1, { variant: "classic-101x5-3" })).toThrow(Unsupported);
});
