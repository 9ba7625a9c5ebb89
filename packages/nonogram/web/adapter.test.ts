import { expect, test } from "vitest";

import { load } from "#library";
import { licencesOf } from "#test/licences";
import { refusesBoard } from "#test/refusals";

refusesBoard("nonogram", { rows: [[1, 0]], columns: [[1]] }, "row 1 has a 0 among its blocks");

test("the package carries the licences of what the engine holds", () => {
  expect(licencesOf("nonogram")).toContain("Noto Emoji");
});

test.each([
  [1, "musical note"],
  [2, "shinto shrine"],
])("an emoji of edition %i knows its name", async (edition, name) => {
  const nonogram = await load("nonogram");
  const puzzle = nonogram.generate("A7K3Q", { variant: "emoji", edition });
  expect(nonogram.pictureName(puzzle)).toBe(name);
});
