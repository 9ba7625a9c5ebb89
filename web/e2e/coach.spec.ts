/** The coach in `<seed-puzzle>`: its stages, and what it draws. */

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import type * as Library from "../src/index.js";
import { LIBRARY, embed, expect, expectAccessible, solutionOf, test } from "./fixtures.js";
import { cell, keys, message, pointOf, tool, voice } from "./input.js";
import {
  SMALL_PHONE,
  WINDOW,
  ask,
  heading,
  outOfSight,
  seek,
  sentence,
  toMove,
} from "./lessons.js";
import { TINY, solve, write } from "./sudoku.js";

const spell = ([row, column, value]: Library.Mark): string => `r${row + 1}c${column + 1}=${value}`;

const values = (parts: Locator, name: string): Promise<(string | null)[]> =>
  parts.evaluateAll((all, name) => all.map((part) => part.getAttribute(name)).sort(), name);

/** The candidates that are drawn, as moves. */
const candidates = (page: Page, role = "[data-role]") =>
  values(page.locator(`[data-move]${role}`), "data-move");

/** The moves that the rules leave open in the saved attempt after some more, less those ruled out. */
const open = (element: Locator, more: string[] = []): Promise<string[]> =>
  element
    .evaluate(
      async (node: SeedPuzzle, [url, more]) => {
        const { Attempt, load } = (await import(url)) as typeof Library;
        const save = localStorage.getItem(`seedpuzzles/attempt/${node.puzzle!.id!}`)!;
        const { state, removed } = Attempt.restore(await load("sudoku"), save);
        return [state.playAll(more).candidates(), removed] as const;
      },
      [LIBRARY, more] as const,
    )
    .then(([marks, removed]) => marks.map(spell).filter((move) => !removed.includes(move)));

test("a lesson has three stages, goes back, is announced and counts once", async ({ page }) => {
  const element = await embed(page, TINY);
  const { nudge, text, moves } = await seek(element, 1);
  const [place, digit] = moves[0]!.split("=") as [string, string];
  await ask(page);
  await expect(voice(page)).toHaveText(`Where to look: ${nudge} Press H to go on.`);
  await expect(page.locator("[data-role]")).toHaveCount(0);
  await expect(tool(page, "Back")).toBeDisabled();
  await keys(page, "h");
  await expect(voice(page)).toContainText(text);
  await keys(page, "h");
  await expect(voice(page)).toHaveText(`The move: Put ${digit} in ${place}. Press H to accept it.`);
  await expect(cell(page, place)).toHaveAccessibleName(
    new RegExp(`empty, to enter ${digit}, hinted$`),
  );
  await keys(page, "Shift+H");
  await expect(sentence(page)).toHaveText(text);

  await keys(page, "p");
  await expect(message(page)).toBeHidden();
  await keys(page, "p");
  await expect(sentence(page)).toHaveText(text);
  await keys(page, "Escape");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await expect(message(page)).toBeHidden();

  await ask(page);
  await tool(page, "Next").focus();
  await keys(page, "Enter", "Enter", "Enter");
  await expect(tool(page, "Next hint")).toBeFocused();
  await expect(cell(page, place)).toHaveAccessibleName(new RegExp(`, ${digit}$`));
  await solve(element);
  await expect(message(page)).toContainText("with 1 hint.");
});

test("notes leave a lesson open, an entry ends it, and a removal is one undo", async ({ page }) => {
  const element = await embed(page, 'game="sudoku" level="expert" code="A7K3Q"');
  const { removes, frames } = await seek(element, 99, /"technique":"x-wing"/);
  const [place, digit] = removes[0]!.split("=") as [string, string];
  const all = await open(element);
  await ask(page);
  await keys(page, "h");
  await cell(page, place).click();
  await keys(page, "n", digit, "n");
  await expect(cell(page, place)).toHaveAccessibleName(new RegExp(`notes ${digit}, .*ruled out`));
  await tool(page, "Fill in notes").click();
  await expect(sentence(page)).toHaveText(frames[0]!.text);
  expect(await candidates(page, "")).toEqual(all.toSorted());

  while ((await heading(page).textContent()) !== "The move") await keys(page, "h");
  expect(await candidates(page, "[data-role=removed]")).toEqual(removes.toSorted());
  await tool(page, "Rule out").click();
  expect(await candidates(page, "")).toEqual(all.filter((one) => !removes.includes(one)).sort());
  await keys(page, "u");
  expect(await candidates(page, "")).toEqual(all.toSorted());

  // What the player has rubbed out meanwhile needs no accepting.
  await ask(page);
  await toMove(page);
  await keys(page, "n");
  for (const move of removes) await cell(page, move.slice(0, -2)).press(move.slice(-1));
  await expect(heading(page)).toHaveText("The move");
  await keys(page, "n", "h");
  await expect(voice(page)).toContainText("Ruled out.");

  await ask(page);
  await keys(page, "1");
  await expect(tool(page, "Next hint")).toBeVisible();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await ask(page);
});

