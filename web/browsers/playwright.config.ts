import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../test-results/browsers",
  testMatch: process.env.SEEDPUZZLES_GAMES ? "games.spec.ts" : "*.spec.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
});
