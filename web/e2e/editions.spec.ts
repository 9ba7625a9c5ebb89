/** The element, with a game that has two editions. */

import type { Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { embed, expect, ready, test, visit } from "./fixtures.js";
import { caption, shown } from "./site.js";
import { freeze, write } from "./sudoku.js";

async function idOf(page: Page, attributes: string): Promise<string> {
  await embed(page, `game="sudoku" ${attributes}`);
  return (await shown(page))!.id!;
}

test("it takes an edition, and with none the earliest that has the puzzle", async ({ page }) => {
  await freeze(page);
  const cases = [
    ['code="A7K3Q" edition=""', "9x9.medium.1.A7K3Q", "Medium · Puzzle #A7K3Q"],
    ['code="A7K3Q" edition="2"', "9x9.medium.2.A7K3Q", "Medium · Edition 2 · Puzzle #A7K3Q"],
    ['code="A7K3Q" edition="2" edition-mark="+"', "9x9.medium.2.A7K3Q", "Medium · Puzzle #A7K3Q+"],
    ['code="B" variant="8x8"', "8x8.medium.2.B", "Medium · 8x8 · Edition 2 · Puzzle #B"],
    [
      'code="B" technique="X-Wing"',
      "9x9-x-wing.expert.2.B",
      "Expert · Teaches x-wing · Edition 2 · Puzzle #B",
    ],
    [
      'daily edition="Latest"',
      "9x9.medium.2.2026-12-25",
      "Medium · Edition 2 · Daily · Dec 25, 2026",
    ],
  ] as const;
  for (const [attributes, id, words] of cases) {
    expect(await idOf(page, attributes)).toBe(`sudoku.${id}`);
    await expect(caption(page)).toHaveText(words);
  }
  const element = page.locator("seed-puzzle");
  await element.evaluate((node) => node.setAttribute("edition", "1"));
  await expect(caption(page)).toHaveText(/^Medium · Daily/);
});

test("a refusal speaks of the whole game, whichever engine came first", async ({ page }) => {
  for (const [attributes, cause] of Object.entries({
    'edition="3"': "no edition 3, only 1, 2",
    'edition="newest"': "not 'newest'",
    'edition="1" variant="8x8"': "it is in edition 2",
    'variant="7x7"': "12x12 (easy",
    'technique="luck"': "it can teach naked single, hidden single",
    'technique="x-wing" level="easy"': "teaches x-wing is expert, not 'easy'",
  })) {
    await visit(page, `<seed-puzzle game="sudoku" ${attributes}></seed-puzzle>`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("each edition's saves are apart", async ({ page }) => {
  const kind = 'variant="4x4" level="easy" code="A7K3Q"';
  await idOf(page, kind);
  const [element, first] = [page.locator("seed-puzzle"), await shown(page)];
  await write(element, "r1c1=3");
  const saved = await page.evaluate(() => Object.keys(localStorage));
  expect(saved).toEqual(["seedpuzzles/attempt/sudoku.4x4.easy.1.A7K3Q"]);

  await idOf(page, `${kind} edition="2"`);
  expect((await shown(page))!.board).not.toEqual(first!.board);
  // A game that was begun opens paused.
  const resume = page.getByRole("button", { name: "Resume", exact: true });
  await expect(resume).toBeHidden();
  await idOf(page, `${kind} edition="1"`);
  await resume.click();
  await expect(page.locator("[data-cell=r1c1]")).toHaveText("3");
});

test("each edition, size and technique keeps a random puzzle of its own", async ({ page }) => {
  const kinds = ["", 'edition="2"', 'variant="8x8"', 'technique="x-wing"', 'technique="y-wing"'];
  const ids = [];
  for (const kind of [...kinds, ...kinds]) ids.push(await idOf(page, kind));
  expect(ids.slice(0, 5).map((id) => id.slice("sudoku.".length, -".A7K3Q".length))).toEqual([
    "9x9.medium.1",
    "9x9.medium.2",
    "8x8.medium.2",
    "9x9-x-wing.expert.2",
    "9x9-y-wing.expert.2",
  ]);
  expect(ids.slice(5)).toEqual(ids.slice(0, 5));

  const element = page.locator("seed-puzzle");
  await element.evaluate((node: SeedPuzzle) => node.newPuzzle());
  await ready(element);
  expect((await shown(page))!.id).toMatch(/^sudoku\.9x9-y-wing\./);
  expect((await shown(page))!.id).not.toBe(ids[4]);
});
