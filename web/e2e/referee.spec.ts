import type { Page } from "@playwright/test";

import { expect, expectAccessible, test } from "./fixtures.js";
import { TODAY, base, button, cell, open, press, signIn, withReferee } from "./referee.js";

withReferee();

test("a scored day, by keyboard, up to the leaderboard and the account's end", async ({ page }) => {
  await signIn(page, "ada@example.org", "Ada L");
  await expectAccessible(page);
  const solution = new Map(await open(page, TODAY, "Start the clock"));
  for (const aid of ["Hint", "Pencil marks", "Solution"]) {
    await expect(button(page, aid)).toHaveCount(0);
  }
  const names = await page
    .locator(".cell")
    .evaluateAll((all) => all.map((one) => one.dataset.name));
  expect(new Set(names)).toEqual(new Set(solution.keys()));
  for (const name of names) {
    await page.keyboard.press(solution.get(name!)!);
    await page.keyboard.press("ArrowRight");
  }
  await expectAccessible(page);

  await page.reload();
  const [name, value] = [...solution][0]!;
  await expect(cell(page, name)).toHaveAccessibleName(new RegExp(`^Row 1, .* side, .*: ${value}$`));
  await press(page, "Check");
  await expect(button(page, "Cancel")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await press(page, "Check and finish");
  await expect(page.getByRole("status")).toHaveText(/^Right in \d+:\d\d\. Your streak is 1\.$/);
  await page.getByRole("link", { name: "See the leaderboard" }).click();
  await expect(page.getByRole("row", { name: /^1 Ada L 1 / })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Ada L" }).click();
  await press(page, "Delete my account");
  await press(page, "Delete for good");
  await expect(page.getByRole("alert")).toHaveText("Your account is deleted.");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("Nobody has a right answer yet.")).toBeVisible();
});

test("a guest's entries carry over, and a Check whose answer is lost is found", async ({
  page,
}) => {
  const [name, value] = (await open(page, TODAY, "Play as a guest"))[5]!;
  await expect(button(page, "Check")).toHaveCount(0);
  await cell(page, name).click();
  await press(page, `Write ${value}`);
  await signIn(page, "bob@example.org", "Bob");
  await open(page, TODAY, "See the board");
  await expect(cell(page, name)).toHaveText(value);

  await page.route("**/check", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  for (const said of [/cannot be reached/, /^Wrong\.$/]) {
    await press(page, "Check");
    await expect(page.getByRole("dialog")).toContainText("cells are empty");
    await press(page, "Check and finish");
    await expect(page.getByRole("status")).toHaveText(said);
  }
  await cell(page, name).press("Delete");
  await expect(cell(page, name)).toHaveText(value);
});

test("practice has pencil marks, checks and the solution", async ({ page }) => {
  const solution = await open(page, "2027-01-04");
  await press(page, "Pencil marks");
  await expect(page.locator(".pencil")).toHaveCount(solution.length);
  await press(page, "Solution");
  await press(page, "Show it");
  await expect(page.locator('.tally[aria-pressed="true"]')).toHaveCount(20);
  await press(page, "Check");
  await expect(page.getByRole("status")).toHaveText("Solved.");
  await cell(page, solution[0]![0]).press("Enter");
  await page.keyboard.press(solution[0]![1] === "0" ? "1" : "0");
  await press(page, "Check");
  await expect(cell(page, solution[0]![0])).toHaveAccessibleName(/breaks a rule$/);
});

/** Steps through a lesson to its move, and gives the number of its frames. */
async function learn(page: Page, atEachStage?: () => Promise<void>) {
  await press(page, "Hint");
  await expect(button(page, "Explain")).toBeVisible();
  await atEachStage?.();
  await press(page, "Explain");
  let frames = 1;
  for (await atEachStage?.(); await button(page, "Next").isVisible(); frames += 1) {
    await press(page, "Next");
    await atEachStage?.();
  }
  await press(page, "Apply");
  return frames;
}

/** The board, the lesson and the pad are all in view, and none lies on another. */
async function expectRoomForAll(page: Page) {
  const [board, ...others] = await page
    .locator(".sheet, [role=status], .keypad, .lesson")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect));
  expect(others).toHaveLength(3);
  for (const box of [board!, ...others]) {
    expect(box.top).toBeGreaterThanOrEqual(0);
    expect(box.bottom).toBeLessThanOrEqual(page.viewportSize()!.height);
  }
  for (const box of others) expect(box.top >= board!.bottom || box.left >= board!.right).toBe(true);
}

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1280, height: 800 },
]) {
  test(`a lesson and the whole board are in view, ${viewport.width} wide`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const site of ["daily", "signs"]) {
      await page.goto(`${base}/${site}/#/play/2027-01-04`);
      for (let lessons = 0; lessons < 3; lessons += 1) {
        const heights = new Set<number>();
        await learn(page, async () => {
          await expectRoomForAll(page);
          heights.add((await page.locator(".paper").boundingBox())!.height);
        });
        expect(heights.size).toBe(1);
      }
    }
  });
}

