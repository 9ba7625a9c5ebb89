/** What the specs of the demo site share. */

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

import type { Page } from "@playwright/test";

import { buildSite } from "../site/build.js";
import type { SeedPuzzle } from "../src/element/index.js";
import { expect, test } from "./fixtures.js";

const PATH = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

interface Host {
  /** The folder that is served. */
  folder: string;
  online: boolean;
  /** The site's address. */
  site: string;
  /** A folder that is removed after the tests. */
  scratch: string;
  release: string;
}

/** Builds the site for a file's tests, on a plain static host that knows nothing of wasm. */
export function hostSite(): Host {
  const host = { folder: "", online: true, site: "", scratch: "", release: "" };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, "http://localhost");
    const file = pathname.slice(PATH.length) || "index.html";
    if (!host.online) request.destroy();
    else if (!pathname.startsWith(PATH)) response.writeHead(404).end();
    else {
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      readFile(join(host.folder, file)).then(
        (content) => response.writeHead(200, { "content-type": type }).end(content),
        () => response.writeHead(404).end(),
      );
    }
  });

  test.beforeAll(async () => {
    host.scratch = mkdtempSync(join(tmpdir(), "site-"));
    host.release = await buildSite(join(host.scratch, "first"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    host.site = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
  });
  test.beforeEach(async ({ context }) => {
    Object.assign(host, { folder: join(host.scratch, "first"), online: true });
    await context.clock.setFixedTime("2027-01-07T12:00Z");
  });
  test.afterAll(() => {
    server.close().closeAllConnections();
    rmSync(host.scratch, { recursive: true });
  });
  return host;
}

export function withoutServiceWorkers(): void {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker")),
  );
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name }).click();
export const caption = (page: Page) => page.locator("seed-puzzle [part=caption]");
export const sharedLink = (page: Page) => page.getByLabel("Link to this puzzle");
export const shown = (page: Page) =>
  page.locator("seed-puzzle").evaluate((node: SeedPuzzle) => node.puzzle);

/** H asks for a lesson, turns its pages and accepts its move. */
export async function winByHints(page: Page): Promise<void> {
  await expect(caption(page)).toBeAttached();
  await page.locator("seed-puzzle").evaluate((node: SeedPuzzle) => node.focus());
  const message = page.locator("seed-puzzle [part=message]");
  await expect(async () => {
    await page.keyboard.press("h");
    expect(await message.textContent()).toContain("Solved in");
  }).toPass({ intervals: [0] });
}