test("a wrong entry comes first, and is not pointed out by the nudge", async ({ page }) => {
  const element = await embed(page, TINY);
  const [place, digit] = (await solutionOf(element))[0]!.split("=") as [string, string];
  await write(element, `${place}=${(Number(digit) % 4) + 1}`);
  await ask(page);
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await keys(page, "h");
  await expect(cell(page, place).locator("[data-role=removed]")).toBeVisible();
  await keys(page, "h", "h");
  await expect(cell(page, place)).toHaveAccessibleName(/empty$/);
});

test("each frame shows the coach's candidates, with its suppositions", async ({ page }) => {
  const element = await embed(page, 'game="sudoku" level="evil" code="A7K3Q"');
  const { frames } = await seek(element, 99, /"supposed":\[\[/);
  await ask(page);
  for (const frame of frames) {
    await keys(page, "h");
    const supposed = frame.supposed.map(spell);
    const written = [...supposed, ...frame.places.map(spell)].map((move) => move.slice(0, -2));
    const marked = await values(page.locator(".cell[data-hint]"), "data-cell");
    expect(marked).toEqual(expect.arrayContaining(written));
    const due = [...(await open(element, supposed)), ...frame.pattern.map(spell)].filter(
      (move) =>
        marked.includes(move.slice(0, -2)) &&
        !written.includes(move.slice(0, -2)) &&
        !frame.excluded.map(spell).includes(move),
    );
    expect(await candidates(page)).toEqual([...new Set(due)].sort());
    for (const move of supposed) {
      const label = new RegExp(`empty, supposed ${move.slice(-1)}`);
      await expect(cell(page, move.slice(0, -2))).toHaveAccessibleName(label);
    }
  }
  await keys(page, "Shift+H");
  await expectAccessible(page);
});

test("arrows join a chain's candidates, and numbers line up, at any size", async ({ page }) => {
  const element = await embed(page, 'game="sudoku" level="evil" code="A7K3Q"');
  const { frames } = await seek(element, 99, /"arrows":\[\[/);
  await ask(page);
  await toMove(page);
  await keys(page, "Shift+H");
  const arrows = frames.at(-1)!.arrows.filter(([a, b]) => a[0] !== b[0] || a[1] !== b[1]);
  expect(arrows.length).toBeGreaterThan(1);
  const ends = () =>
    page.locator(".overlay path").evaluateAll((paths: SVGPathElement[]) =>
      paths.flatMap((path) => {
        // The head's two strokes are 12.5 px long together.
        const along = [0, path.getTotalLength() - 12.5];
        return along.map((at) => {
          const { x, y } = path.getPointAtLength(at);
          const point = new DOMPoint(x, y).matrixTransform(path.getScreenCTM()!);
          return { x: point.x, y: point.y };
        });
      }),
    );
  for (const size of [page.viewportSize()!, SMALL_PHONE]) {
    await page.setViewportSize(size);
    await expect(async () => {
      const drawn = await ends();
      expect(drawn).toHaveLength(2 * arrows.length);
      for (const [index, mark] of arrows.flat().entries()) {
        const { x, y } = await pointOf(page.locator(`[data-move="${spell(mark)}"]`));
        expect(Math.hypot(drawn[index]!.x - x, drawn[index]!.y - y)).toBeLessThan(12);
      }
      const [above, beside] = await page.locator(".overlay text", { hasText: "7" }).all();
      const { x, y } = await pointOf(cell(page, "r7c7"));
      expect(Math.abs((await pointOf(above!)).x - x)).toBeLessThan(2);
      expect(Math.abs((await pointOf(beside!)).y - y)).toBeLessThan(2);
    }).toPass({ timeout: 10_000 });
  }
});

test("in a wide window the panel opens beside the board, which stays put", async ({ page }) => {
  await page.setViewportSize(WINDOW);
  const element = await embed(page, 'game="sudoku" code="A7K3Q"');
  const grid = (await element.locator(".grid").boundingBox())!;
  await tool(page, "Hint").click();
  await expect(heading(page)).toBeVisible();
  expect(await element.locator(".grid").boundingBox()).toEqual({
    ...grid,
    x: expect.closeTo(grid.x, 0),
  });
  expect((await message(page).boundingBox())!.x).toBeGreaterThan(grid.x + grid.width);
});

test("a lesson fits under the board in a narrow column of a large window", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 800 });
  const element = await embed(page, 'game="killer" code="A7K3Q"');
  await seek(element, 12);
  await ask(page);
  await keys(page, "h");
  expect(await outOfSight(element)).toEqual([]);
});
