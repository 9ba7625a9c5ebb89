import { embed, expect, expectAccessible, test } from "./fixtures.js";
import { PHONE, keys, message, tabIn } from "./input.js";
import { ask, toMove } from "./lessons.js";

/** Tests a board on a phone. `summary` is what it says of itself once its first hint is played. */
export function playsOnPhone(game: string, attributes: string, summary: RegExp): void {
  test.describe(`${game} with ${attributes}`, () => {
    test.use(PHONE);

    test("fits a phone, shows its hints, has a summary and passes axe", async ({ page }) => {
      await embed(page, `game="${game}" code="A7K3Q" ${attributes}`);
      const highlight = page.locator("[data-hint], [data-hinted]");
      await tabIn(page);
      await keys(page, "h");
      await toMove(page);
      await expect(highlight.first()).toBeInViewport();
      await keys(page, "h");
      await expect(highlight).toHaveCount(0);
      await keys(page, "s");
      await expect(message(page)).toHaveText(summary);
      await ask(page);
      await keys(page, "h");
      await expect(highlight.first()).toBeAttached();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    });
  });
}
