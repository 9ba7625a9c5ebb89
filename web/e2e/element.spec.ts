/** What `<seed-puzzle>` does for every game: choosing, timing, hints, events and themes. */

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { embed, expect, expectAccessible, ready, solutionOf, test, visit } from "./fixtures.js";
import { expectInSight } from "./input.js";
import { SMALL_PHONE, toMove } from "./lessons.js";
import { NOON, TINY, freeze, solve, write } from "./sudoku.js";

const idOf = (element: Locator): Promise<string | null | undefined> =>
  element.evaluate(async (node: SeedPuzzle) => (await node.ready, node.puzzle?.id));

async function change(element: Locator, attributes: Record<string, string | null>): Promise<void> {
  await element.evaluate((node, pairs) => {
    for (const [name, value] of pairs) {
      if (value === null) node.removeAttribute(name);
      else node.setAttribute(name, value);
    }
  }, Object.entries(attributes));
}

async function listen(page: Page): Promise<() => Promise<unknown>> {
  await page.addInitScript(() => {
    const heard: unknown[] = [];
    Object.assign(window, { heard });
    for (const name of ["ready", "start", "end", "hint-locked", "error"] as const) {
      document.addEventListener(`puzzle-${name}`, ({ detail }) => heard.push([name, detail]));
    }
  });
  return () => page.evaluate("heard.splice(0)");
}

test("attributes and the property choose the puzzle", async ({ page }) => {
  await freeze(page);
  const element = await embed(page, 'game="sudoku" level="Hard" code="#a7k-3q"');
  expect(await idOf(element)).toBe("sudoku.9x9.hard.1.A7K3Q");
  await expect(element).toContainText("Hard · Puzzle #A7K3Q");
  await change(element, { code: null, daily: "", "first-day": "2026-12-01", level: "easy" });
  await expect(element).toContainText("Easy · Daily #25 · Dec 25, 2026");
  await change(element, { tz: "Pacific/Kiritimati" });
  expect(await idOf(element)).toBe("sudoku.9x9.easy.1.2026-12-26");
  await change(element, { tz: "local", game: "killer", variant: "6x6" });
  expect(await idOf(element)).toBe("killer.6x6.easy.1.2026-12-25");

  await page.clock.setSystemTime(NOON + 86_400_000);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  expect(await idOf(element)).toBe("killer.6x6.easy.1.2026-12-26");
  await change(element, { day: "2026-11-30" });
  await expect(element).toContainText("Easy · 6x6 · Daily · Nov 30, 2026");

  await element.evaluate((node: SeedPuzzle) => {
    node.puzzle = {
      game: "sudoku",
      board: { box: [2, 2], givens: [".234", "3412", "2143", "4321"] },
    };
  });
  await write(await ready(element), "r1c1=1");
  await expect(element).toContainText("Solved in 0:00, without a hint.");
});

test("bad attributes are named, as text, and the element recovers", async ({ page }) => {
  const heard = await listen(page);
  const element = await embed(page, TINY);
  const sound = { game: "sudoku", level: "easy", code: "A7K3Q" } as Record<string, string>;
  for (const [name, value, cause] of [
    ["game", "<b>chess</b>", "There is no game '<b>chess</b>'"],
    ["game", "", "Name a game"],
    ["level", "evil", "evil"],
    ["code", "A0K3Q", "'0' cannot be in the code"],
    ["daily", "", "Give a code or a daily, not both."],
    ["tz", "Mars", "Unknown time zone 'Mars'"],
    ["first-day", "soon", "'soon' is not a day"],
    ["hints", "paid", "Hints is one of free, gated, children"],
    ["hint-wait", "-1", "Wait must be a whole number from 0 to 3600"],
    ["theme", "pink", "not 'pink'"],
  ] as const) {
    await heard();
    await change(element, { [name]: value });
    await expect(element.getByRole("alert")).toContainText(cause);
    await expect(ready(element)).rejects.toThrow();
    expect(await heard()).toMatchObject([["error", { outcome: null }]]);
    await change(element, { [name]: sound[name] ?? null });
    expect(await idOf(element)).toBe("sudoku.4x4.easy.1.A7K3Q");
  }
});

