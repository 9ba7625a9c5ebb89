/** What the element keeps in the browser, and what it does when it cannot. */

import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import { embed, expect, ready, test, visit } from "./fixtures.js";
import { TINY, freeze, solve, write } from "./sudoku.js";

type Store = Record<string, string>;

const FORMAT_1 = JSON.parse(
  readFileSync(new URL("storage-1.json", import.meta.url), "utf8"),
) as Store;
const KEY = "seedpuzzles/attempt/sudoku.4x4.easy.1.A7K3Q";
const RANDOM = 'game="sudoku" variant="4x4" level="easy"';

const stored = (page: Page): Promise<Store> =>
  page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
const corner = (element: Locator): Locator => element.locator("[data-cell=r1c1]");
const resume = (element: Locator): Promise<void> =>
  element.getByRole("button", { name: "Resume", exact: true }).press("Enter");

async function fill(page: Page, store: Store): Promise<void> {
  await page.goto("/page.css");
  await page.evaluate((items) => void Object.assign(localStorage, items), store);
}

test("a reload resumes moves, notes, undo and the time", async ({ page }) => {
  await freeze(page);
  const element = await embed(page, TINY);
  await corner(element).focus();
  await page.keyboard.type("n4n1");
  await page.clock.fastForward(3000);
  await page.reload();
  await ready(element);
  await page.clock.fastForward(3_600_000);
  await resume(element);
  await expect(element.getByRole("timer")).toHaveText("0:03");
  await expect(corner(element)).toHaveText("1");
  await page.keyboard.press("u");
  await expect(corner(element)).toHaveAccessibleName(/notes 4/);

  // A crash gives no warning, so what is stored meanwhile must be recent and stopped.
  await page.clock.fastForward(6000);
  expect(JSON.parse((await stored(page))[KEY]!)).toMatchObject({
    timer: { counted: 9000, since: null },
  });
});

test("a random puzzle is kept until it is finished or left", async ({ page }) => {
  const element = await embed(page, RANDOM);
  const id = async () => (await ready(element)).evaluate((node: SeedPuzzle) => node.puzzle!.id);
  const first = await id();
  await page.reload();
  expect(await id()).toBe(first);
  await solve(element);
  await element.getByRole("button", { name: "New puzzle" }).press("Enter");
  const second = await id();
  expect(second).not.toBe(first);
  await expect(element.locator("[data-cursor]")).toBeFocused();
  await solve(element);
  await expect(element.locator(".message")).toContainText("Won 2 of 2");
  await page.reload();
  expect(await id()).not.toBe(second);
});

test("format 1 opens whole", async ({ page }) => {
  await freeze(page);
  await fill(page, FORMAT_1);
  const element = await embed(page, RANDOM);
  await expect(element).toContainText("Puzzle #A7K3Q");
  await expect(element).toHaveAttribute("data-theme", "dark");
  await expect(element.locator(".timer")).toBeHidden();
  expect(await stored(page)).toEqual(FORMAT_1);
  await resume(element);
  await expect(corner(element)).toHaveText("1");
  await page.keyboard.press("u");
  await expect(corner(element)).toHaveAccessibleName(/notes 4/);
  await solve(element);
  await expect(element.locator(".message p")).toHaveText(
    "Solved in 0:42, with 1 hint.Won 2 of 2 · Best 0:00 · Daily streak 1",
  );
  await expect(element.locator(".notice")).toBeEmpty();
});

test("the moves of games that ended long ago make room, and nothing else does", async ({
  page,
}) => {
  await page.clock.install({ time: "2027-03-01" });
  await fill(page, FORMAT_1);
  await solve(await embed(page, TINY.replace("A7K3Q", "B7K3Q")));
  const left = await stored(page);
  const gone = Object.keys(FORMAT_1).filter((key) => left[key] !== FORMAT_1[key]);
  expect(gone).toEqual(["seedpuzzles/attempt/sudoku.4x4.easy.1.2026-12-24"]);
});

