/** Playwright only runs these tests: it cannot drive the system's Firefox or WebKit. */

import { join } from "node:path";

import { test as base } from "@playwright/test";
import { preview } from "vite";

import { serve } from "../e2e/server.js";
import { buildSite } from "../site/build.js";
import { type Engine, START } from "./drivers.js";
import { Tab } from "./tab.js";

interface Shared {
  /** Where the bundle is served. */
  origin: string;
  /** The demo site's address. */
  site: string;
  /** Chromium, which the others are held to, and then the others. */
  tabs: [Tab, ...Tab[]];
}

/* eslint-disable no-empty-pattern -- Playwright reads the pattern. */
export const test = base.extend<object, Shared>({
  origin: [
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  site: [
    async ({}, use, { project }) => {
      const outDir = join(project.outputDir, "site");
      await buildSite(outDir);
      const server = await preview({ build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
      await use(server.resolvedUrls!.local[0]!);
      await server.close();
    },
    { scope: "worker" },
  ],
  tabs: [
    async ({}, use, { workerIndex }) => {
      const [tabs, stops] = [[] as Tab[], [] as (() => unknown)[]];
      try {
        for (const engine of Object.keys(START) as Engine[]) {
          const driver = await START[engine]((stop) => stops.unshift(stop));
          tabs.push(new Tab(engine, driver));
          const version = (await driver.getCapabilities()).getBrowserVersion();
          if (workerIndex === 0) console.log(engine, version);
        }
        await use(tabs as Shared["tabs"]);
      } finally {
        for (const stop of stops) await Promise.allSettled([stop()]);
      }
    },
    { scope: "worker", timeout: 600_000 },
  ],
});
