import { describe, expect, test } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { load } from "../../src/index.js";
import { golden, goldenRow } from "../golden.js";

describe.each(CHOSEN)("%s", (name) => {
  test.each(golden(name))("$id has Python's board, grade and first hint", async (row) => {
    const game = await load(name);
    expect(goldenRow(game, row.id)).toEqual(row);
    expect(game.fromDict({ game: name, board: row.board }).board()).toEqual(row.board);
  });

  test("the worker gives what the calling thread gives", async () => {
    const game = await load(name);
    const puzzle = await game.background.replay(golden(name)[0]!.id);
    expect(puzzle.board()).toEqual(golden(name)[0]!.board);
    expect(await game.background.hint(puzzle)).toEqual(game.hint(puzzle));
    expect(await game.background.solve(puzzle)).toEqual(game.solve(puzzle));
    expect(await game.background.grade(puzzle)).toEqual(game.grade(puzzle));
  });
});
