/** The largest puzzle of every game, on the site at the size of a small phone. */

import type { Page } from "@playwright/test";

import { CHOSEN } from "../scripts/chosen.js";
import type * as Library from "../src/index.js";
import { LIBRARY, expect, test, visit } from "./fixtures.js";
import { tool } from "./input.js";
import { SMALL_PHONE } from "./lessons.js";
import { hostSite, shown, withoutServiceWorkers } from "./site.js";

const host = hostSite();
withoutServiceWorkers();
test.use({ viewport: SMALL_PHONE, hasTouch: true });

/** In pixels. */
const SMALLEST_NOTE = 8.5;

/** Where no variant has a size, the level may set it. */
function largestIds(page: Page): Promise<string[]> {
  return page.evaluate(
    async ([url, names]) => {
      const { load } = (await import(url)) as typeof Library;
      const games: Library.Game[] = await Promise.all(names.map((name) => load(name)));
      return games.map((game) => {
        const bySize = new Intl.Collator("en", { numeric: true }).compare;
        const kinds = Object.entries(game.variantsOf("latest"));
        const sized = kinds.filter(([name]) => /^\d/.test(name)).sort(([a], [b]) => bySize(b, a));
        const [variant, levels] = sized[0] ?? kinds[0]!;
        const level = levels.at(sized[0] ? 0 : -1)!;
        return [game.name, variant, level, game.editions.at(-1), "A7K3Q"].join(".");
      });
    },
    [LIBRARY, CHOSEN] as const,
  );
}

/** The ways in which a board's parts can scroll, and the arrows that say so. */
function scrolling(page: Page): Promise<{ ways: string[]; arrows: string[] }> {
  return page.locator(".board").evaluate((board) => ({
    ways: [...board.querySelectorAll("*")].flatMap((box) => {
      if (getComputedStyle(box).overflow !== "auto") return [];
      const beyond = {
        up: box.scrollTop,
        down: box.scrollHeight - box.clientHeight - box.scrollTop,
        left: box.scrollLeft,
        right: box.scrollWidth - box.clientWidth - box.scrollLeft,
      };
      return Object.entries(beyond).flatMap(([way, pixels]) => (pixels > 2 ? way : []));
    }),
    arrows: Array.from(
      board.querySelectorAll<HTMLElement>("[data-more]:not([hidden])"),
      (arrow) => arrow.dataset.more!,
    ),
  }));
}

test("the tools are on the screen, scrolling shows and notes can be read", async ({ page }) => {
  test.slow();
  await visit(page, "");
  const scrolled = new Set<string>();
  const expectFitting = (id: string) =>
    expect(async () => {
      const { y, height } = (await page.locator("[part=tools]").boundingBox())!;
      const [down, wide] = await page.evaluate(() => [scrollY, document.body.scrollWidth]);
      expect(down + y + height, id).toBeLessThanOrEqual(SMALL_PHONE.height);
      expect(wide, id).toBeLessThanOrEqual(SMALL_PHONE.width);
      const { ways, arrows } = await scrolling(page);
      expect(arrows, id).toEqual(ways);
      for (const way of ways) scrolled.add(way);
      const sizes = await page
        .locator("[role=gridcell] [data-move]")
        .evaluateAll((notes) => notes.map((note) => parseFloat(getComputedStyle(note).fontSize)));
      expect(Math.min(...sizes), id).toBeGreaterThanOrEqual(SMALLEST_NOTE);
    }).toPass({ timeout: 10_000 });

  for (const id of await largestIds(page)) {
    await page.goto(`${host.site}#/${id}`);
    await expect.poll(async () => (await shown(page))?.id, { intervals: [50] }).toBe(id);
    // A list of words matters more than the page's header, which may have to scroll away.
    if (await page.locator(".word-list").isVisible()) {
      const { height } = (await page.locator(".frame").boundingBox())!;
      expect(height, id).toBeLessThanOrEqual(SMALL_PHONE.height);
      continue;
    }
    const [fill, zoom] = [tool(page, "Fill in notes"), tool(page, "Zoom")];
    if (await fill.isVisible()) await fill.dispatchEvent("click");
    await expectFitting(id);
    if (!(await zoom.isVisible())) continue;
    await zoom.dispatchEvent("click");
    await expectFitting(`${id}, after Zoom`);
  }
  expect([...scrolled]).toEqual(expect.arrayContaining(["down", "right"]));
});