test("an engine that fails to arrive can be asked for again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await visit(page, `<seed-puzzle ${TINY}></seed-puzzle>`);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("the timer runs from the first move, and stops with the board hidden", async ({ page }) => {
  await freeze(page);
  await visit(page, `<seed-puzzle ${TINY}></seed-puzzle><input aria-label="Outside">`);
  const element = await ready(page.locator("seed-puzzle"));
  const [timer, grid] = [element.getByRole("timer"), element.locator(".grid")];
  const resume = element.getByRole("button", { name: "Resume", exact: true });
  await page.clock.fastForward(60_000);
  await expect(timer).toHaveText("0:00");
  await write(element, "r1c1=3");

  let seconds = 0;
  for (const leave of [
    () => page.keyboard.press("p"),
    () => element.getByRole("button", { name: "Pause" }).click(),
    () => page.getByLabel("Outside").focus(),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  ]) {
    await page.clock.fastForward(7000);
    await leave();
    await expect(grid).toBeHidden();
    expect(await element.ariaSnapshot()).not.toContain("Row 1");
    await page.clock.fastForward(60_000);
    await expect(timer).toHaveText(`0:${String((seconds += 7)).padStart(2, "0")}`);
    await resume.press("s");
    await expect(element.locator("[aria-live]")).not.toContainText("Row 1");
    await page.keyboard.press("p");
    await expect(element.locator("[data-cell=r1c1]")).toBeFocused();
  }
  await solve(element);
  await page.clock.fastForward(60_000);
  await expect(element.locator(".message")).toContainText("Solved in 0:35, without a hint.");
  await expect(timer).toHaveText("0:35");
});

test("gated hints need a wait or a reward, across a reload, but never for children", async ({
  page,
}) => {
  await freeze(page);
  const heard = await listen(page);
  const element = await embed(page, `${TINY} hints="gated"`);
  const message = element.locator(".message");
  const ask = (): Promise<void> =>
    element.getByRole("button", { name: "Hint", exact: true }).press("Enter");
  const take = async (): Promise<void> => {
    await ask();
    await toMove(page);
    await element.getByRole("button", { name: "Play it" }).press("Enter");
  };
  const resume = (): Promise<void> => element.evaluate((node: SeedPuzzle) => node.resume());
  await take();
  await take();
  await heard();
  await ask();
  await expect(message).toHaveText("The next hint is ready in 30 seconds.");
  expect(await heard()).toEqual([
    ["hint-locked", { game: "sudoku", level: "easy", outcome: null }],
  ]);

  await page.clock.fastForward(29_000);
  await page.reload();
  await ready(element);
  await resume();
  await ask();
  await expect(message).toHaveText("The next hint is ready in 1 second.");
  await page.clock.fastForward(1000);
  await expect(message).toHaveText("A hint is ready.");
  await take();

  await element.evaluate((node: SeedPuzzle) => node.grantReward());
  await take();
  await ask();
  await expect(message).toContainText("30 seconds");
  await change(element, { hints: "children" });
  await ready(element);
  await resume();
  await take();
  await solve(element);
  await expect(message).toContainText("with 5 hints.");
});

