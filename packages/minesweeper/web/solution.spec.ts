import { embed, expect, test } from "#e2e/fixtures";
import { PHONE, cell, counter, drawn, giveUp, pointOf, swipe, tool } from "#e2e/input";

test.use(PHONE);

test("the solution is of the field that the player's own first click laid", async ({ page }) => {
  const element = await embed(page, 'game="minesweeper" level="expert" code="A7K3Q"');
  await cell(page, "r2c2").tap();
  const opened = (await drawn(page)).join("");
  await giveUp(element);

  // The frame keeps sideways swipes from the browser, but not from a board that scrolls.
  const from = await pointOf(cell(page, "r3c10"));
  await swipe(page, from, { ...from, x: 40 });
  await expect(cell(page, "r3c1")).not.toBeInViewport();

  await tool(page, "Show the solution").press("Enter");
  await expect(counter(page, "Mines left")).toHaveText("0");
  const shown = (await drawn(page)).join("");
  expect(shown).toMatch(new RegExp(`^${opened.replaceAll("?", "[0-8F]")}$`));
  expect(shown.match(/F/g)).toHaveLength(99);
});
