/** The site across a change of edition, for a player who comes from release 1. */

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { expect, expectAccessible, test } from "./fixtures.js";
import {
  caption,
  follow,
  hostSite,
  press,
  sharedLink,
  shown,
  winByHints,
  withoutServiceWorkers,
} from "./site.js";

/**
 * What release 1's site stored and showed. Its player won the Sudoku dailies of 30 and 31 December
 * 2026, began that of 3 January, typed three codes and began the last, SUMMER.
 */
const RELEASE_1 = JSON.parse(readFileSync(new URL("site-1.json", import.meta.url), "utf8")) as {
  storage: Record<string, string>;
  boards: Record<string, object>;
};

const host = hostSite();
withoutServiceWorkers();

const expectId = (page: Page, id: string) =>
  expect(sharedLink(page)).toHaveValue(`${host.site}#/${id}`);

async function expectAsInRelease1(page: Page, seed: string): Promise<void> {
  const id = `sudoku.9x9.medium.1.${seed}`;
  await expectId(page, id);
  expect((await shown(page))!.board).toEqual(RELEASE_1.boards[id]!);
}

async function comeBack(page: Page, time: string, fragment: string): Promise<void> {
  await page.clock.setFixedTime(time);
  await page.goto(`${host.site}${host.release}/icon.svg`);
  await page.evaluate((items) => void Object.assign(localStorage, items), RELEASE_1.storage);
  await page.goto(`${host.site}#${fragment}`);
}

async function type(page: Page, code: string): Promise<void> {
  await page.getByLabel("Have a code?").fill(code);
  await press(page, "Open");
}

test("the daily changes edition at midnight, and the player's record goes on", async ({ page }) => {
  await comeBack(page, "2026-12-31T23:59Z", "/sudoku");
  await expectAsInRelease1(page, "2026-12-31");
  const message = page.locator("seed-puzzle [part=message]");
  await expect(message).toContainText("Won 2 of 2 · Best 3:10 · Daily streak 2");

  await page.clock.setFixedTime("2027-01-01T00:01Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectId(page, "sudoku.9x9.medium.2.2027-01-01");
  await page.reload();
  await expectId(page, "sudoku.9x9.medium.2.2027-01-01");
  await expect(caption(page)).toHaveText("Medium · Daily #366 · Jan 1, 2027");
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("[data-cell]:not([data-given])").first().press("1");
  await page.clock.setFixedTime("2027-01-01T00:06Z");
  await winByHints(page);
  await expect(message).toContainText("Won 3 of 3 · Best 3:10 · Daily streak 3");

  await follow(page, "Archive");
  const won = page.locator(".days a", { hasText: "✓" });
  await expect(won).toHaveText([/Dec 31✓ 3:10/, /Dec 30✓ 4:10/]);
  await won.last().click();
  await expectAsInRelease1(page, "2026-12-30");
  await follow(page, "Stats");
  await expect(page.getByRole("row", { name: "9x9, medium 3 of 3 3:10" })).toBeVisible();
});

test("a daily that was begun in release 1 after the change stays the player's", async ({
  page,
}) => {
  await comeBack(page, "2027-01-03T18:00Z", "/sudoku");
  await expectAsInRelease1(page, "2027-01-03");
  await press(page, "Resume");
  await expect(page.locator("[data-cell=r1c1]")).toHaveText("3");
  await page.goto(`${host.site}#/sudoku/2027-01-02`);
  await expectId(page, "sudoku.9x9.medium.2.2027-01-02");

  await page.evaluate(() => localStorage.clear());
  await follow(page, /^Daily$/);
  await expectId(page, "sudoku.9x9.medium.2.2027-01-03");
  await page.goto(`${host.site}#/sudoku.9x9.medium.1.2027-01-03`);
  await expectAsInRelease1(page, "2027-01-03");
  await page.goto(`${host.site}#/2048`);
  await expect(sharedLink(page)).toHaveValue(/\.1\.2027-01-03$/);
});

test("free play resumes, and codes of any length keep their puzzles", async ({ page }) => {
  await comeBack(page, "2027-01-07T12:00Z", "/sudoku/free");
  await expectAsInRelease1(page, "SUMMER");
  await press(page, "Resume");
  await expect(page.locator("[data-cell=r1c1]")).toHaveText("1");
  await press(page, "New game");
  await expect(sharedLink(page)).toHaveValue(/9x9\.medium\.2\.\w{5}$/);
  for (const code of ["A7K3Q", "A7K3Q2", "SUMMER"]) {
    await type(page, `medium ${code}`);
    await expectAsInRelease1(page, code);
    await expect(caption(page)).toHaveText(`Medium · Puzzle #${code}`);
  }
});

test("a new code has a sixth character, and gives a friend the same puzzle", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-31T12:00Z");
  await page.goto(`${host.site}#/sudoku/free`);
  await expect(caption(page)).toHaveText(/^Medium · Puzzle #[2-9A-Z]{5}0$/);
  const [code, first] = [(await caption(page).textContent())!.slice(-6), await shown(page)];
  expect(first!.id).toBe(`sudoku.9x9.medium.2.${code.slice(0, 5)}`);

  await page.goto(`${host.site}#/sudoku`);
  await expectAsInRelease1(page, "2026-12-31");
  await type(page, `${code}0`);
  await expect(page.locator(".problem")).toContainText("edition 3");
  await type(page, code);
  await follow(page, "Medium");
  await expect.poll(() => shown(page)).toEqual(first);
  await expectAccessible(page);

  await type(page, "A7K3Q");
  await page.getByLabel("Its size or type").selectOption("8x8");
  await follow(page, "Medium · 8x8");
  await expect(caption(page)).toHaveText("Medium · 8x8 · Puzzle #A7K3Q0");
  await page.goto(`${host.site}#/sudoku.9x9.easy.2.AB`);
  await expect(caption(page)).toHaveText("Easy · Edition 2 · Puzzle #AB");
});

test("a link to a kind that no menu lists opens, and offers more of it", async ({ page }) => {
  await page.goto(`${host.site}#/sudoku.9x9-x-wing.expert.2.A7K3Q`);
  await expect(caption(page)).toHaveText("Expert · Teaches x-wing · Puzzle #A7K3Q0");
  await expect(page.getByLabel("Level").locator("option")).toHaveText(["Expert"]);
  await press(page, "New game");
  await expect(sharedLink(page)).toHaveValue(/9x9-x-wing\.expert\.2\.(?!A7K3Q)\w{5}$/);
});

test("an unlisted size opens by link, and a tall one keeps its digits in reach", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const size of ["9x13", "7x30"]) {
    await page.goto(`${host.site}#/kakuro.${size}.easy.2.A7K3Q`);
    await expect(caption(page)).toHaveText(`Easy · ${size} · Puzzle #A7K3Q0`);
    await expect(page.getByLabel("Kind")).toHaveValue(size);
    const pad = page.getByRole("group", { name: "Digits" });
    await expect(pad).toBeInViewport({ ratio: 0.99 });
    await page.locator("seed-puzzle").evaluate((node: HTMLElement) => node.focus());
    for (let row = 0; row < 18; row++) {
      await page.keyboard.press("ArrowDown");
      const cell = (await page.locator("[data-cursor]").boundingBox())!;
      expect(cell.y + cell.height).toBeLessThanOrEqual((await pad.boundingBox())!.y);
    }
  }
});