test("events hold only game, level and outcome, and nothing is sent", async ({
  page,
  context,
  origin,
}) => {
  const heard = await listen(page);
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  page.on("websocket", (socket) => requests.push(socket.url()));
  const element = await embed(page, TINY);
  const [, ...loading] = requests.splice(0);
  const file = new RegExp(`^GET (${origin}/(page.css|dist/[\\w/-]+\\.(js|wasm))|blob:.*)$`);
  expect(loading.filter((request) => !file.test(request))).toEqual([]);
  expect(loading.filter((request) => request.endsWith(".wasm"))).toHaveLength(1);
  // The test's own use of the library fetches the whole game.
  await solutionOf(element);
  requests.length = 0;

  const twice = async (name: string): Promise<void> => {
    await element.getByRole("button", { name: "Menu" }).press("Enter");
    await element.getByRole("button", { name }).press("Enter");
    await element.getByRole("button", { name: `${name}? Press again` }).press("Enter");
  };
  await write(element, "r1c1=3");
  await twice("Give up");
  await element.getByRole("button", { name: "Show the solution" }).press("Enter");
  await expect(element.locator(".digit")).toHaveCount(16);
  await twice("Start again");
  await solve(element);
  await expect(element.locator(".message")).toContainText("Won 1 of 1");
  const detail = (outcome: string | null) => ({ game: "sudoku", level: "easy", outcome });
  expect(await heard()).toEqual([
    ["ready", detail(null)],
    ["start", detail(null)],
    ["end", detail("gave-up")],
    ["start", detail(null)],
    ["end", detail("won")],
  ]);
  expect(requests).toEqual([expect.stringMatching(/^GET .*\/dist\/solution-[\w-]+\.js$/)]);
  expect(await context.cookies()).toEqual([]);
});

test("a theme reaches every element, and axe finds nothing in a win, the menu or an error", async ({
  page,
}) => {
  const tags = ['game="sudoku" variant="4x4" code="B7K3Q"', TINY, ""];
  await visit(page, tags.map((tag) => `<seed-puzzle ${tag}></seed-puzzle>`).join(""));
  const won = await ready(page.locator("seed-puzzle").nth(1));
  await solve(won);
  await page.keyboard.press("?");
  const inks = new Set<string>();
  for (const theme of ["light", "dark", "high-contrast", "colour-blind"]) {
    await won.getByLabel("Theme").selectOption(theme);
    await expect(page.locator(`seed-puzzle[data-theme=${theme}]`)).toHaveCount(2);
    await expect(page.getByRole("grid")).toHaveCount(2);
    inks.add(
      await page
        .locator(".pad button")
        .first()
        .evaluate((node) => getComputedStyle(node).color),
    );
    await expectAccessible(page);
  }
  expect(inks.size).toBe(4);
});

test("the system's dark mode and reduced motion are followed", async ({ page }) => {
  const element = await embed(page, TINY);
  await solve(element);
  await expect(element.locator(".message")).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "no-preference" });
  await expect(element.locator(".message")).toHaveCSS("animation-name", "arrive");
  await expect(element).toHaveCSS("color-scheme", "dark");
  await change(element, { theme: "light" });
  await expect(element).toHaveCSS("color-scheme", "light");
});

test("a loss can be undone, unless the page forbids undoing what was revealed", async ({
  page,
}) => {
  await page.setViewportSize({ ...SMALL_PHONE, height: 600 });
  const heard = await listen(page);
  const element = await embed(page, 'game="minesweeper" level="expert" code="A7K3Q"');
  const undo = element.getByRole("button", { name: "Undo" });
  const lose = async (): Promise<void> => {
    await (await ready(element)).evaluate((node: SeedPuzzle) => node.focus());
    const over = element.locator(".message").getByText("Game over.");
    for (let step = 0; step < 29 && (await over.isHidden()); step++) {
      await page.keyboard.press("Enter");
      await page.keyboard.press("ArrowRight");
    }
    await expectInSight(page, "Game over.");
  };
  await lose();
  expect(await heard()).toContainEqual([
    "end",
    { game: "minesweeper", level: "expert", outcome: "lost" },
  ]);
  await element.getByRole("button", { name: "Take it back" }).click();
  await expect(element.locator(".message")).toBeHidden();
  await change(element, { "undo-reveals": "false", code: "B7K3Q" });
  await lose();
  await expect(undo).toBeDisabled();
});

test("a click on a tool brings the keyboard to the board", async ({ page }) => {
  await visit(page, `<input aria-label="Outside"><seed-puzzle ${TINY}></seed-puzzle>`);
  const element = await ready(page.locator("seed-puzzle"));
  for (const name of ["Notes", "Hint", "Next"]) {
    await page.getByLabel("Outside").focus();
    await element.getByRole("button", { name, exact: true }).click();
    await expect(element.locator("[data-cursor]")).toBeFocused();
  }
  await page.keyboard.press("h");
  await expect(element.locator(".message")).toContainText("The move");
});
