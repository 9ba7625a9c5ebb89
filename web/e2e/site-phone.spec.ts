/** The site in the hand: its width, its keys, and the way on from a finished game. */

import { expect, ready, test } from "./fixtures.js";
import { counter, expectInSight, giveUp, keys, message } from "./input.js";
import { SMALL_PHONE } from "./lessons.js";
import { hostSite, press, shown, withoutServiceWorkers } from "./site.js";

const host = hostSite();
withoutServiceWorkers();

/** The widest board of each kind. */
const WIDEST = [
  "freecell.classic.easy.1.A7K3Q",
  "kakuro.16x16.easy.1.A7K3Q",
  "minesweeper.classic.expert.1.A7K3Q",
  "nonogram.30x30.easy.1.A7K3Q",
  "trigon.6-series.easy.1.A7K3Q",
  "typeslide.5x5.easy.1.A7K3Q",
];

test("no page scrolls sideways at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const [path, part] of Object.entries({
    "": ".games",
    stats: "h1:text('Your stats')",
    "typeslide/archive": ".days",
    "typeslide/levels": ".levels",
    "typeslide/make": ".maker",
    ["x".repeat(80)]: ".notice",
  })) {
    await page.goto(`${host.site}#/${path}`);
    await expect(page.locator(part).first()).toBeVisible();
    expect(await width(), path).toBe(320);
  }
  for (const id of WIDEST) {
    await page.goto(`${host.site}#/${id}`);
    const element = await ready(page.locator(`[data-game="${id.split(".")[0]!}"] seed-puzzle`));
    await element.locator("[part=tools] [aria-expanded]").press("Enter");
    expect(await width(), id).toBe(320);
  }
});

test("the arrows reach a board unasked, and its result leads to another", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`${host.site}#/2048.4x4.easy.1.A7K3Q`);
  const element = await ready(page.locator("seed-puzzle"));
  const tiles = () => element.locator("[role=grid]").ariaSnapshot();
  // A control keeps its own arrows.
  const start = await tiles();
  await page.getByLabel("Have a code?").press("ArrowDown");
  expect(await tiles()).toBe(start);
  await page.locator("footer p").click();
  await page.evaluate(() => scrollTo(0, 0));
  await keys(page, "ArrowDown");
  expect(await tiles()).not.toBe(start);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await giveUp(element);
  await expectInSight(page, "You gave up.");
  await press(page, "New puzzle");
  await expect.poll(async () => (await shown(page))?.id).toMatch(/^2048\.4x4\.easy\.\d\.(?!A7K3Q)/);
  await expect(counter(page, "Score")).toHaveText("0");
  await expect(message(page)).toBeHidden();
});
