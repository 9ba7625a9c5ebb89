/** One browser's tab, with a mouse, a finger and a keyboard that its driver works. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import { Command, Name } from "selenium-webdriver/lib/command.js";

import { WEB } from "../scripts/paths.js";
import type { Engine } from "./drivers.js";

export const PHONE = { width: 390, height: 720 };
const SCREENSHOTS = join(WEB, "test-results/browsers");

/** An element on show, in the page or in its puzzle. */
export interface Target {
  readonly css: string;
  /** Its whole text. */
  readonly words?: string;
  /** Its place among those that fit. */
  readonly index?: number;
  /** Whether to give it the focus. */
  readonly focus?: boolean;
}

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly tag: string;
  readonly text: string;
}

export type Pointer = "left" | "right" | "finger";

/** What the page keeps for `errors`. */
type Watched = Window & { errors?: string[] };

export class Tab {
  #frame: WebElement | null = null;

  constructor(
    readonly engine: Engine,
    readonly driver: WebDriver,
  ) {}

  /** Runs a function in the page. It can use nothing outside itself. */
  run<A extends unknown[], R>(code: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    return this.driver.executeScript(`return (${code.toString()})(...arguments)`, ...args);
  }

  /** Opens a page with nothing stored. */
  async open(url: string): Promise<void> {
    this.#frame = null;
    // A page that is left saves its game, so the storage is cleared from another.
    await this.driver.get(new URL("/page.css", url).href);
    await this.run(() => localStorage.clear());
    await this.driver.get(url);
    await this.#watch();
  }

  /** No browser's window is as narrow as a phone, so the body goes in a frame at its corner. */
  async openOnPhone(origin: string, body: string): Promise<void> {
    const page = (html: string): string => `${origin}/?body=${encodeURIComponent(html)}`;
    const size = `width="${PHONE.width}" height="${PHONE.height}" frameborder="0"`;
    await this.open(page(`<iframe ${size} src="${page("")}"></iframe>`));
    this.#frame = await this.driver.findElement(By.css("iframe"));
    await this.driver.switchTo().frame(this.#frame);
    await this.#watch();
    await this.run((html: string) => void (document.querySelector("main")!.innerHTML = html), body);
  }

  #watch(): Promise<void> {
    return this.run(() => {
      const errors: string[] = ((window as Watched).errors = []);
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
      addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    });
  }

  async expectNoErrors(): Promise<void> {
    expect(await this.run(() => (window as Watched).errors), this.engine).toEqual([]);
  }

  /** Presses at one point and lets go at another, or at the same. */
  async stroke(pointer: Pointer, from: Spot, to = from): Promise<void> {
    const pointerType = pointer === "finger" ? "touch" : "mouse";
    const button = pointer === "right" ? 2 : 0;
    const move = (share: number) => ({
      type: "pointerMove",
      duration: 0,
      x: Math.round(from.x + (to.x - from.x) * share),
      y: Math.round(from.y + (to.y - from.y) * share),
    });
    const way = to === from ? [] : [0.5, 1].map(move);
    const actions = [
      move(0),
      { type: "pointerDown", button },
      ...way,
      { type: "pointerUp", button },
    ];
    const source = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    await this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source]));
    await this.settle();
  }

  /** Scrolls to an element, and gives its middle, or that of the strip that shows of a card. */
  async find(target: Target): Promise<Spot | null> {
    return this.run((target: Target) => {
      const { css, words, index = 0, focus } = target;
      const roots = [document, document.querySelector("seed-puzzle")?.shadowRoot];
      const node = roots
        .flatMap((root) => [...(root?.querySelectorAll<HTMLElement>(css) ?? [])])
        .filter((one) => one.getClientRects().length)
        .filter((one) => !words || one.textContent.trim() === words)[index];
      if (!node) return null;
      if (focus) node.focus();
      node.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { x, y, width, height } = node.getBoundingClientRect();
      const down = node.matches("[data-card]") ? 10 : height / 2;
      return { x: x + width / 2, y: y + down, width, tag: node.localName, text: node.textContent };
    }, target);
  }

  /** As `find`, but it waits for the element. */
  spot(target: Target): Promise<Spot> {
    const what = `${this.engine} does not show ${JSON.stringify(target)}`;
    return this.driver.wait(() => this.find(target), 60_000, what, 50) as Promise<Spot>;
  }

  async click(target: Target, pointer: Pointer = "left"): Promise<void> {
    await this.stroke(pointer, await this.spot(target));
  }

  press(words: string): Promise<void> {
    return this.click({ css: "button", words });
  }

  async keys(...keys: string[]): Promise<void> {
    await this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
    await this.settle();
  }

  /** Waits for a frame, as a driver may answer before the page has the input; then for glides. */
  async settle(): Promise<void> {
    await this.run(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const moving = document.querySelector("seed-puzzle")?.shadowRoot?.getAnimations() ?? [];
      const ending = moving.filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map((one) => one.finished));
    });
  }

  async screenshot(name: string): Promise<void> {
    if (this.#frame) await this.driver.switchTo().defaultContent();
    // WebKitGTK waits for the next paint, which a still page never has.
    await this.run(() => {
      const flicker = { opacity: [1, 0.998] };
      document.body.animate(flicker, { duration: 100, iterations: Infinity });
    });
    const picture = await (this.#frame ?? this.driver).takeScreenshot();
    await this.run(() => document.body.getAnimations().forEach((one) => one.cancel()));
    if (this.#frame) await this.driver.switchTo().frame(this.#frame);
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${name}-${this.engine}.png`), picture, "base64");
  }
}
