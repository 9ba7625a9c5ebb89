/** The referee's page with two tabs, on a phone, and as the days pass. */

import type { Page } from "@playwright/test";

import { expect, expectAccessible, test } from "./fixtures.js";
import { fingerDrag, fingerScroll } from "./input.js";
import { TODAY, base, button, cell, open, press, signIn, withReferee } from "./referee.js";

withReferee();

const setClock = (page: Page, to: string) => page.request.post(`${base}/clock?to=${to}:00Z`);

async function write(page: Page, [name, value]: [string, string]) {
  await cell(page, name).focus();
  await page.keyboard.press(value);
}

test("a tab that shows one player does nothing to another", async ({ page, context }) => {
  await signIn(page, "ann@example.org", "Ann");
  await write(page, (await open(page, TODAY, "Start the clock"))[0]!);
  const [account, other] = [await context.newPage(), await context.newPage()];
  await account.goto(`${base}/daily/#/account`);
  await expect(button(account, "Delete my account")).toBeVisible();
  await other.goto(`${base}/daily/#/account`);
  await press(other, "Sign out");
  await signIn(other, "ben@example.org", "Ben");
  await open(other, TODAY, "Start the clock");

  for (const [tab, ask, agree] of [
    [account, "Delete my account", "Delete for good"],
    [page, "Check", "Check and finish"],
  ] as const) {
    await press(tab, ask);
    await expect(tab.getByRole("dialog")).toContainText("Ann?");
    await press(tab, agree);
    await expect(tab.getByRole("status")).toContainText("signed in as Ben, so nothing was done");
  }
  await other.goto(`${base}/daily/#/account`);
  await expect(other.getByRole("row", { name: TODAY })).toContainText("The clock is running");
});

test("two tabs keep each other's entries", async ({ page, context }) => {
  await signIn(page, "cy@example.org", "Cy");
  const moves = (await open(page, TODAY, "Start the clock")).slice(0, 3);
  const other = await context.newPage();
  await open(other, TODAY);
  for (const [turn, move] of moves.entries()) {
    const [writer, reader] = turn % 2 ? [other, page] : [page, other];
    await write(writer, move);
    await expect(cell(reader, move[0])).toHaveText(move[1]);
  }
  await other.reload();
  for (const [name, value] of moves) await expect(cell(other, name)).toHaveText(value);
});

test("a guest's look is on the start card, and their entries reach practice", async ({ page }) => {
  await setClock(page, "2027-02-01T08:00");
  await page.goto(`${base}/moving/#/play/2027-02-01`);
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await page.goto(`${base}/moving/#/`);
  const move = (await open(page, "2027-02-01", "Play as a guest", "moving"))[0]!;
  await write(page, move);
  await setClock(page, "2027-02-01T15:00");
  await signIn(page, "dee@example.org", "Dee", "moving");
  await page.goto(`${base}/moving/#/play/2027-02-01`);
  await expect(page.getByText(/clock has been running since Mon, Feb 1, 8:00.AM/)).toBeVisible();
  await expectAccessible(page);

  await setClock(page, "2027-02-05T08:00");
  await page.reload();
  await expect(button(page, "Solution")).toBeVisible();
  await expect(cell(page, move[0])).toHaveText(move[1]);
});

test("an open home page follows the days, and warns of the daily that is needed", async ({
  page,
}) => {
  await page.clock.install();
  await setClock(page, "2027-03-05T08:00");
  await signIn(page, "flo@example.org", "Flo", "moving");
  for (const move of await open(page, "2027-03-05", "Start the clock", "moving"))
    await write(page, move);
  await press(page, "Check");
  await press(page, "Check and finish");
  await expect(page.getByRole("status")).toContainText("Your streak is 1.");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("heading", { name: "Dailies" })).toBeVisible();
  const warning = page.getByText("Saturday's puzzle is still needed");
  await expect(warning).toHaveCount(0);

  await setClock(page, "2027-03-07T08:00");
  await page.clock.fastForward(31_000);
  await expect(warning).toBeVisible();
  await page.getByRole("link", { name: "2027-03-07" }).click();
  await expect(button(page, "Start the clock")).toBeVisible();
  await expect(warning).toBeVisible();
});

