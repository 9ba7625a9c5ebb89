import { cpSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import type { Page } from "@playwright/test";

import { ASSETS } from "../scripts/paths.js";
import { buildSite } from "../site/build.js";
import type { SeedPuzzle } from "../src/element/index.js";
import { games } from "../src/index.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { SMALL_PHONE, WINDOW, ask, outOfSight } from "./lessons.js";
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

const host = hostSite();

async function install(page: Page): Promise<void> {
  await page.goto(host.site);
  await expect(page.getByText("Every game works offline.")).toBeVisible();
}

test("after one visit, every game's daily of a new day opens offline", async ({
  page,
  context,
}) => {
  await install(page);
  host.online = false;
  await context.clock.setFixedTime("2027-01-08T00:00:01Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Friday, January 8")).toBeVisible();
  await page.close();
  const next = await context.newPage();
  await next.goto(`${host.site}?from=a-friend`);
  await expect(next.getByRole("heading")).toHaveText("Today's puzzles");
  await expectAccessible(next);
  const links = await next
    .locator("a.game")
    .evaluateAll((all) => all.map((one) => one.getAttribute("href")!));
  expect(links.toSorted()).toEqual(games().map((game) => `#/${game}`));
  for (const link of links) {
    await next.evaluate((hash) => (location.hash = hash), link);
    await expect(sharedLink(next)).toHaveValue(new RegExp(`${link}\\..*\\.2027-01-08$`));
  }
  await expect(caption(next)).toContainText("Daily #373");
});

test("an update waits until it is whole, and then moves every tab", async ({ page, context }) => {
  await install(page);
  const other = await context.newPage();
  await other.goto(`${host.site}#/sudoku.4x4.easy.1.A7K3Q`);
  await winByHints(other);
  const running = (tab: Page) => expect(tab.locator("script"));
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing!;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });

  cpSync(ASSETS, join(host.scratch, "assets"), { recursive: true });
  writeFileSync(join(host.scratch, "assets/new.txt"), "A file that only the second release has.");
  host.folder = join(host.scratch, "second");
  const second = await buildSite(host.folder, { assets: join(host.scratch, "assets") });
  const engine = join(host.folder, second, "assets/kakuro.wasm");
  renameSync(engine, join(host.scratch, "whole"));
  writeFileSync(engine, "cut short by an upload");
  expect(await update()).toBe("redundant");
  await expect(page.getByRole("button", { name: "Update" })).toHaveCount(0);

  renameSync(join(host.scratch, "whole"), engine);
  expect(await update()).toBe("installed");
  await page.reload();
  await follow(page, /^Kakuro/);
  await expect(caption(page)).toContainText("Daily");
  await running(page).toHaveAttribute("src", `${host.release}/main.js`);

  host.online = false;
  await press(page, "Update");
  for (const tab of [page, other]) await running(tab).toHaveAttribute("src", `${second}/main.js`);
  await expect(other.locator("seed-puzzle [part=message]")).toContainText("Solved in");
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(second)]);
});

test.describe("in a browser without service workers", () => {
  withoutServiceWorkers();

  test("a lesson is in sight with its cells, on a phone and in a window", async ({ page }) => {
    await page.goto(`${host.site}#/killer.9x9.medium.1.A7K3Q`);
    await expect(caption(page)).toBeAttached();
    const element = page.locator("seed-puzzle");
    for (const size of [SMALL_PHONE, WINDOW]) {
      await page.setViewportSize(size);
      await element.evaluate((node: SeedPuzzle) => node.focus());
      await ask(page);
      await page.keyboard.press("h");
      await expect(page.locator(".cell[data-hint]").first()).toBeVisible();
      expect(await outOfSight(element)).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });

  test("a new game has a code, which the box and the link both open", async ({ page }) => {
    await page.goto(`${host.site}#/takuzu`);
    await page.getByLabel("Kind").selectOption("6x6");
    await page.getByLabel("Level").selectOption("hard");
    await press(page, "New game");
    await expect(caption(page)).toHaveText(/^Hard · 6x6 · Puzzle #[2-9A-Z]{5}0$/);
    const [first, link] = [await shown(page), await sharedLink(page).inputValue()];
    expect(link).toBe(`${host.site}#/${first!.id!}`);

    const box = page.getByLabel("Have a code?");
    await box.fill("A0K3Q");
    await press(page, "Open");
    await expect(page.locator(".problem")).toContainText("cannot be in the code");
    await expectAccessible(page);
    await box.fill("Puzzle #a7k-3q");
    await box.press("Enter");
    await expect(page.getByRole("group", { name: "Which puzzle?" })).toBeFocused();
    expect(await shown(page)).toEqual(first);
    await page.getByLabel("Its size or type").selectOption("6x6");
    await expectAccessible(page);
    await follow(page, "Hard · 6x6");
    await expect(caption(page)).toHaveText("Hard · 6x6 · Puzzle #A7K3Q");
    await box.fill(link);
    await box.press("Enter");
    await expect(sharedLink(page)).toHaveValue(link);
    await page.goto("about:blank");
    await page.goto(link);
    await expect.poll(() => shown(page)).toEqual(first);

    await follow(page, "Daily");
    await expect(caption(page)).toContainText("Daily");
    await follow(page, "Free play");
    await expect(page).toHaveURL(link);
  });

  test("a link that cannot be opened says why", async ({ page }) => {
    const causes = {
      "/chess": /no game .chess./,
      "/sudoku.9x9.hard": /not a puzzle id/,
      "/sudoku.9x9.hard.99.A7K3Q": /edition/,
      "/sudoku.9x9.cruel.1.A7K3Q": /cruel/,
      "/sudoku/2027-02-30": /no such date/,
      "/sudoku/2027-01-09": /not out yet/,
    };
    for (const [fragment, cause] of Object.entries(causes)) {
      await page.goto(`${host.site}#${fragment}`);
      await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
    }
  });

  test("the archive has thirty days, and wins show in it and in the stats", async ({ page }) => {
    await page.goto(`${host.site}#/typeslide/archive`);
    const days = page.locator(".days a");
    await expect(days).toHaveCount(30);
    await expect(days.last()).toContainText("Dec 8");
    await days.first().click();
    await expect(caption(page)).toContainText("Jan 6, 2027");
    await winByHints(page);
    await follow(page, "Daily");
    await expect(caption(page)).toContainText("Jan 7, 2027");
    await winByHints(page);
    await follow(page, "Archive");
    await expect(days.filter({ hasText: "✓" })).toHaveText([/Jan 6/]);
    await expectAccessible(page);
    await follow(page, "Games");
    await expect(page.locator("a.game", { hasText: "✓" })).toHaveText([/Typeslide/]);

    await page.getByLabel("Theme").selectOption("dark");
    await follow(page, "Stats");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator(".records section").last().locator("dd")).toHaveText([
      "2",
      "100%",
      "2",
      "2",
    ]);
    await expect(page.getByRole("row", { name: "4x4, medium 2 of 2" })).toBeVisible();
    await expectAccessible(page);
  });
});
