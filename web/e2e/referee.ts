/** The server and the steps that the referee's specs share. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import type { Page } from "@playwright/test";

import { expect, test } from "./fixtures.js";

export const TODAY = "2027-01-07";
export let base: string;

/** Runs a server for the tests of the calling file. */
export function withReferee(): void {
  let host: ChildProcess, folder: string;
  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "referee-"));
    const script = join(import.meta.dirname, "referee_host.py");
    const started = spawn("python", [script, folder], { stdio: ["ignore", "pipe", "inherit"] });
    host = started;
    for await (base of createInterface(started.stdout)) return;
    throw new Error("the referee did not start: `python` needs the packages, as `dev.py` gives it");
  });

  test.afterAll(async () => {
    if (host.kill()) await once(host, "exit");
    rmSync(folder, { recursive: true });
  });
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string) => button(page, name).click();
export const cell = (page: Page, name: string) => page.locator(`.cell[data-name="${name}"]`);

export async function signIn(page: Page, email: string, nickname: string, site = "daily") {
  await page.goto(`${base}/${site}#/account`);
  await page.getByLabel("Email address").fill(email);
  await press(page, "Mail me a link");
  await expect(page.getByRole("status")).toContainText(email);
  await page.goto((await (await page.request.get(`${base}/link`)).json()) as string);
  await press(page, "Sign in on this device");
  await page.getByLabel("Nickname").fill(nickname);
  await press(page, "Sign in on this device");
  await expect(page.getByRole("link", { name: nickname })).toBeVisible();
}

/** Opens a puzzle, and gives its solution as pairs of a field's name and its value. */
export async function open(page: Page, key: string, start?: string, site = "daily") {
  const answer = page.waitForResponse(new RegExp(`${key}/(start|unscored)$`));
  await page.goto(`${base}/${site}/#/play/${key}`);
  if (start) await press(page, start);
  const { view } = (await (await answer).json()) as { view: unknown };
  const solved = await page.request.post(`${base}/solve`, { data: view });
  await expect(page.getByRole("group", { name: "Board" })).toBeVisible();
  return ((await solved.json()) as string[]).map((move) => move.split("=") as [string, string]);
}