test("a returning player who types their nickname gets a link", async ({ page }) => {
  await signIn(page, "gus@example.org", "Gus");
  await page.getByRole("link", { name: "Gus" }).click();
  await press(page, "Sign out");
  await page.getByLabel("Email address").fill("gus@example.org");
  await page.getByLabel("Nickname").fill("Gus");
  await press(page, "Mail me a link");
  await press(page, "That nickname is mine: sign me in");
  await expect(page.getByRole("status")).toContainText("A link is on its way");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 720 } });

  test("a long nickname stays within the leaderboard", async ({ page }) => {
    const line = { rank: 1000, nickname: "W".repeat(20), streak: 100, seconds: 360_000 };
    await page.route("**/leaderboard?*", (route) => route.fulfill({ json: [line] }));
    await page.goto(`${base}/daily/#/leaderboard`);
    const box = (await page.getByRole("table").boundingBox())!;
    expect(box.x + box.width).toBeLessThanOrEqual(320);
  });

  const marked = (page: Page, mark: string) =>
    page
      .getByLabel(new RegExp(`: ${mark}$`))
      .evaluateAll((all) => all.map((one) => one.dataset.name));

  test("a finger drags along a nonogram's line, as one step to undo", async ({ page }) => {
    await open(page, "nonogram", "Play as a guest");
    await fingerDrag(page, cell(page, "r2c2"), cell(page, "r3c5"));
    const row = ["r2c2", "r2c3", "r2c4", "r2c5"];
    expect(await marked(page, "filled")).toEqual(row);
    await press(page, "Cross");
    await fingerDrag(page, cell(page, "r1c3"), cell(page, "r3c3"));
    expect([await marked(page, "cross"), await marked(page, "filled")]).toEqual([
      ["r1c3", "r3c3"],
      row,
    ]);
    for (const tool of ["Undo", "Undo", "Redo"]) await press(page, tool);
    expect([await marked(page, "cross"), await marked(page, "filled")]).toEqual([[], row]);
  });

  test("a large nonogram is moved with its clues in sight, and zooms out", async ({ page }) => {
    await open(page, "large", "Play as a guest");
    const box = async (name: string) => (await cell(page, name).boundingBox())!;
    const [first, clues] = [await box("r1c1"), page.locator(".clues .beside").first()];
    expect(first.width).toBeGreaterThan(24);
    await press(page, "Pan");
    await fingerScroll(page, cell(page, "r2c4"), cell(page, "r2c1"));
    await expect.poll(async () => (await box("r1c1")).x).toBeLessThan(first.x - first.width);
    expect(await marked(page, "filled")).toEqual([]);
    await press(page, "Pan");

    await cell(page, "r30c30").tap();
    const { x, width } = (await clues.boundingBox())!;
    expect(x + width).toBeCloseTo(first.x, 0);
    // The drag ends on the clues, over a cell that they hide.
    const hidden = 30 - Math.ceil(((await box("r29c30")).x - first.x) / first.width) - 1;
    await fingerDrag(page, cell(page, "r29c30"), cell(page, `r29c${hidden}`));
    const filled = await marked(page, "filled");
    expect(filled).toEqual(expect.arrayContaining(["r29c29", "r29c30", "r30c30"]));
    expect(filled).not.toContain(`r29c${hidden}`);

    await press(page, "Zoom");
    for (const name of ["r1c1", "r30c30"]) await expect(cell(page, name)).toBeInViewport();
    await expect(button(page, "Pan")).toBeHidden();
  });

  test("a 16x16 Sudoku zooms, and its pad has a lesson's letters", async ({ page }) => {
    await setClock(page, "2027-01-09T20:00");
    const [name] = (await open(page, "letters", undefined, "moving"))[0]!;
    const width = async () => (await cell(page, name).boundingBox())!.width;
    const letter = () =>
      button(page, "Write 16").evaluate((key) => getComputedStyle(key, "::before").content);
    await press(page, "Zoom");
    expect([Math.round(await width()), await letter()]).toEqual([42, "none"]);
    await cell(page, name).press("g");
    await expect(cell(page, name)).toHaveText("16");
    await press(page, "Hint");
    await expect.poll(letter).toBe('"G"');
    await expect(page.locator(".sheet")).toBeInViewport({ ratio: 0.99 });
    await press(page, "Close");
    expect([Math.round(await width()), await letter()]).toEqual([42, "none"]);
  });

  test("a tap places a star, and a drag crosses cells out", async ({ page }) => {
    await open(page, "starbattle", "Play as a guest");
    await cell(page, "r1c2").tap();
    await fingerDrag(page, cell(page, "r1c1"), cell(page, "r1c3"));
    expect([await marked(page, "star"), await marked(page, "cross")]).toEqual([
      ["r1c2"],
      ["r1c1", "r1c3"],
    ]);
  });
});
