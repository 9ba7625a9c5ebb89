/** Starts the system's own browsers, each under its WebDriver server. Nothing is downloaded. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";

import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";

import { pathOf } from "../scripts/programs.js";
import { freePort } from "./ports.js";

export type Engine = "chromium" | "firefox" | "webkit";

/** Takes what ends a process that was started. */
type Defer = (stop: () => unknown) => void;

async function session(
  server: string,
  capabilities: object,
  defer: Defer,
  env = process.env,
): Promise<WebDriver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const service = spawn(server, [`--port=${port}`], { env, stdio: "ignore" });
  defer(() => service.kill());
  await expect(() => fetch(`${url}/status`), `${server} answers`).toPass({ timeout: 60_000 });
  const driver = await new Builder()
    .usingServer(url)
    // The proxy of the referee's test signs its own certificate.
    .withCapabilities({ ...capabilities, acceptInsecureCerts: true })
    .build();
  // A browser that hangs would never answer.
  defer(() => Promise.race([driver.quit(), setTimeout(20_000, null, { ref: false })]));
  await driver.manage().setTimeouts({ script: 300_000 });
  await driver.manage().window().setRect({ width: 1000, height: 900 });
  return driver;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function screen(defer: Defer): Promise<string> {
  const options = ["-displayfd", "3", "-screen", "0", "1000x900x24", "-nolisten", "tcp"];
  const server = spawn(pathOf("XVFB"), options, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  defer(() => server.kill());
  const [number] = (await once(server.stdio[3] as Readable, "data")) as [Buffer];
  return `:${String(number).trim()}`;
}

export const START: Readonly<Record<Engine, (defer: Defer) => Promise<WebDriver>>> = {
  chromium(defer) {
    const args = ["--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars"];
    // With a pipe for its commands, it ends when its driver does.
    args.push("--remote-debugging-pipe");
    const options = { "goog:chromeOptions": { binary: pathOf("CHROMIUM"), args } };
    return session(pathOf("CHROMEDRIVER"), { browserName: "chrome", ...options }, defer);
  },
  firefox(defer) {
    const options = { "moz:firefoxOptions": { binary: pathOf("FIREFOX"), args: ["-headless"] } };
    return session(pathOf("GECKODRIVER"), { browserName: "firefox", ...options }, defer);
  },
  async webkit(defer) {
    // With no GPU, it is far quicker to paint without OpenGL.
    const painting = { GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const env = { ...process.env, ...painting, DISPLAY: await screen(defer) };
    return session(pathOf("WEBKITDRIVER"), { browserName: "MiniBrowser" }, defer, env);
  },
};
