import { expect, test } from "vitest";

import { rulesOf } from "#core/facts";
import { refusesBoard } from "#test/refusals";
import { load } from "#library";
import { Attempt } from "../../../web/src/attempt/index.js";

const givens = ["1...", "....", "....", "...0"];
const signed = (...signs: unknown[]) => ({ givens, signs });

refusesBoard("takuzu", { givens: ["...", "..."] }, "3 columns, an odd number");
refusesBoard("takuzu", signed([3, 4, "="]), "pairs r1c4 with r2c1, which are not neighbours");
refusesBoard("takuzu", signed([1, 2, "<"]), "a sign is '=' or 'x'");
refusesBoard("takuzu", signed([1, 2, "="], [2, 1, "x"]), "by two different signs");

test("only a board with signs has format 2", async () => {
  const game = await load("takuzu");
  for (const [board, format] of [
    [signed(), 1],
    [signed([2, 1, "="]), 2],
  ] as const) {
    const puzzle = game.fromDict({ game: "takuzu", board });
    const [state, attempt] = [game.start(puzzle, ["r2c1=0"]), new Attempt(game, puzzle)];
    const written = [puzzle.toDict(), state.toDict(), state.view(), attempt.toDict()];
    expect(written.map((data) => data.format)).toEqual([format, format, format, format]);
    expect(puzzle.board().signs).toEqual(format === 2 ? [[1, 2, "="]] : undefined);
    expect(game.restore(state.toDict()).puzzle.equals(puzzle)).toBe(true);
    expect(Attempt.restore(game, attempt.save()).puzzle.equals(puzzle)).toBe(true);
    expect(() => game.fromDict({ ...puzzle.toDict(), format: 3 })).toThrow("format 3 is newer");
  }
});

test("a board with signs and no id takes edition 2, and its rules tell of them", async () => {
  const game = await load("takuzu");
  const made = game.generate("A7K3Q", { variant: "6x6-signs", level: "easy" });
  const bare = game.fromDict({ game: "takuzu", board: made.board() });
  expect(game.grade(bare)).toEqual(game.grade(made));
  expect(game.grade(bare, { edition: 1 }).tier).toBeGreaterThan(4);
  expect(rulesOf(game.facts, bare.board())).toContain("with = between them");
  expect(rulesOf(game.facts, { givens })).not.toContain("=");
});
