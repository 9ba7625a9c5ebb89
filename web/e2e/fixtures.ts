/** What the specs share. Import `test` from here: it serves the bundle and fails on page errors. */

import { AxeBuilder } from "@axe-core/playwright";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import type * as Library from "../src/index.js";
import { serve } from "./server.js";

export { expect };

/** Where a page imports the library from. */
export const LIBRARY = "/dist/index.js";

export const test = base.extend<{ noErrors: undefined }, { origin: string }>({
  origin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, use) => use(origin),
  noErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) errors.push(message.text());
      });
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a page with this HTML in its body. */
export async function visit(page: Page, body: string): Promise<void> {
  await page.goto(`/?body=${encodeURIComponent(body)}`);
}

/** Waits until an element is playable. */
export async function ready(element: Locator): Promise<Locator> {
  await element.evaluate(async (node: SeedPuzzle) => {
    await customElements.whenDefined("seed-puzzle");
    await node.ready;
  });
  return element;
}

/** Opens a page with one playable element: `embed(page, 'game="sudoku" code="A7K3Q"')`. */
export async function embed(page: Page, attributes: string): Promise<Locator> {
  await visit(page, `<seed-puzzle ${attributes}></seed-puzzle>`);
  return ready(page.locator("seed-puzzle"));
}

/** The moves that solve an element's puzzle from its start. */
export function solutionOf(element: Locator): Promise<readonly string[]> {
  return element.evaluate(async (node: SeedPuzzle, url) => {
    const { load } = (await import(url)) as typeof Library;
    const game: Library.Game = await load(node.puzzle!.game);
    return game.solve(game.fromDict(node.puzzle)).moves;
  }, LIBRARY);
}

/** Reloads an element, whose puzzle has an id, at the position after some moves. */
export async function resume(element: Locator, moves: readonly string[]): Promise<void> {
  await element.evaluate(
    async (node: SeedPuzzle, [url, moves]) => {
      const { Attempt, load } = (await import(url)) as typeof Library;
      const game: Library.Game = await load(node.puzzle!.game);
      const attempt = new Attempt(game, game.fromDict(node.puzzle));
      for (const move of moves) attempt.play(move);
      localStorage.setItem(`seedpuzzles/attempt/${node.puzzle!.id!}`, attempt.save());
    },
    [LIBRARY, moves] as const,
  );
  await element.page().reload();
  await (await ready(element)).evaluate((node: SeedPuzzle) => node.resume());
}

/** Has the element take over an attempt in which the game's own solution was played. */
export const takeOverWin = (element: Locator): Promise<void> =>
  element.evaluate(async (node: SeedPuzzle, url) => {
    const { Attempt, load } = (await import(url)) as typeof Library;
    const game: Library.Game = await load(node.puzzle!.game);
    const attempt = new Attempt(game, game.fromDict(node.puzzle));
    attempt.play(...game.solve(attempt.puzzle).moves);
    localStorage.setItem(`seedpuzzles/attempt/${node.puzzle!.id!}`, attempt.save());
    node.resume();
  }, LIBRARY);

/** Fails on any violation of WCAG 2.1 A and AA that axe finds, whatever its impact. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"], preload: false })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes
      .slice(0, 3)
      .map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary ?? ""}`),
  );
  expect(found).toEqual([]);
}
