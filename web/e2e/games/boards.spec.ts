/** What every game's board must do. */

import { CHOSEN } from "../../scripts/chosen.js";
import { FOLDERS } from "../../scripts/folders.js";
import { THEMES } from "../../src/element/tokens.js";
import type * as Library from "../../src/index.js";
import { playsOnPhone } from "../access.js";
import { LIBRARY, embed, expect, test } from "../fixtures.js";
import { message, tool } from "../input.js";

for (const game of CHOSEN) {
  test(`${game} is shown, gives its rules and takes its first hint's move`, async ({ page }) => {
    const element = await embed(page, `game="${game}" code="A7K3Q"`);
    const expected = await page.evaluate(
      async ([url, name]) => {
        const game = await ((await import(url)) as typeof Library).load(name);
        const puzzle = game.generate("A7K3Q");
        const { text, moves } = game.hint(puzzle);
        return { ...game.facts, text, history: game.start(puzzle, moves).history };
      },
      [LIBRARY, game] as const,
    );
    await expect(element.locator("[part=title]")).toHaveText(expected.title);
    const board = element.locator(".board");
    const before = await board.ariaSnapshot();
    await tool(page, "Hint").click();
    await expect(message(page)).toContainText(expected.text);
    await tool(page, "Play it").click();
    await expect.poll(() => board.ariaSnapshot()).not.toBe(before);
    const history = await page.evaluate(
      async ([url, name]) => {
        const { Attempt, load } = (await import(url)) as typeof Library;
        const key = Object.keys(localStorage).find((one) => one.includes("/attempt/"))!;
        return Attempt.restore(await load(name), localStorage.getItem(key)!).state.history;
      },
      [LIBRARY, game] as const,
    );
    expect(history).toEqual(expected.history);

    await tool(page, "Menu").click();
    const help = element.locator(".menu p");
    await expect(help).toContainText(expected.rules);
    await expect(help).not.toContainText(/[{}]|undefined/);
  });

  // The games take the themes in turn, so that each theme meets several kinds of board.
  const theme = THEMES[Object.keys(FOLDERS).indexOf(game) % THEMES.length]!;
  playsOnPhone(game, `theme="${theme}"`, /\w.*\.$/);
}
