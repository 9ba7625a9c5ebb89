/** In every game, a lesson can be read beside all that it marks, and the board keeps still. */

import { CHOSEN } from "../../scripts/chosen.js";
import { embed, expect, test } from "../fixtures.js";
import { SMALL_PHONE, WINDOW, ask, heading, outOfSight, seek } from "../lessons.js";

/** Boards that are larger than a game's usual one, and scroll or zoom on a phone. */
const LARGE: Partial<Record<string, string>> = {
  kakuro: 'variant="16x16"',
  minesweeper: 'variant="no-guess" level="expert"',
  nonogram: 'variant="30x30"',
  sudoku: 'variant="16x16"',
  trigon: 'variant="6-series"',
};

/** How many lessons are searched for the one with the longest frame. */
const LESSONS = 12;

for (const game of CHOSEN) {
  for (const attributes of new Set(["", LARGE[game] ?? ""])) {
    test(`${game} ${attributes} keeps a lesson in sight on a phone and in a window`, async ({
      page,
    }) => {
      const element = await embed(page, `game="${game}" code="A7K3Q" ${attributes}`);
      const { frames } = await seek(element, LESSONS);
      for (const size of [SMALL_PHONE, WINDOW]) {
        await page.setViewportSize(size);
        await ask(page);
        const board = () => element.locator(".board").boundingBox();
        const before = await board();
        expect(await outOfSight(element)).toEqual([]);
        for (let turns = 0; turns <= frames.length; turns++) {
          await page.keyboard.press("h");
          expect(await outOfSight(element)).toEqual([]);
          expect(await board()).toEqual(before);
        }
        await expect(heading(page)).toHaveText("The move");
        await expect(element.locator("[data-hint], [data-hinted]").first()).toBeInViewport();
        await page.keyboard.press("Escape");
      }
    });
  }
}
