import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { WEB } from "../scripts/paths.js";
import { embed, expect, test } from "./fixtures.js";

test("a page that plays Sudoku and takes a hint fetches at most 110 KB gzipped", async ({
  page,
}) => {
  const paths = new Set<string>();
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  const element = await embed(page, 'game="sudoku" level="hard" code="A7K3Q"');
  await element.getByRole("button", { name: "Hint" }).click();
  await element.getByRole("button", { name: "Next" }).click();
  await expect(element).toContainText("Only 1 fits in r7c3");

  const files = [...paths].filter((path) => path.startsWith("/dist/"));
  expect(files).toContain("/dist/assets/sudoku.wasm");
  expect(files).toContain("/dist/assets/worker.js");
  const size = (path: string) => gzipSync(readFileSync(join(WEB, path))).length;
  const total = files.map(size).reduce((a, b) => a + b);
  console.log(
    `${total} bytes in ${files.length} files, ${size("/dist/assets/sudoku.wasm")} of wasm`,
  );
  expect(total).toBeLessThanOrEqual(110_000);
});
