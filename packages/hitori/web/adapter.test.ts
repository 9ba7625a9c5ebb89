import { expect, test } from "vitest";

import { refusesBoard } from "#test/refusals";
import { load } from "#library";

const rows = (...lines: string[]) =>
  lines.map((line) => Array.from(line, (sign) => (sign === "." ? null : Number(sign))));

refusesBoard("hitori", { numbers: rows("12", "20") }, "r2c2 is 0");
refusesBoard("hitori", { numbers: rows("12", "21", "1") }, "row 3 has 1 cells, not 2");

test("a Hitori may have cells without numbers, and needs no circles", async () => {
  const game = await load("hitori");
  const board = { numbers: rows("11", "1.") };
  const puzzle = game.fromDict({ game: "hitori", board });
  expect(puzzle.toDict()).toMatchObject({ board });
  expect(game.check(puzzle, ["#.", ".."]).solved).toBe(true);
});
