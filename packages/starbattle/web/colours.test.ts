import { expect, test } from "vitest";

import { coloursOf, PALETTE } from "./colours";

test("regions get the colours that Python's pictures give them", () => {
  const colours = coloursOf(["AABCC", "ABBCC", "ABDDC", "EBDDC", "EEEDD"], PALETTE.length);
  expect([...colours.values()]).toEqual([0, 5, 10, 1, 8]);
});

test("neighbours differ when there are more regions than colours", () => {
  const stripes = Array.from("ABCDEFGHIJKLMN", (letter) => `A${letter.repeat(13)}`);
  const [spine, ...others] = coloursOf(stripes, 8).values();
  expect(others).not.toContain(spine);
  expect(others.filter((colour, index) => colour === others[index + 1])).toEqual([]);
});
