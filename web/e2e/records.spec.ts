/** What counts towards a player's record, and which puzzle an element comes back to. */

import type { Locator } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { embed, expect, ready, test, visit } from "./fixtures.js";
import { cell, expectDrawn, lay, tool } from "./input.js";
import { TINY, freeze, solve, write } from "./sudoku.js";

const message = (element: Locator): Locator => element.locator("[part=message]");

/** Confirms a button of the menu. */
async function choose(element: Locator, name: string): Promise<void> {
  await element.locator("[data-cursor]").press("?");
  const button = element.getByRole("button", { name });
  await button.press("Enter");
  await button.press("Enter");
}

test("a win after giving up is helped, across reloads and once the moves are gone", async ({
  page,
}) => {
  await freeze(page);
  const element = await embed(page, 'game="sudoku" variant="4x4" level="easy" daily');
  await choose(element, "Give up");
  await element.getByRole("button", { name: "Try again" }).press("Enter");
  for (const dropped of [false, true]) {
    if (dropped) {
      await page.evaluate(() => {
        localStorage.removeItem("seedpuzzles/attempt/sudoku.4x4.easy.1.2026-12-25");
      });
    }
    await page.reload();
    await solve(await ready(element));
    await expect(message(element)).toContainText("Solved in 0:00, with help.");
    await expect(message(element)).toContainText("Won 1 of 1");
    await expect(message(element)).not.toContainText(/Best \d|streak \d/);
  }
});

test("a Minesweeper win is helped if a loss was undone, even before a reload", async ({ page }) => {
  const field = { width: 5, height: 3, mines: 2, layout: ["....*", ".....", "...*."] };
  await lay(page, "minesweeper", field);
  for (const name of ["r1c1", "r1c5"]) await cell(page, name).click();
  await expectDrawn(page, ["0001X", "0012?", "001*?"]);
  await tool(page, "Undo").click();
  await lay(page, "minesweeper", field);
  await page.getByRole("button", { name: "Resume", exact: true }).press("Enter");
  for (const name of ["r2c5", "r3c5"]) await cell(page, name).click();
  const result = message(page.locator("seed-puzzle"));
  await expect(result).toContainText("with help.Won 1 of 1 · A second chance");
});

test("starting again keeps the time, and a puzzle that was won stays one win", async ({ page }) => {
  await freeze(page);
  const element = await embed(page, TINY);
  await write(element, "r1c1=1");
  await page.clock.fastForward(42_000);
  await choose(element, "Start again");
  await solve(element);
  await expect(message(element)).toContainText("Solved in 0:42, without a hint.");
  await choose(element, "Start again");
  await choose(element, "Give up");
  await expect(message(element)).toContainText("Won 1 of 1 · Best 0:42");
});

test("like elements on one page each keep their own random puzzle", async ({ page }) => {
  await visit(page, '<seed-puzzle game="sudoku" variant="4x4"></seed-puzzle>'.repeat(3));
  const elements = await page.locator("seed-puzzle").all();
  const idOf = async (element: Locator) =>
    (await ready(element)).evaluate((node: SeedPuzzle) => node.puzzle!.id);
  const ids = () => Promise.all(elements.map(idOf));
  const [first, second, third] = await ids();
  await elements[1]!.evaluate((node: SeedPuzzle) => node.newPuzzle());
  const shown = await ids();
  expect([shown[0], shown[2]]).toEqual([first, third]);
  expect(new Set([...shown, second]).size).toBe(4);
  await page.reload();
  expect(await ids()).toEqual(shown);
});
