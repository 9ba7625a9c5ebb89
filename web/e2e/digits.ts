/** Tests for any board that is filled in with digits. */

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { embed, expect, expectAccessible, solutionOf, test } from "./fixtures.js";
import { ask } from "./lessons.js";

const STEPS = {
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowUp: [-1, 0],
} as const;

type Next = (from: string, step: readonly [number, number]) => string | undefined;

const small = (page: Page, game: string, variant: string): Promise<Locator> =>
  embed(page, `game="${game}" variant="${variant}" level="easy" code="A7K3Q"`);
export const place = (element: Locator, name: string): Locator =>
  element.locator(`[data-cell="${name}"], [data-edge="${name}"]`);

/** The first place that takes the focus, and where an arrow should lead from each. */
export type WayRound = (element: Locator) => Promise<[first: string, next: Next]>;

async function alongCells(element: Locator): ReturnType<WayRound> {
  const open = await element
    .locator("[data-cell][tabindex]")
    .evaluateAll((cells) => cells.map((node) => node.getAttribute("data-cell")!));
  const next: Next = (from, [down, right]) => {
    const [row = 0, column = 0] = from.slice(1).split("c").map(Number);
    const ray = [1, 2, 3, 4, 5].map((n) => `r${row + down * n}c${column + right * n}`);
    return ray.find((name) => open.includes(name));
  };
  return [open[0]!, next];
}

export function finishesByKeyboard(game: string, variant: string, wayRound = alongCells): void {
  test(`${game} is finished by keyboard alone`, async ({ page }) => {
    const element = await small(page, game, variant);
    const [first, next] = await wayRound(element);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await expect(place(element, first)).toBeFocused();
    let at = first;
    for (const move of await solutionOf(element)) {
      const routes = new Map([[at, [] as string[]]]);
      for (const [from, route] of routes) {
        for (const [key, step] of Object.entries(STEPS)) {
          const to = next(from, step);
          if (to && !routes.has(to)) routes.set(to, [...route, key]);
        }
      }
      at = move.slice(0, -2);
      for (const key of [...routes.get(at)!, move.slice(-1)]) await page.keyboard.press(key);
    }
    await expect(element.locator(".message")).toContainText("Solved in");
  });
}

export function finishesByPointer(game: string, variant: string, by: "mouse" | "touch"): void {
  test.describe("on a phone", () => {
    test.use({ viewport: { width: 375, height: 900 }, hasTouch: true });

    test(`${game} is finished by ${by}`, async ({ page }) => {
      const element = await small(page, game, variant);
      // Nothing moves, so one look finds every target: far quicker than a locator for each tap.
      const targets = await element
        .locator("[role=gridcell], .pad button:visible")
        .evaluateAll((nodes) =>
          nodes.map((node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            const name = node.getAttribute("data-cell") ?? node.getAttribute("data-edge");
            return { name: name ?? node.textContent, x: x + width / 2, y: y + height / 2, width };
          }),
        );
      expect(Math.min(...targets.map(({ width }) => width))).toBeGreaterThanOrEqual(24);
      for (const name of (await solutionOf(element)).flatMap((move) => move.split("="))) {
        const { x, y } = targets.find((target) => target.name === name)!;
        await (by === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      }
      await expect(element.locator(".message")).toContainText("Solved in");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    });
  });
}

/** Tests the label of the place `name`, and a part of the board's summary. */
export function tellsClues(game: string, name: string, label: string, summary: string): void {
  test(`${game} tells its clues in labels and in the summary`, async ({ page }) => {
    const element = await embed(page, `game="${game}" code="A7K3Q"`);
    await expect(place(element, name)).toHaveAccessibleName(label);
    await place(element, name).press("s");
    await expect(element.locator("[aria-live]")).toContainText(summary);
  });
}

export function passesAxeInEveryTheme(game: string, variant: string): void {
  test(`axe finds nothing in ${game} with notes, an entry and a hint`, async ({ page }) => {
    const element = await embed(
      page,
      `game="${game}" variant="${variant}" level="easy" code="B7K3Q"`,
    );
    await element.evaluate((node: SeedPuzzle) => node.focus());
    await page.keyboard.type("n123n");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("1");
    await ask(page);
    await page.keyboard.press("h");
    for (const theme of ["light", "dark", "high-contrast", "colour-blind"]) {
      await element.evaluate((node, name) => node.setAttribute("theme", name), theme);
      await expect(element).toHaveAttribute("data-theme", theme);
      await expect(page.getByRole("grid")).toHaveCount(1);
      await expectAccessible(page);
    }
  });
}
