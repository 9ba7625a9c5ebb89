/** A player's hands: the mouse, a finger and the keyboard. */

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { expect, ready, visit } from "./fixtures.js";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };
/** With the animations, which work out where each piece came from and must not throw. */
export const ANIMATED_PHONE = { ...PHONE, reducedMotion: "no-preference" } as const;

interface Point {
  x: number;
  y: number;
}

export const cell = (page: Page, name: string): Locator => page.locator(`[data-cell=${name}]`);
export const tool = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const counter = (page: Page, name: string): Locator =>
  page.locator(".counter", { hasText: name }).locator("b");
export const message = (page: Page): Locator => page.locator("[part=message]");
export const voice = (page: Page): Locator => page.locator("[aria-live]");

/** Row and column, from 1, of each cell that a move names. */
export const placesIn = (move: string): [number, number][] =>
  Array.from(move.matchAll(/r(\d+)c(\d+)/g), (match) => [Number(match[1]), Number(match[2])]);

/** Opens a page with a puzzle made by hand. */
export async function lay(page: Page, game: string, board: object): Promise<Locator> {
  await visit(page, "<seed-puzzle></seed-puzzle>");
  const element = page.locator("seed-puzzle");
  await element.evaluate(
    async (node: SeedPuzzle, puzzle) => {
      await customElements.whenDefined("seed-puzzle");
      node.puzzle = puzzle;
    },
    { format: 1, game, id: null, board },
  );
  return ready(element);
}

/** A grid as it is drawn: each cell's mark or text, or a dot, with `gap` between cells. */
export function drawn(page: Page, gap = ""): Promise<string[]> {
  return page.locator("[role=grid]").evaluate(
    (grid, between) =>
      Array.from(grid.children, (row) =>
        Array.from(row.children, (one) => {
          const shown = one.hasAttribute("data-faint") ? "~" : one.getAttribute("data-mark");
          return shown ?? (one.textContent || ".");
        }).join(between),
      ),
    gap,
  );
}

/** The middle of an element, or of the strip that shows of a covered card. */
export function pointOf(target: Locator): Promise<Point> {
  return target.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + (node.matches(".card") ? 10 : height / 2) };
  });
}

export async function mouseDrag(
  page: Page,
  from: Locator,
  to: Locator,
  button: "left" | "right" = "left",
): Promise<void> {
  const [start, end] = await Promise.all([pointOf(from), pointOf(to)]);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y);
  await page.mouse.up({ button });
}

/** Puts a finger on an element, and lifts it when `then` is done. The browser makes the rest. */
export async function touch(
  page: Page,
  on: Locator,
  then: (moveTo: (target: Locator) => Promise<void>) => Promise<void>,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let at = await pointOf(on);
  await send("touchStart", at);
  await then(async (target) => {
    const end = await pointOf(target);
    await send("touchMove", { x: (at.x + end.x) / 2, y: (at.y + end.y) / 2 });
    await send("touchMove", (at = end));
  });
  await send("touchEnd");
  await session.detach();
}

export const fingerDrag = (page: Page, from: Locator, to: Locator): Promise<void> =>
  touch(page, from, (moveTo) => moveTo(to));

/** A drag that scrolls. The finger rests before it lifts, or the page would glide on. */
export const fingerScroll = (page: Page, from: Locator, to: Locator): Promise<void> =>
  touch(page, from, async (moveTo) => {
    await moveTo(to);
    await page.waitForTimeout(300);
  });

export async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

/** Tabs from the top of the page, past Pause and any buttons above the board, to its one tab stop. */
export async function tabIn(page: Page): Promise<void> {
  await keys(page, "Tab", "Tab");
  while (await page.locator(".board-bar button:focus").count()) await keys(page, "Tab");
  await expect(page.locator(':is([role=grid], [role=application]) [tabindex="0"]')).toBeFocused();
}

/** The arrow keys that lead from one row and column to another. */
export function arrows(from: readonly number[], to: readonly number[]): string[] {
  const along = (steps: number, back: string, forth: string): string[] =>
    Array<string>(Math.abs(steps)).fill(steps < 0 ? back : forth);
  return [
    ...along(to[0]! - from[0]!, "ArrowUp", "ArrowDown"),
    ...along(to[1]! - from[1]!, "ArrowLeft", "ArrowRight"),
  ];
}

export const expectDrawn = (page: Page, rows: string[]): Promise<void> =>
  expect.poll(() => drawn(page)).toEqual(rows);

/** As `expectDrawn`, with a space between tiles and a slash between rows. */
export const expectTiles = (page: Page, text: string): Promise<void> =>
  expect.poll(async () => (await drawn(page, " ")).join("/")).toBe(text);

/** The numbers in such a text, by row. */
export const rowsOf = (text: string): number[][] =>
  text.split("/").map((row) => row.split(" ").map(Number));

export const expectSolved = (page: Page): Promise<void> =>
  expect(message(page)).toContainText("Solved in");

/** Expects the whole of a message in the window, in front of all else, with the page at its top. */
export async function expectInSight(page: Page, text: string): Promise<void> {
  await expect(message(page)).toContainText(text);
  const seen = await message(page).evaluate((node) => {
    scrollTo(0, 0);
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const at = (y: number) =>
      (node.getRootNode() as ShadowRoot).elementFromPoint((left + right) / 2, y);
    return [top + 2, bottom - 2].map((y) => node.contains(at(y)));
  });
  expect(seen, `the top and the bottom of "${text}"`).toEqual([true, true]);
}

export async function giveUp(element: Locator): Promise<void> {
  await element.locator("[part=tools] [aria-expanded]").press("Enter");
  await element.locator(".menu button", { hasText: "Give up" }).press("Enter");
  await element.page().keyboard.press("Enter");
}

/** Draws a finger from one point of the window to another, in enough steps for a scroll. */
export async function swipe(page: Page, from: Point, to: Point): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const type = share ? "touchMove" : "touchStart";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}
