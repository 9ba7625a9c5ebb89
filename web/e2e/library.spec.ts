import type * as Library from "../src/index.js";
import { LIBRARY, expect, test, visit } from "./fixtures.js";

test("the page lives on during a search, which an abort stops", async ({ page }) => {
  await visit(page, "");
  const outcome = await page.evaluate(async (url) => {
    const sudoku = await ((await import(url)) as typeof Library).load("sudoku");
    const empty = sudoku.fromDict({ game: "sudoku", board: { givens: Array(81).fill(0) } });
    const stop = new AbortController();
    await sudoku.background.count(empty);
    const options = { limit: null, budget: Number.MAX_SAFE_INTEGER, signal: stop.signal };
    const endless = sudoku.background.count(empty, options).catch(String);
    await new Promise(requestAnimationFrame);
    stop.abort("stopped");
    return [await endless, await sudoku.background.count(empty, { limit: 7 })];
  }, LIBRARY);
  expect(outcome).toEqual(["stopped", 7]);
});

for (const file of ["sudoku.wasm", "worker.js"]) {
  test(`a failed fetch of ${file} is an error, and a second try works`, async ({ page }) => {
    await page.context().route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await visit(page, "");
    const attempt = () =>
      page.evaluate(async (url) => {
        const { replay } = (await import(url)) as typeof Library;
        return replay("sudoku.4x4.easy.1.A7K3Q").then((puzzle) => puzzle.code, String);
      }, LIBRARY);
    expect(await attempt()).toMatch(/^LoadFailed: /);
    expect(await attempt()).toBe("A7K3Q");
  });
}
