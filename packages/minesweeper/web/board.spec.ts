import type { Page } from "@playwright/test";

import { playsOnPhone } from "#e2e/access";
import { embed, expect, test } from "#e2e/fixtures";
import {
  PHONE,
  cell,
  counter,
  expectDrawn,
  expectSolved,
  fingerScroll,
  keys,
  lay,
  message,
  placesIn,
  tool,
  touch,
  voice,
} from "#e2e/input";

const MINES = { width: 5, height: 3, mines: 2, layout: ["....*", ".....", "...*."] };

/** Or else a slow machine would turn a touch into a long press. */
const stopTime = (page: Page) => page.clock.pauseAt("2100-01-01T12:00:00Z");

test("Minesweeper flags, chords and loses by mouse and keys", async ({ page }) => {
  await lay(page, "minesweeper", MINES);
  await cell(page, "r1c1").click();
  await cell(page, "r3c4").click({ button: "right" });
  await cell(page, "r2c5").click({ button: "middle" });
  await expectDrawn(page, ["0001?", "0012?", "001F?"]);
  await cell(page, "r2c3").click();
  await expectDrawn(page, ["0001?", "0012?", "001F?"]);
  await expect(counter(page, "Mines left")).toHaveText("1");
  await keys(page, "ArrowRight", "ArrowRight", "f", "ArrowUp", "Enter");
  await expectDrawn(page, ["0001X", "0012!", "001F?"]);
  await expect(message(page)).toContainText("Game over");
});

test("a middle click chords, and too few flags are no error", async ({ page }) => {
  await lay(page, "minesweeper", MINES);
  await cell(page, "r1c1").click();
  await cell(page, "r2c4").click({ button: "middle" });
  await expect(voice(page)).toContainText("2 mines nearby, with 0 flags and 4 covered.");
  await expect(message(page)).toBeHidden();
  for (const mine of ["r3c4", "r1c5"]) await cell(page, mine).click({ button: "right" });
  await cell(page, "r2c4").click({ button: "middle" });
  await expectSolved(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Minesweeper flags by a long press or by its tool", async ({ page }) => {
    await stopTime(page);
    await lay(page, "minesweeper", MINES);
    await cell(page, "r1c1").tap();
    await touch(page, cell(page, "r1c5"), async () => {
      await page.clock.runFor(400);
      await expectDrawn(page, ["0001F", "0012?", "001??"]);
    });
    await tool(page, "Flag").tap();
    await cell(page, "r3c4").tap();
    await expectDrawn(page, ["0001F", "0012?", "001F?"]);
    await cell(page, "r2c4").tap();
    await expectSolved(page);
  });

  test("Expert Minesweeper scrolls to a daily's start, and a drag opens nothing", async ({
    page,
  }) => {
    await stopTime(page);
    await embed(page, 'game="minesweeper" level="expert" day="2026-01-05"');
    const start = page.getByRole("gridcell", { name: "start here" });
    await expect(start).toBeInViewport({ ratio: 1 });
    expect((await start.boundingBox())!.width).toBeGreaterThanOrEqual(28);
    const [row, column] = placesIn((await start.getAttribute("data-cell"))!)[0]!;
    // To the left, as Chromium may take a swipe to the right for Back.
    await fingerScroll(page, start, cell(page, `r${row}c${column - 3}`));
    await expect(page.locator('[data-mark="?"]')).toHaveCount(480);
    await page.locator(".scroller").evaluate((box) => box.scrollTo(0, 0));
    const left = page.locator("[data-more=left]");
    await expect(left).toBeHidden();
    const { x, y, width, height } = (await page.locator(".scroller").boundingBox())!;
    await page.touchscreen.tap(x + width - 3, y + height / 2);
    await expect(left).toBeVisible();
    await expect(page.locator('[data-mark="?"]')).toHaveCount(480);
    await start.focus();
    await keys(page, "Enter");
    await expect(cell(page, `r${row}c${column}`)).toHaveAccessibleName(/, clear$/);
  });
});

playsOnPhone(
  "minesweeper",
  'level="beginner" theme="dark"',
  /^9 rows and 9 columns, with 10 mines, 0 flags/,
);
