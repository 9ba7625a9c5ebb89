import { expect, test } from "vitest";

import { IllegalMove, load } from "#library";
import { licencesOf } from "#test/licences";

test("Word Search makes a puzzle of each of its themes, and of no other", async () => {
  const game = await load("wordsearch");
  const title = (theme: string) => game.generate(1, { variant: `10x10-${theme}` }).board().title;
  expect(game.themes).toContain("animals");
  expect(game.themes.map((theme) => title(theme)?.toLowerCase())).toEqual(game.themes);
  expect(() => title("nothing")).toThrow("has no theme 'nothing'");
  expect(() => game.start(game.generate(1), "r1c1-r1c1")).toThrow(IllegalMove);
});

test("the package carries the licences of what the engine holds", () => {
  expect(licencesOf("wordsearch")).toContain("Kevin Atkinson");
  expect(licencesOf("wordsearch")).toContain("WordNet");
});

test("an ampersand shows only on a Word Search's list", async () => {
  const game = await load("wordsearch");
  const board = { rows: ["RB", "XY"], words: ["R&B"] };
  expect(game.solve(game.fromDict({ game: "wordsearch", board })).moves).toEqual(["r1c1-r1c2"]);
});
