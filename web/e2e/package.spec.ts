/** The packed tarball, installed in a project outside the checkout and used as its manual says. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { Page } from "@playwright/test";
import { type PreviewServer, build, createServer, preview } from "vite";

import { FOLDERS } from "../scripts/folders.js";
import { ROOT, TSC, WEB } from "../scripts/paths.js";
import { writeTypes } from "../scripts/types.js";
import { expect, ready, test } from "./fixtures.js";

const HINT = "Only 1 fits in r7c3.";
const ELEMENT = '<seed-puzzle game="sudoku" level="hard" code="A7K3Q"></seed-puzzle>';
const PROGRAM = `
  import { load } from "seedpuzzles";
  export async function hint() {
    const sudoku = await load("sudoku");
    const puzzle = await sudoku.background.generate("A7K3Q", { level: "hard" });
    return sudoku.hint(puzzle).text;
  }`;
const LOOPBACK = { host: "127.0.0.1", port: 0 };

// Playwright asks for colours, which Node would put round a printed boolean.
const env = { ...process.env, FORCE_COLOR: "0" };
let root: string;

const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: root, env, encoding: "utf8", timeout: 100_000 }).trim();
const write = (file: string, text: string) => writeFileSync(join(root, file), text);
const address = (server: Pick<PreviewServer, "resolvedUrls">) => server.resolvedUrls!.local[0]!;

/** Serves a folder as it is, to any origin. */
const serveFolder = (outDir: string) =>
  preview({ root, logLevel: "error", build: { outDir }, preview: { ...LOOPBACK, cors: true } });

async function expectPlayable(page: Page, url: string): Promise<void> {
  await page.goto(url);
  const element = await ready(page.locator("seed-puzzle"));
  await element.getByRole("button", { name: "Hint" }).click();
  await element.getByRole("button", { name: "Next" }).click();
  await expect(element).toContainText("Only 1 fits in r7c3");
}

test.beforeAll(() => {
  writeTypes();
  root = realpathSync(mkdtempSync(join(tmpdir(), "seedpuzzles-")));
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", WEB);
  write("package.json", '{"type": "module"}');
  run("npm", "install", "--offline", "--silent", "--no-audit", tarball);
  write("hint.js", PROGRAM);
  write(
    "main.js",
    `import "seedpuzzles/element"; import { hint } from "./hint.js";
    document.title = await hint();`,
  );
  write("index.html", `<!doctype html><script type="module" src="/main.js"></script>${ELEMENT}`);
});

test.afterAll(() => rmSync(root, { recursive: true }));

test("Node runs it, and exits when the worker is idle", () => {
  write("node.js", 'import { hint } from "./hint.js"; console.log(await hint());');
  expect(run(process.execPath, "node.js")).toBe(HINT);
  const licences = readFileSync(join(root, "node_modules/seedpuzzles/dist/licences.txt"), "utf8");
  const declared = Object.values(FOLDERS).flatMap((game) => Object.values(game.licences ?? {}));
  for (const file of ["LICENSE", ...declared.flat()]) {
    expect(licences).toContain(readFileSync(join(ROOT, file), "utf8"));
  }
});

for (const manual of ["README.md", "../docs/web.md"]) {
  test(`the example in ${manual} prints what its comments say`, () => {
    const [, code = ""] = /```js\n(.*?)```/s.exec(readFileSync(join(WEB, manual), "utf8")) ?? [];
    write("example.js", code);
    expect(run(process.execPath, "example.js").split("\n")).toEqual(code.match(/(?<=; \/\/ ).*/g));
  });
}

test("its types stand alone, and know each game's board", () => {
  write(
    "typed.ts",
    `${PROGRAM}
    import "seedpuzzles/element";
    export const element: { puzzle: unknown } = document.createElement("seed-puzzle");
    const board = (await load("killer")).daily().board();
    export const sum: number | undefined = board.cages[0]?.[0];
    // @ts-expect-error Only Sudoku has them.
    board.givens;`,
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--skipDefaultLibCheck"];
  expect(run(process.execPath, TSC, ...flags, "typed.ts")).toBe("");
});

test("a plain page plays it, from the same origin and from another", async ({ page }) => {
  const [files, other] = await Promise.all([
    serveFolder("node_modules"),
    serveFolder("node_modules"),
  ]);
  const script = `${address(files)}seedpuzzles/dist/element.js`;
  write("node_modules/plain.html", `<script type="module" src="${script}"></script>${ELEMENT}`);
  try {
    for (const server of [files, other]) await expectPlayable(page, `${address(server)}plain.html`);
  } finally {
    await Promise.all([files.close(), other.close()]);
  }
});

test("a Vite project plays it, in development and built", async ({ page }) => {
  await build({ root, logLevel: "error" });
  const development = await createServer({ root, logLevel: "error", server: LOOPBACK });
  const servers = [await development.listen(), await serveFolder("dist")];
  try {
    for (const server of servers) {
      await expectPlayable(page, address(server));
      await expect(page).toHaveTitle(HINT);
    }
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
});
