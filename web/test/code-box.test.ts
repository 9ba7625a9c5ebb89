import { expect, test } from "vitest";

import { CATALOGUE } from "../site/src/catalogue.js";
import { markOf } from "../site/src/codes.js";
import { dailyIds } from "../site/src/dailies.js";
import { FIRST_DAY } from "../site/src/days.js";
import { readTyped } from "../site/src/typed.js";
import { captionOf } from "../src/element/caption.js";
import { type Game, games, load, parseId } from "../src/index.js";

const sudoku: Game = await load("sudoku");

test.each(games())("every caption of %s opens its puzzle", async (name) => {
  const game: Game = await load(name);
  for (const edition of game.editions) {
    for (const [variant, levels] of Object.entries(game.variantsOf(edition))) {
      for (const level of levels) {
        const puzzle = { variant, level, edition, code: "A7K3Q", day: null };
        const caption = captionOf(game, puzzle, FIRST_DAY, markOf(edition));
        const fragment = `/${name}.${variant}.${level}.${edition}.A7K3Q`;
        expect(await readTyped(caption, game)).toBe(fragment);
        expect(await readTyped(`${CATALOGUE[name].title}\n${caption}`, sudoku)).toBe(fragment);
        expect(await readTyped(captionOf(game, puzzle), game)).toBe(fragment);
      }
    }
  }
  for (const day of ["2026-12-26", "2027-01-04"]) {
    const spec = parseId(dailyIds(name, day)[0]!);
    const puzzle = { ...spec, code: null, day };
    const caption = captionOf(game, puzzle, FIRST_DAY, markOf(spec.edition));
    expect(await readTyped(caption, game)).toBe(`/${name}/${day}`);
  }
});

test.each([
  ["Try https://example.org/p/?from=me#/takuzu/2027-01-02.", "/takuzu/2027-01-02"],
  ["<https://example.org/#/killer>", "/killer"],
  ["https://example.org/#1-3-ABC-1-07-67f92ca9", "1-3-ABC-1-07-67f92ca9"],
  ["https://example.org/#/sudoku.9x9.hard.2.A7K3Q!", "/sudoku.9x9.hard.2.A7K3Q"],
  [" Sudoku.9x9.HARD.2.a7k3q ", "/sudoku.9x9.hard.2.A7K3Q"],
  ["a7k 3q, hard", "/sudoku.9x9.hard.1.A7K3Q"],
  ["Hard · Puzzle #HARD", "/sudoku.9x9.hard.1.HARD"],
  ["Expert · Teaches x-wing · Puzzle #A7K3Q0", "/sudoku.9x9-x-wing.expert.2.A7K3Q"],
  ["Kakuro Easy · 9x13 · Puzzle #A7K3Q0", "/kakuro.9x13.easy.2.A7K3Q"],
  ["Easy · 4x4 · Daily · Jan 2, 2027", "/sudoku.4x4.easy.1.2027-01-02"],
  ["Easy · 4x4 · Edition 2 · Jan 2, 2027", "/sudoku.4x4.easy.2.2027-01-02"],
  ["Daily #366", "/sudoku/2027-01-01"],
  ["2026-12-20", "/sudoku/2026-12-20"],
  ["Typeslide Level 12 of 177 · Easy · 3x3", "/typeslide/levels/12"],
])("%j opens %s", async (typed, fragment) => {
  expect(await readTyped(typed, sudoku)).toBe(fragment);
});

test.each([
  ["Puzzle #a7k-3q0", { seed: "A7K3Q", edition: 2 }],
  ["6x6 A7K3Q", { seed: "A7K3Q", variant: "6x6" }],
  ["hard", { seed: "HARD" }],
  ["takuzu", { seed: "TAKUZU" }],
  ["level 23", { seed: "LEVEL23" }],
])("%j opens nothing until its level is chosen", async (typed, wanted) => {
  expect(await readTyped(typed, sudoku)).toMatchObject(wanted);
});

test.each([
  ["https://example.org/puzzles", /names no puzzle/],
  ["Cruel · Puzzle #A7K3Q", /no variant 'cruel'/],
  ["Easy · Hard · Puzzle #A7K3Q", /no variant 'hard'/],
  ["Evil · 4x4 · Puzzle #A7K3Q", /no evil 4x4/],
  ["Hard · Edition 9 · Puzzle #A7K3Q", /edition 9/],
  ["Daily #366 · Jan 2, 2027", /two days/],
  ["Feb 30, 2027", /no such date/],
  [" ", /has 0/],
])("%j is refused", async (typed, cause) => {
  await expect(readTyped(typed, sudoku)).rejects.toThrow(cause);
});
