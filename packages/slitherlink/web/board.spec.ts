import type { Page } from "@playwright/test";

import { expect, test } from "#e2e/fixtures";
import { PHONE, cell, expectSolved, keys, lay } from "#e2e/input";

/** Its loop runs round r1c1, r2c1, r2c2, r2c3 and r1c3. */
const BOARD = { clues: ["333", "...", "111"] };

/** The place of a dot, by its row and column from 0. An edge has a half. */
async function at(page: Page, row: number, column: number) {
  const { x, y, width } = (await cell(page, "r1c1").boundingBox())!;
  return { x: x + column * width, y: y + row * width };
}

async function drag(page: Page, button: "left" | "right", ...dots: [number, number][]) {
  for (const [index, dot] of dots.entries()) {
    const { x, y } = await at(page, ...dot);
    await page.mouse.move(x, y);
    if (!index) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

const says = (page: Page, name: string, text: RegExp) =>
  expect(cell(page, name)).toHaveAccessibleName(text);

test("Slitherlink takes drags, clicks and keys", async ({ page }) => {
  await lay(page, "slitherlink", BOARD);
  await drag(page, "right", [3, 0], [3, 1]);
  await drag(page, "left", [2, 0], [3, 0], [3, 3], [3, 2]);
  await says(page, "r3c1", /clue 1, bottom crossed out, left line/);
  await says(page, "r3c2", /clue 1, bottom line/);
  await says(page, "r3c3", /clue 1$/);
  await drag(page, "left", [3, 2], [3, 0]);
  await says(page, "r3c2", /clue 1$/);
  await keys(page, "u", "u");
  await says(page, "r3c1", /clue 1, bottom crossed out$/);

  const outside = await at(page, 0.5, -0.2);
  await page.mouse.click(outside.x, outside.y);
  await keys(page, "Shift+ArrowDown", "Shift+ArrowDown");
  await says(page, "r1c1", /clue 3, bottom crossed out, left line$/);
  await keys(page, "Delete", "Enter");
  const way = "Right Down Right Up Right Down Down Left Left Left Up Up".split(" ");
  await keys(page, ...way.map((name) => `Arrow${name}`));
  await expectSolved(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one stroke of a finger wins a Slitherlink, with no cross", async ({ page }) => {
    await lay(page, "slitherlink", BOARD);
    const session = await page.context().newCDPSession(page);
    // It starts beside its dot and cuts corners, as a finger does.
    const dots = [
      [-0.15, 0.1],
      [0.1, 0.9],
      [0.8, 1.1],
      [0.9, 1.8],
      [0.2, 2.1],
      [0, 3.2],
      [1.9, 2.9],
      [2.1, 0.2],
      [0, 0],
    ] as const;
    // The first move is sent at once, or a slow start would pass for a long press.
    const points = await Promise.all(dots.map(([row, column]) => at(page, row, column)));
    const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: typeof points) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await Promise.all([send("touchStart", points[0]!), send("touchMove", points[1]!)]);
    for (const point of points.slice(2)) await send("touchMove", point);
    await send("touchEnd");
    await expectSolved(page);
  });
});
