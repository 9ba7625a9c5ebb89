import { defineConfig } from "@playwright/test";

import { testFiles } from "./scripts/chosen.js";
import { pathOf } from "./scripts/programs.js";

/** CI has no time for these. */
const SLOWEST = ["web/e2e/games/lessons.spec.ts", "web/e2e/referee-life.spec.ts"];

export default defineConfig({
  testDir: "..",
  testMatch: testFiles("web/e2e", "spec"),
  testIgnore: process.env.SEEDPUZZLES_QUICK ? SLOWEST : [],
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
    launchOptions: {
      executablePath: pathOf("CHROMIUM"),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
