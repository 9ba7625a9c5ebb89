/** The element and the site, with a game that has two editions. */

import { join } from "node:path";

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { expect, expectAccessible, ready, test } from "./fixtures.js";
import {
  caption,
  follow,
  hostSite,
  press,
  sharedLink,
  shown,
  withoutServiceWorkers,
} from "./site.js";

const host = hostSite({ main: join(import.meta.dirname, "second-edition.ts") });
withoutServiceWorkers();

/** Puts a Sudoku with these attributes in the place of the page's content. */
async function place(page: Page, attributes: string): Promise<Locator> {
  await page.locator("main").evaluate((main, tag) => {
    main.innerHTML = tag;
  }, `<seed-puzzle game="sudoku" ${attributes}></seed-puzzle>`);
  return page.locator("seed-puzzle");
}

async function idOf(page: Page, attributes: string): Promise<string> {
  await ready(await place(page, attributes));
  return (await shown(page))!.id!;
}

test.describe("the element", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto(host.site);
    await expect(page.getByRole("heading")).toHaveText("Today's puzzles");
  });

  test("takes an edition, and with none the earliest that has the puzzle", async ({ page }) => {
    for (const [attributes, id] of Object.entries({
      'code="A7K3Q"': "9x9.medium.1.A7K3Q",
      'code="A7K3Q" variant="4x4" level="easy" edition=""': "4x4.easy.1.A7K3Q",
      'code="A7K3Q" variant="4x4" level="easy" edition="2"': "4x4.easy.2.A7K3Q",
      'code="A7K3Q" variant="mini"': "mini.tiny.2.A7K3Q",
      'daily level="easy" edition="Latest"': "4x4.easy.2.2027-01-07",
    })) {
      expect(await idOf(page, attributes)).toBe(`sudoku.${id}`);
    }
    await expect(caption(page)).toContainText("Easy · 4x4 · Edition 2 · Daily");
    const element = page.locator("seed-puzzle");
    await element.evaluate((node) => node.setAttribute("edition", "1"));
    await expect(caption(page)).toHaveText(/^Easy · Daily/);

    for (const [attributes, cause] of Object.entries({
      'edition="3"': "no edition 3, only 1, 2",
      'edition="newest"': "not 'newest'",
      'edition="1" variant="mini"': "it is in edition 2",
    })) {
      await expect((await place(page, attributes)).getByRole("alert")).toContainText(cause);
    }
  });

  test("keeps each edition's saves and random puzzles apart", async ({ page }) => {
    const kind = 'variant="4x4" level="easy"';
    await idOf(page, `${kind} code="A7K3Q"`);
    const first = await shown(page);
    await page.locator("seed-puzzle").evaluate((node: SeedPuzzle) => node.focus());
    await page.keyboard.type("3");
    const saved = await page.evaluate(() => Object.keys(localStorage));
    expect(saved).toEqual(["seedpuzzles/attempt/sudoku.4x4.easy.1.A7K3Q"]);

    await idOf(page, `${kind} code="A7K3Q" edition="2"`);
    expect((await shown(page))!.board).not.toEqual(first!.board);
    // A game that was begun opens paused.
    const resume = page.getByRole("button", { name: "Resume", exact: true });
    await expect(resume).toBeHidden();
    await idOf(page, `${kind} code="A7K3Q" edition="1"`);
    await resume.click();
    await expect(page.locator("[data-cell=r1c1]")).toHaveText("3");

    const [usual, second] = [await idOf(page, kind), await idOf(page, `${kind} edition="2"`)];
    expect([usual, second].map((id) => id.split(".")[3])).toEqual(["1", "2"]);
    expect([await idOf(page, kind), await idOf(page, `${kind} edition="2"`)]).toEqual([
      usual,
      second,
    ]);
  });
});

test("the site opens an id of either edition, and its menus follow the edition", async ({
  page,
}) => {
  const options = (label: string) => page.getByLabel(label).locator("option");
  await page.goto(`${host.site}#/sudoku`);
  await expect(sharedLink(page)).toHaveValue(`${host.site}#/sudoku.9x9.medium.1.2027-01-07`);
  await expect(options("Kind").first()).toHaveText("9x9");
  await expect(options("Kind").filter({ hasText: "Mini" })).toHaveCount(0);
  await page.getByLabel("Kind").selectOption("4x4");
  await expect(options("Level").first()).toHaveText("Easy");

  await page.getByLabel("Edition").selectOption("2");
  await expect(options("Kind")).toHaveText(["4x4", "Mini"]);
  await expect(options("Level")).toHaveText(["Tiny", "Easy"]);
  await page.getByLabel("Have a code?").fill("A7K3Q");
  await press(page, "Open");
  const link = `${host.site}#/sudoku.4x4.easy.2.A7K3Q`;
  await expect(sharedLink(page)).toHaveValue(link);
  await expect(caption(page)).toHaveText("Easy · 4x4 · Edition 2 · Puzzle #A7K3Q");
  await expect(page.getByLabel("Edition")).toHaveValue("2");
  await expectAccessible(page);

  await follow(page, "Daily");
  await expect(page.getByLabel("Edition")).toHaveValue("1");
  await follow(page, "Free play");
  await expect(page).toHaveURL(link);
  await press(page, "New game");
  await expect(sharedLink(page)).toHaveValue(/4x4\.easy\.2\.(?!A7K3Q)\w{5}$/);
});
