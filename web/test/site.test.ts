import fc from "fast-check";
import { expect, test } from "vitest";

import { CATALOGUE } from "../site/src/catalogue.js";
import { markOf, readCode } from "../site/src/codes.js";
import { dailyIds, editionOn, isDaily } from "../site/src/dailies.js";
import { ALPHABET } from "../src/core/codes.js";
import { type Game, InvalidSeed, games, load } from "../src/index.js";

const codes = (minLength: number) =>
  fc.string({ unit: fc.constantFrom(...Array.from(ALPHABET)), minLength, maxLength: 26 });

test("every code that an id can have means edition 1", () => {
  const holds = (seed: string) => {
    expect(readCode(seed)).toEqual({ seed, edition: 1 });
  };
  fc.assert(fc.property(codes(1), holds), { seed: 1 });
});

test("a code with its mark is read back", () => {
  const holds = (seed: string, edition: number) => {
    expect(readCode(seed + markOf(edition))).toEqual({ seed, edition });
  };
  fc.assert(fc.property(codes(5), fc.integer({ min: 1, max: 4 }), holds), { seed: 1 });
});

test.each(["Puzzle #a7k-3q0", " a7k3qo ", "A7K 3Q-O"])("%j is A7K3Q in edition 2", (typed) => {
  expect(readCode(typed)).toEqual({ seed: "A7K3Q", edition: 2 });
});

test.each(["A7K30", "A0K3Q0", "A7K3Q1", "0", "#0", "", "2026-12-20"])("%j is refused", (typed) => {
  expect(() => readCode(typed)).toThrow(InvalidSeed);
});

test("a game's dailies change edition on the day of its row, and with no row never", () => {
  const days = ["2026-12-31", "2027-01-01", "2031-06-01"];
  expect(days.map((day) => editionOn("sudoku", day))).toEqual([1, 2, 2]);
  expect(days.map((day) => editionOn("lightsout", day))).toEqual([1, 1, 1]);
});

test("a date's other puzzles are not its daily", () => {
  const dailies = ["9x9.medium.1.2026-12-31", "9x9.medium.2.2027-01-01", "9x9.medium.1.2027-01-01"];
  const others = ["4x4.medium.1.2026-12-31", "9x9.easy.1.2026-12-31", "9x9.medium.2.2026-12-31"];
  const all = [...dailies, ...others, "9x9.medium.1.A7K3Q", "given.0a1b2c3d"];
  expect(all.filter((id) => isDaily(`sudoku.${id}`))).toEqual(dailies);
});

test("each game's days are in order, and it makes a week of dailies from the last", async () => {
  for (const name of games()) {
    const days = CATALOGUE[name].editionsFrom ?? [];
    expect(days).toEqual(days.toSorted());
    if (days.length === 0) continue;
    const [game, edition]: [Game, number] = [await load(name), days.length + 1];
    for (const day of "1234567") {
      const date = `2027-01-0${day}`;
      expect(game.daily(date, { edition }).id).toBe(dailyIds(name, date)[0]);
    }
  }
});
