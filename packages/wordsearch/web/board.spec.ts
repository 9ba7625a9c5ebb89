import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import {
  PHONE,
  cell,
  expectSolved,
  fingerDrag,
  keys,
  lay,
  mouseDrag,
  tabIn,
  tool,
  voice,
} from "#e2e/input";

test("a right-to-left word search is drawn and walked from the right", async ({ page }) => {
  await lay(page, "wordsearch", { rows: ["שלום", "אבגד", "הזחט", "ספרק"], words: ["שלום", "ספר"] });
  await tabIn(page);
  await keys(page, "Enter", "Escape", "ArrowLeft", "ArrowRight", "Enter");
  await keys(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
  await expect(voice(page)).toContainText("Found שלום. 1 word left.");
  await mouseDrag(page, cell(page, "r4c3"), cell(page, "r4c1"));
  await expectSolved(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a word search is finished by drags and by taps on both ends", async ({ page }) => {
    const element = await embed(
      page,
      'game="wordsearch" variant="10x10" level="hard" code="A7K3Q"',
    );
    await tool(page, "Hint").tap();
    await tool(page, "Next").tap();
    await expect(page.locator(".cell[data-hint]")).toHaveCount(1);
    for (const [index, move] of (await solutionOf(element)).entries()) {
      const [from, to] = move.split("-").map((name) => cell(page, name));
      if (index === 0) for (const end of [to!, from!]) await end.tap();
      else await fingerDrag(page, from!, to!);
      if (index > 0) continue;
      // Slips are told above the grid, and the words that are left come first in the list.
      await fingerDrag(page, from!, to!);
      await expect(page.locator(".miss")).toHaveText("Found already");
      for (const name of ["r5c7", "r1c1", "r1c2"]) await cell(page, name).tap();
      await expect(voice(page)).toHaveText(/^[A-Z]{2}: Not a word to find\.$/);
      await expect(page.locator(".word-list [data-found]")).toHaveCSS("order", "1");
    }
    await expectSolved(page);
  });
});

playsOnPhone(
  "wordsearch",
  'variant="10x10" theme="light"',
  /^\d+ words to find: [A-Z]+, .* Row 10: /,
);
