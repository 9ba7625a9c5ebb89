import { expect, test } from "vitest";

import { Unsupported, load } from "#library";

test("a lesson is one deduction, and a supposition has a frame for each step", async () => {
  const game = await load("minesweeper");
  let state = game.start(
    game.replay("minesweeper.no-guess-6x6-10.custom.1.NTK3JERDUV6LREG483BC6XAS2K"),
  );
  const told: string[][] = [];
  while (!state.solved) {
    const lesson = game.coach(state);
    expect(lesson.steps).toHaveLength(1);
    told.push([lesson.nudge, ...lesson.frames.map((frame) => frame.text.slice(0, 37))]);
    state = state.playAll(lesson.moves);
  }
  expect(told).toContainEqual([
    "Count the mines that are left, and see how many the numbers need.",
    "Suppose that there is a mine in r6c6.",
    "The 1 in r4c4 still needs 1 mine, and",
    "The 3 in r3c5 still needs 2 mines, an",
    "But then the board has 3 mines left, ",
    "That cannot be, so there is no mine i",
  ]);
});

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
