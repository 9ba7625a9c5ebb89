/** The referee's page in each browser, behind the manual's nginx recipe. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { type APIRequestContext, expect, request } from "@playwright/test";

import { test } from "./fixtures.js";
import { type Hosted, hostReferee } from "./proxy.js";

let folder: string, hosted: Hosted, client: APIRequestContext;

const statusOf = async (path: string): Promise<number> =>
  (await client.get(hosted.url + path)).status();

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "proxy-"));
  hosted = await hostReferee(folder);
  client = await request.newContext({ ignoreHTTPSErrors: true });
  await expect(async () => expect(await statusOf("puzzles")).toBe(200)).toPass();
});

test.afterAll(() => {
  hosted.stop();
  rmSync(folder, { recursive: true });
});

test("a player signs in, writes, reloads and checks, and is never refused", async ({ tabs }) => {
  const earlier = hosted.log().length;
  for (const tab of tabs) {
    const type = async (index: number, text: string): Promise<void> => {
      await tab.click({ css: "input", index });
      await tab.keys(text);
    };
    await tab.driver.get(hosted.url);
    await tab.click({ css: "main a", words: "Sign in" });
    await type(0, `${tab.engine}@example.org`);
    await type(1, tab.engine);
    const old = hosted.link();
    await tab.press("Mail me a link");
    await expect.poll(hosted.link, { timeout: 30_000 }).not.toBe(old);
    await tab.driver.get(hosted.link()!);
    await tab.press("Sign in on this device");
    await tab.click({ css: "[data-phase=open] a" });
    await tab.press("Start the clock");
    await tab.click({ css: ".cell", index: 3 });
    await tab.click({ css: ".key", words: "2" });
    await tab.click({ css: ".cell", index: 4 });
    await tab.keys("1");
    for (let loads = 0; loads < 3; loads++) {
      await tab.driver.navigate().refresh();
      expect((await tab.spot({ css: "[aria-label=Board]" })).text, tab.engine).toBe("21");
    }
    await tab.screenshot("referee");
    await tab.press("Check");
    await tab.press("Check and finish");
    expect((await tab.spot({ css: "[role=status][data-tone=bad]" })).text).toMatch(/^Wrong\./);
  }
  const asked = hosted
    .log()
    .slice(earlier)
    .filter((line) => line.includes(" /daily/"));
  expect(asked.filter((line) => !/^[23]\d\d (PASSED|DELAYED) /.test(line))).toEqual([]);
});

test("ten cold loads at once get all their files", async () => {
  const manifest = await (await client.get(hosted.url)).text();
  const files = new Set(manifest.match(/page\/[\w.]+/g));
  for (const file of files) {
    const text = await (await client.get(hosted.url + file)).text();
    for (const [, name] of text.matchAll(/^import .* "\.\/(.+)";$/gm)) files.add(`page/${name!}`);
  }
  expect(files.size).toBeGreaterThan(15);
  const loads = Array.from({ length: 10 }, () => ["", ...files]).flat();
  expect(new Set(await Promise.all(loads.map(statusOf)))).toEqual(new Set([200]));
});

test("a flood of the API is refused", async () => {
  const flood = Array.from({ length: 300 }, () => statusOf("leaderboard"));
  expect(new Set(await Promise.all(flood))).toEqual(new Set([200, 429]));
});