const changed = (change: (text: string) => string): Store =>
  Object.fromEntries(Object.entries(FORMAT_1).map(([key, text]) => [key, change(text)]));

test("damaged records are set aside, and play goes on", async ({ page }) => {
  const damaged = changed((text) => text.slice(0, -9));
  await fill(page, damaged);
  await embed(page, RANDOM);
  await expect(page.locator(".notice")).toContainText("damaged");
  const element = await embed(page, TINY);
  await solve(element);
  await expect(element.locator(".message")).toContainText("Won 1 of 1");
  const aside = Object.entries(await stored(page)).filter(([key]) => key.includes("/damaged/"));
  expect(aside.map(([, text]) => text).sort()).toEqual(Object.values(damaged).sort());
});

test("records of a newer format are left untouched, and play goes on", async ({ page }) => {
  const newer = changed((text) => text.replace('"format":1', '"format":99'));
  await fill(page, newer);
  await embed(page, RANDOM);
  const element = await embed(page, TINY);
  await expect(element.locator(".notice")).toContainText("newer version");
  await solve(element);
  await page.keyboard.press("?");
  await element.getByLabel("Theme").selectOption("light");
  await expect(element).toHaveAttribute("data-theme", "light");
  await expect(element.locator(".message")).toContainText("Solved");
  expect(await stored(page)).toMatchObject(newer);
});

test("full storage is reported, spoils nothing, and is caught up with", async ({ page }) => {
  const damaged = { "seedpuzzles/settings": "{" };
  await fill(page, damaged);
  await page.evaluate(() => {
    for (let size = 1 << 23, text = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  const element = await embed(page, TINY);
  await write(element, "r1c1=1");
  await expect(element.locator(".notice")).toContainText("storage is full");
  await expect(corner(element)).toHaveText("1");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  expect(await stored(page)).toEqual(damaged);
  await write(element, "r1c1=2");
  await expect(element.locator(".notice")).not.toContainText("full");
  expect((await stored(page))[KEY]).toContain('[["play","r1c1=1"],["play","r1c1=2"]]');
});

test("forbidden storage is reported, and the page keeps the game", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const element = await embed(page, TINY);
  await expect(element.locator(".notice")).toContainText("does not let the page save");
  await write(element, "r1c1=1");
  await element.evaluate((node) => document.body.append(node));
  await resume(await ready(element));
  await expect(corner(element)).toHaveText("1");
  await solve(element);
  await expect(element.locator(".message")).toContainText("Won 1 of 1");
});

test("two tabs on one puzzle build on each other, and count one win", async ({ page, context }) => {
  const other = await context.newPage();
  const [one, two] = [await embed(page, TINY), await embed(other, TINY)];
  await write(one, "r1c1=1");
  await resume(two);
  await write(two, "r1c1=2");
  await expect(corner(one)).toHaveText("2");
  await resume(one);
  await page.keyboard.press("u");
  await expect(corner(one)).toHaveText("1");
  await solve(one);
  await expect(two.locator(".message")).toContainText("Won 1 of 1");
  await other.close({ runBeforeUnload: true });
  await page.reload();
  await expect(one.locator(".message")).toContainText("Won 1 of 1");
});

test("elements on one page share a puzzle, or leave each other alone", async ({ page }) => {
  const tags = [TINY, TINY, TINY.replace("A7K3Q", "B7K3Q")];
  await visit(page, tags.map((tag) => `<seed-puzzle ${tag}></seed-puzzle>`).join(""));
  const [one, twin, apart] = await Promise.all(
    (await page.locator("seed-puzzle").all()).map(ready),
  );
  const untouched = await apart!.ariaSnapshot();
  await write(one!, "r1c1=1");
  await resume(twin!);
  await write(twin!, "r1c1=2");
  expect(await apart!.ariaSnapshot()).toBe(untouched);
  await solve(apart!);
  await resume(one!);
  await expect(corner(one!)).toHaveText("2");
  expect((await stored(page))[KEY]).toContain('[["play","r1c1=1"],["play","r1c1=2"]]');
});
