import { expect, test } from "vitest";

import { licencesOf } from "#test/licences";
import { refusesBoard } from "#test/refusals";

refusesBoard("nonogram", { rows: [[1, 0]], columns: [[1]] }, "row 1 has a 0 among its blocks");

test("the package carries the licences of what the engine holds", () => {
  expect(licencesOf("nonogram")).toContain("Noto Emoji");
});
