import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

import { testFiles } from "./scripts/chosen.js";

function chromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("there is no chromium on the PATH: install it, or set CHROMIUM");
  return path;
}

export default defineConfig({
  testDir: "..",
  testMatch: testFiles("web/e2e", "spec"),
  respectGitIgnore: true,
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    timezoneId: "UTC",
    launchOptions: { executablePath: chromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
