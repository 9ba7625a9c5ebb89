import type { Locator, Page } from "@playwright/test";

import { embed, expect, test } from "#e2e/fixtures";
import { PHONE, keys, message, tabIn, tool, voice } from "#e2e/input";
import { ask } from "#e2e/lessons";
import type { SeedPuzzle } from "#element/index";

const answer = (page: Page): Locator => page.locator(".outlook");
const YES = "Yes, there is still a way to win.";

/** What the saved attempt holds. Each move of these tests is one action. */
const account = (page: Page) =>
  page.locator("seed-puzzle").evaluate(({ puzzle }: SeedPuzzle) => {
    const save = localStorage.getItem(`seedpuzzles/attempt/${puzzle!.id!}`)!;
    const { done, hints } = JSON.parse(save) as { done: number; hints: { positions: string[] } };
    return { moves: done, hints: hints.positions.length };
  });

test.use(PHONE);

test("a lost FreeCell game goes back to its last winnable position", async ({ page }) => {
  await embed(page, 'game="freecell" code="2222X"');
  await tool(page, "Can I still win?").tap();
  await expect(answer(page)).toHaveText(YES);
  await tool(page, "Can I still win?").tap();
  await expect(answer(page)).toHaveText(YES);
  expect(await account(page)).toEqual({ moves: 0, hints: 1 });

  await page.locator("seed-puzzle").evaluate((node: SeedPuzzle) => node.focus());
  for (let cell = 0; cell < 4; cell++) await keys(page, "3", "c");
  await expect(answer(page)).toBeHidden();
  await expect(message(page)).toContainText("Try again");
  await tool(page, "Can I still win?").tap();
  await expect(voice(page)).toContainText("No, there is no way to win from here.");
  await expect(tool(page, "Go back 1 move")).toBeInViewport();
  await tool(page, "Go back 1 move").tap();
  expect(await account(page)).toEqual({ moves: 3, hints: 2 });
  await expect(answer(page)).toBeHidden();
  await tool(page, "Can I still win?").tap();
  await expect(answer(page)).toHaveText(YES);
});

test("Klondike says no long before the player is stuck, and goes back by key", async ({ page }) => {
  await embed(page, 'game="klondike" level="hard" code="22223"');
  await tabIn(page);
  await keys(page, "7", "Enter", "4");
  await tool(page, "Can I still win?").press("Enter");
  await expect(answer(page)).toContainText("The last position that had one is 1 move back.");
  await expect(message(page)).toBeHidden();
  await tool(page, "Go back 1 move").press("Enter");
  expect(await account(page)).toEqual({ moves: 0, hints: 1 });
  await keys(page, "r");
  expect(await account(page)).toEqual({ moves: 1, hints: 1 });
});

test("the question waits like any other hint", async ({ page }) => {
  await embed(page, 'game="klondike" code="22223" hints="gated"');
  for (let free = 0; free < 2; free++) {
    await tool(page, "Can I still win?").tap();
    await expect(answer(page)).toHaveText(YES);
    await page.locator('[data-pile="stock"] .slot').tap();
  }
  await tool(page, "Can I still win?").tap();
  await expect(message(page)).toContainText("The next hint is ready in");
  await expect(answer(page)).toBeHidden();
});

test("a lesson marks no card with its nudge, and the card with its reason", async ({ page }) => {
  await embed(page, 'game="klondike" code="22223"');
  await tabIn(page);
  await ask(page);
  await expect(page.locator("[data-hinted]")).toHaveCount(0);
  await keys(page, "h");
  await expect(page.locator("[data-hinted]")).toHaveAttribute("data-card", "AH");
});
