/** What every game's board must do. */

import { CHOSEN } from "../../scripts/chosen.js";
import { FOLDERS } from "../../scripts/folders.js";
import { THEMES } from "../../src/element/tokens.js";
import type * as Library from "../../src/index.js";
import { playsOnPhone } from "../access.js";
import { LIBRARY, embed, expect, test } from "../fixtures.js";
import { tool } from "../input.js";
import { sentence } from "../lessons.js";

for (const game of CHOSEN) {
  test(`${game} is shown, gives its rules and takes its first lesson`, async ({ page }) => {
    const element = await embed(page, `game="${game}" code="A7K3Q"`);
    const expected = await page.evaluate(
      async ([url, name]) => {
        const game = await ((await import(url)) as typeof Library).load(name);
        const puzzle = game.generate("A7K3Q");
        const lesson = game.coach(puzzle);
        return { ...game.facts, lesson, history: game.start(puzzle, lesson.moves).history };
      },
      [LIBRARY, game] as const,
    );
    await expect(element.locator("[part=title]")).toHaveText(expected.title);
    const { nudge, frames, moves, removes } = expected.lesson;
    await tool(page, "Hint").click();
    for (const text of [nudge, ...frames.map((frame) => frame.text)]) {
      await expect(sentence(page)).toHaveText(text);
      await tool(page, "Next").click();
    }
    await tool(page, moves.length ? "Play it" : "Rule out").click();
    const saved = await page.evaluate(
      async ([url, name]) => {
        const { Attempt, load } = (await import(url)) as typeof Library;
        const key = Object.keys(localStorage).find((one) => one.includes("/attempt/"))!;
        const attempt = Attempt.restore(await load(name), localStorage.getItem(key)!);
        return [attempt.state.history, attempt.removed, attempt.hintsUsed];
      },
      [LIBRARY, game] as const,
    );
    expect(saved).toEqual([expected.history, removes.toSorted(), 1]);

    await tool(page, "Menu").click();
    const help = element.locator(".menu p");
    await expect(help).toContainText(expected.rules);
    await expect(help).not.toContainText(/[{}]|undefined/);
  });

  // The games take the themes in turn, so that each theme meets several kinds of board.
  const theme = THEMES[Object.keys(FOLDERS).indexOf(game) % THEMES.length]!;
  playsOnPhone(game, `theme="${theme}"`, /\w.*\.$/);
}