test("lessons alone solve a practice puzzle, each for one request", async ({ page }) => {
  let [requests, lessons, longest] = [0, 0, 0];
  page.on("request", (request) => (requests += Number(request.url().endsWith("/coach"))));
  await page.goto(`${base}/signs/#/play/2027-01-04`);
  const empty = page.getByLabel(/: empty/);
  await expect(empty.first()).toBeVisible();
  for (; (await empty.count()) > 0; lessons += 1) longest = Math.max(longest, await learn(page));
  expect(requests).toBe(lessons);
  expect(longest).toBeGreaterThan(1);
  await press(page, "Check");
  await expect(page.getByRole("status")).toHaveText("Solved.");
});

test("a lesson outlasts a note, and what it rules out is kept and undone", async ({ page }) => {
  await page.goto(`${base}/signs/#/play/2027-01-04`);
  const [status, answer] = [page.getByRole("status"), page.waitForResponse("**/coach")];
  await press(page, "Hint");
  const { lesson } = (await (await answer).json()) as {
    lesson: { nudge: string; removes: string[]; frames: { text: string }[] };
  };
  const [name, value] = lesson.removes[0]!.split("=") as [string, string];
  await press(page, "Explain");
  await expect(status).toContainText(lesson.frames[0]!.text);
  await expectAccessible(page);
  await press(page, "Back");
  await cell(page, name).click();
  await press(page, "Notes");
  await press(page, `Write ${value}`);
  await expect(cell(page, name)).toHaveText(value);
  await expect(status).toHaveText(lesson.nudge);
  await press(page, "Close");

  await learn(page);
  await expect(button(page, "Pencil marks")).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, name)).toHaveText(new RegExp(`^[^${value}]+$`));
  await press(page, "Undo");
  await expect(cell(page, name)).toContainText(value);
  await press(page, `Write ${value}`);
  await expect(cell(page, name)).not.toContainText(value);

  await page.reload();
  const asked = page.waitForRequest("**/coach");
  await press(page, "Hint");
  expect((await asked).postDataJSON()).toEqual({ entries: [], removed: [lesson.removes[0]] });
});

test("work that was stored without anything ruled out opens whole", async ({ page }) => {
  const [name, value] = (await open(page, "2027-01-02"))[0]!;
  await page.evaluate(
    ([name, value]) => {
      const key = "seedpuzzles-referee:/daily/:work:2027-01-02:practice";
      const { board } = (JSON.parse(localStorage.getItem(key)!) as { data: { board: string } })
        .data;
      const data = { entries: { [name]: Number(value) }, notes: {}, crossed: [], text: "", board };
      localStorage.setItem(key, JSON.stringify({ format: 1, data }));
    },
    [name, value] as const,
  );
  await page.reload();
  await learn(page);
  await expect(cell(page, name)).toHaveText(value);
});

