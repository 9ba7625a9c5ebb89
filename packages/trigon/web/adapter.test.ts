import { expect, test } from "vitest";

import { load } from "#library";
import { refusesBoard } from "#test/refusals";

refusesBoard(
  "trigon",
  {
    series: 3,
    triangles: [
      [0, 0, 1],
      [0, 0, 1],
    ],
  },
  "r1c1 is listed twice",
);

test("a triple that a lesson crosses off comes back in `removed`", async () => {
  const game = await load("trigon");
  let state = game.start(game.generate(1, { level: "expert" }));
  const removed: string[] = [];
  let lesson = game.coach(state);
  for (; !lesson.text.includes("cross off"); lesson = game.coach(state, { removed })) {
    state = state.playAll(lesson.moves);
    removed.push(...lesson.removes);
  }
  const given = (...more: string[]) => game.coach(state, { removed: [...removed, ...more] });
  expect(lesson.removes).toEqual(["r4c6=223"]);
  expect(given("r4c6=223").text).not.toBe(lesson.text);
  expect(given(" R4C6 = 322").text).toBe(given("r4c6=223").text);
  expect(given("r4c6=133").technique).toBe("mistake");
  expect(() => given("r4c6=114")).toThrow("114 is not a triple of the 3-series");
  expect(() => given("r9c9=012")).toThrow("no triangle at r9c9");
  expect(() => state.play("r4c6=223")).toThrow("is not a move");
});
