import { expect, test } from "vitest";

import { load, rulesOf } from "#library";
import { type Playthroughs, playthroughs } from "#test/playthroughs";
import { refusesBoard } from "#test/refusals";

const grid = {
  givens: ["1...", "....", "....", "...."],
  regions: ["AABB", "AABB", "CCDD", "CCDD"],
};
const refuses = (constraint: object, cause: string): void =>
  refusesBoard("variantsudoku", { ...grid, constraints: [constraint] }, cause);

refuses({ type: "sandwich", cells: [0] }, "has no constraint");
refuses({ type: "x", cells: [3, 4] }, "r1c4 and r2c1, which share no side");
refuses({ type: "v", cells: [0, 1], negative: true }, "may change its rule");
refuses({ type: "thermo", cells: [1, 2, 1] }, "has r1c2 twice");
refuses({ type: "even", cells: [0] }, "r1c1 must be even");
refusesBoard("variantsudoku", { ...grid, constraints: [], nonconsecutive: true }, "every rule");

test("a puzzle's rules are Python's, for every type of constraint", async () => {
  const game = await load("variantsudoku");
  type Own = Playthroughs & { own: [board: object, rules: string][] };
  const cases = (playthroughs("variantsudoku") as Own).own;
  expect(cases.length).toBeGreaterThan(14);
  for (const [board, rules] of cases) {
    const puzzle = game.fromDict({ game: "variantsudoku", board });
    expect(puzzle.board()).toEqual(board);
    expect(rulesOf(game.facts, puzzle.board())).toBe(rules);
  }
});