test("an event of marks is won by pointer, and titles and nicknames stay text", async ({
  page,
}) => {
  await signIn(page, "eve@example.org", "Eve");
  for (const [name, value] of await open(page, "starbattle", "Start the clock")) {
    if (value === "1") await cell(page, name).click();
  }
  await press(page, "Check");
  await press(page, "Check and finish");
  await expect(page.getByRole("status")).toContainText("Right in");
  const nickname = "<img src=x>";
  await page.route("**/leaderboard?*", (route) =>
    route.fulfill({ json: [{ rank: 1, nickname, seconds: 3725 }] }),
  );
  await page.getByRole("link", { name: "See the leaderboard" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>starbattle</i> cup");
  await expect(page.getByRole("cell")).toHaveText(["1", nickname, "1:02:05"]);
});

test("two digits make one entry on a large board, and none on a given", async ({ page }) => {
  const [name] = (await open(page, "sudoku", "Play as a guest"))[0]!;
  await page.keyboard.type("12");
  await page
    .getByLabel(/: given \d+$/)
    .first()
    .focus();
  await page.keyboard.type("13");
  await expect(cell(page, name)).toHaveText("12");
});

test("a game with no layout is played by typed moves", async ({ page }) => {
  await page.route("**/unscored", async (route) => {
    const board = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...board, layout: null } });
  });
  await page.goto(`${base}/daily/#/play/2027-01-04`);
  await press(page, "Solution");
  await press(page, "Show it");
  await expect(page.getByLabel("Your answer")).toHaveValue(/^r1c\d+\.left=\d /);
  await page.reload();
  await press(page, "Check");
  await expect(page.getByRole("status")).toHaveText("Solved.");
});

test("what a newer page has stored is refused and kept", async ({ page }) => {
  await open(page, "2027-01-03");
  const newer = JSON.stringify({ format: 2, data: [] });
  const key = "seedpuzzles-referee:/daily/:work:2027-01-03:practice";
  await page.evaluate(([key, item]) => localStorage.setItem(key, item), [key, newer] as const);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(newer);
});

test("a game's own figures stay in their cells, and its notes are not needed", async ({ page }) => {
  const solution = await open(page, "2027-01-04", undefined, "marks");
  const [note] = solution.find(([, value]) => value === "0")!;
  await cell(page, note).click({ button: "right" });
  const figure = (await cell(page, note).locator(".figure").boundingBox())!;
  expect(figure.width).toBeLessThanOrEqual((await cell(page, note).boundingBox())!.width);
  for (const [name, value] of solution) if (value === "1") await cell(page, name).click();
  await press(page, "Check");
  await expect(page.getByRole("status")).toHaveText("Solved.");
});

test("lines are dragged from dot to dot, or tapped, and need no crosses", async ({ page }) => {
  const solution = await open(page, "2027-01-04", undefined, "lines");
  const middle = async (name: string) => {
    const { x, y, width, height } = (await cell(page, name).boundingBox())!;
    return [x + width / 2, y + height / 2] as const;
  };
  const [[x, y], [next]] = [await middle("r1c1.top"), await middle("r1c2.top")];
  await page.mouse.move(x - (next - x) / 2, y);
  await page.mouse.down();
  for (const cells of [2.5, 1.5]) await page.mouse.move(x + cells * (next - x), y);
  await page.mouse.up();
  await expect(cell(page, "r1c2.top")).toHaveAccessibleName(/: line$/);
  await expect(cell(page, "r1c3.top")).toHaveAccessibleName(/: empty$/);
  await press(page, "Undo");
  await expect(cell(page, "r1c1.top")).toHaveAccessibleName(/: empty$/);
  for (const [name, value] of solution) {
    if (value === "1") await page.mouse.click(...(await middle(name)));
  }
  await press(page, "Check");
  await expect(page.getByRole("status")).toHaveText("Solved.");
});
