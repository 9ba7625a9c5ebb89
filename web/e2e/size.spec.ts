/** What an embed fetches. */

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import type { Locator, Page } from "@playwright/test";

import { WEB } from "../scripts/paths.js";
import type { SeedPuzzle } from "../src/element/index.js";
import type * as Library from "../src/index.js";
import { LIBRARY, embed, expect, ready, test, visit } from "./fixtures.js";

const [FIRST, SECOND, WHOLE] = ["sudoku-first.wasm", "sudoku-second.wasm", "sudoku.wasm"];

const size = (path: string): number => gzipSync(readFileSync(join(WEB, path))).length;
const engines = (paths: string[]): string[] =>
  paths.map((path) => basename(path)).filter((name) => name.endsWith(".wasm"));

/** The package's files that are fetched while an element is opened and gives a lesson. */
async function fetched(page: Page, open: () => Promise<Locator>): Promise<string[]> {
  const paths = new Set<string>();
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  const element = await open();
  await element.getByRole("button", { name: "Hint" }).click();
  await element.getByRole("button", { name: "Next" }).click();
  await expect(element.locator("[part=message]")).toContainText("single");
  return [...paths].filter((path) => path.startsWith("/dist/"));
}

for (const [edition, engine] of [FIRST, SECOND].entries()) {
  test(`a hard Sudoku of edition ${edition + 1} and a hint take at most 110 KB gzipped`, async ({
    page,
  }) => {
    const attributes = `game="sudoku" level="hard" code="A7K3Q" ${edition ? 'edition="2"' : ""}`;
    const files = await fetched(page, () => embed(page, attributes));
    expect(engines(files)).toEqual([engine]);
    expect(files).toContain("/dist/assets/worker.js");
    expect(files.filter((path) => path.includes("patterns"))).toEqual([]);
    const total = files.map(size).reduce((a, b) => a + b);
    console.log(
      `${total} bytes in ${files.length} files, ${size(`/dist/assets/${engine}`)} of wasm`,
    );
    expect(total).toBeLessThanOrEqual(110_000);
  });
}

for (const [attributes, wanted] of Object.entries({
  'level="evil" edition="1"': [FIRST],
  'variant="12x12" level="EASY" edition="2"': [SECOND],
  'level="evil" edition="2"': [WHOLE],
  'edition="latest"': [WHOLE],
  'technique="x-wing"': [WHOLE],
  // Only an engine knows its variants.
  'variant="8x8"': [FIRST, WHOLE],
  'variant="9x9-x-wing" edition="2"': [SECOND, WHOLE],
})) {
  test(`${attributes} fetches ${wanted.join(" and ")}`, async ({ page }) => {
    const open = () => embed(page, `game="sudoku" code="A7K3Q" ${attributes}`);
    expect(engines(await fetched(page, open))).toEqual(wanted);
  });
}

for (const [id, wanted] of [
  [null, FIRST],
  ["sudoku.4x4.easy.1.A7K3Q", FIRST],
  ["sudoku.4x4.easy.2.A7K3Q", WHOLE],
] as const) {
  test(`a given puzzle with the id ${id} fetches ${wanted}`, async ({ page }) => {
    const data = { game: "sudoku", id, board: { givens: [".3..", "12.3", "..3.", "3.1."] } };
    const open = async (): Promise<Locator> => {
      await visit(page, "<seed-puzzle></seed-puzzle>");
      const element = page.locator("seed-puzzle");
      await element.evaluate((node: SeedPuzzle, puzzle) => void (node.puzzle = puzzle), data);
      return ready(element);
    };
    expect(engines(await fetched(page, open))).toEqual([wanted]);
  });
}

test("an element shares the whole game that the page has loaded", async ({ page }) => {
  const open = async (): Promise<Locator> => {
    await visit(page, "");
    await page.evaluate(async (url) => {
      await ((await import(url)) as typeof Library).load("sudoku");
      document.body.innerHTML = '<seed-puzzle game="sudoku" level="easy"></seed-puzzle>';
    }, LIBRARY);
    return ready(page.locator("seed-puzzle"));
  };
  expect(engines(await fetched(page, open))).toEqual([WHOLE]);
});

test("a page may put a version in the script's address, and it is fetched once", async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(basename(request.url())));
  await page.route("/versioned", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<script type="module" src="/dist/element.js?v=2"></script><seed-puzzle game="sudoku">',
    }),
  );
  await page.goto("/versioned");
  await ready(page.locator("seed-puzzle"));
  expect(scripts.filter((name) => name.startsWith("element"))).toEqual(["element.js?v=2"]);
});
