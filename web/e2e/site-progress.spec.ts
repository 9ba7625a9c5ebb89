/** What the site keeps of games in progress, and what it counts as a daily. */

import type { Page } from "@playwright/test";

import { expect, test } from "./fixtures.js";
import {
  caption,
  follow,
  hostSite,
  press,
  sharedLink,
  winByHints,
  withoutServiceWorkers,
} from "./site.js";

const host = hostSite();
withoutServiceWorkers();

async function begin(page: Page, fragment: string, words: string): Promise<void> {
  await page.goto(`${host.site}#/${fragment}`);
  await expect(caption(page)).toContainText(words);
  await page.locator("[data-cell]:not([data-given])").first().press("1");
}

test("unfinished games are listed, and a friend's link displaces none", async ({ page }) => {
  await begin(page, "sudoku.4x4.easy.1.MYGAME", "MYGAME");
  await begin(page, "sudoku.4x4.easy.2.THEYRS", "THEYRS");
  await begin(page, "sudoku/2027-01-06", "Daily");
  await follow(page, "Archive");
  await expect(page.locator(".days a", { hasText: "Begun" })).toHaveText([/Jan 6/]);
  await follow(page, "Free play");
  await expect(caption(page)).toContainText("MYGAME");
  await press(page, "New game");
  await expect(sharedLink(page)).not.toHaveValue(/MYGAME|^$/);
  const chosen = page.url();
  await begin(page, "sudoku", "Jan 7");
  await follow(page, "Free play");
  await expect(page).toHaveURL(chosen);

  await follow(page, "See 1 more");
  const listed = page.locator(".unfinished .words .muted");
  const free = ["Easy · 4x4 · #MYGAME", "Easy · 4x4 · #THEYRS0"];
  await expect(listed).toHaveText(["Daily · Jan 7", "Daily · Jan 6", ...free]);
  await follow(page, /THEYRS/);
  await press(page, "Resume");
  await winByHints(page);
  await follow(page, "Games");
  await expect(listed).toHaveText(["Daily · Jan 6", free[0]!]);
  await expect(page.locator("a.game", { hasText: "Begun" })).toHaveText([/Sudoku/]);
});

test("another puzzle of the day's date is not the daily", async ({ page }) => {
  await page.goto(`${host.site}#/sudoku.4x4.easy.1.2027-01-07`);
  await expect(caption(page)).toHaveText("Easy · 4x4 · Jan 7, 2027");
  await expect(page.locator(".note")).toContainText("is not the daily");
  await winByHints(page);
  await expect(page.locator("seed-puzzle [part=message]")).toContainText("Won 1 of 1");
  await expect(page.locator("seed-puzzle [part=message]")).not.toContainText("streak");
  await follow(page, "Games");
  await expect(page.getByText("A new one of each at midnight")).toBeVisible();
  await follow(page, "Stats");
  await expect(page.locator(".figures").first().locator("dd")).toHaveText(["1", "100%", "0", "0"]);
});
