/** In every game on a phone: what the element says is in sight, and Give up leads to the solution. */

import type { Locator } from "@playwright/test";

import { CHOSEN } from "../../scripts/chosen.js";
import type { SeedPuzzle } from "../../src/element/index.js";
import { expect, ready, takeOverWin, test, visit } from "../fixtures.js";
import { expectInSight, giveUp, keys, message, swipe, tool } from "../input.js";
import { SMALL_PHONE } from "../lessons.js";

test.use({ viewport: SMALL_PHONE, hasTouch: true });

/** What a screen reader is told of every cell, card and counter. */
const labels = (element: Locator): Promise<(string | null)[]> =>
  element
    .locator(".board :is([role=grid], [role=application]) [aria-label], .counter")
    .evaluateAll((parts) => parts.map((part) => part.ariaLabel ?? part.textContent));

test("messages are in sight, the solution is shown, and no swipe goes back", async ({ page }) => {
  test.slow();
  // The lines stand for a site's header, and push every game's tools to the window's foot or past it.
  await visit(page, `${"<br>".repeat(12)}<seed-puzzle></seed-puzzle>`);
  await page.evaluate(() => history.pushState(null, "", "#here"));
  const element = page.locator("seed-puzzle");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  for (const game of CHOSEN) {
    await test.step(game, async () => {
      await element.evaluate((node, name) => {
        node.setAttribute("game", name);
        node.setAttribute("code", "A7K3Q");
      }, game);
      await (await ready(element)).evaluate((node: SeedPuzzle) => node.focus());
      await keys(page, "r");
      await expectInSight(page, "There is nothing to redo.");
      await giveUp(element);
      await expectInSight(page, "You gave up.");

      const [start, saved] = [await labels(element), await stored()];
      await tool(page, "Show the solution").press("Enter");
      await expect(message(page)).toContainText("The solution.");
      const slider = element.getByRole("slider");
      if (await slider.count()) await slider.press("End");
      const shown = await labels(element);
      expect(shown).not.toEqual(start);
      expect(await stored()).toBe(saved);
      await takeOverWin(element);
      await expectInSight(page, "Solved in");
      expect(shown).toEqual(await labels(element));

      const { y } = (await element.locator(".stage").boundingBox())!;
      await swipe(page, { x: 40, y: y + 150 }, { x: 370, y: y + 150 });
    });
  }
  expect(page.url()).toMatch(/#here$/);
});
