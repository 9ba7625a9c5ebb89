/** Every game gives Python's puzzles in Firefox and WebKit, and plays there as in Chromium. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";

import { LIBRARY } from "../e2e/fixtures.js";
import { CHOSEN } from "../scripts/chosen.js";
import { DIST } from "../scripts/paths.js";
import type * as Library from "../src/index.js";
import { golden, goldenRow } from "../test/golden.js";
import { test } from "./fixtures.js";
import { type Effect, Player } from "./player.js";
import { PHONE, type Tab } from "./tab.js";

const CODE = "A7K3Q";

/** A puzzle's id, and the first move that the coach teaches in it. */
async function opening(name: string): Promise<{ id: string; move: string }> {
  const { load } = (await import(pathToFileURL(join(DIST, "index.js")).href)) as typeof Library;
  const game: Library.Game = await load(name);
  const puzzle = game.generate(CODE);
  const { moves, removes } = game.coach(puzzle);
  return { id: puzzle.id!, move: [...moves, ...removes][0]! };
}

async function goldenRows(tab: Tab, name: string, ids: string[]): Promise<unknown> {
  const compute = async (row: typeof goldenRow, url: string, name: string, ids: string[]) => {
    const game = await ((await import(url)) as typeof Library).load(name);
    const aside = await game.background.replay(ids[0]!);
    // As text, since drivers differ in what they make of an object.
    return JSON.stringify({ rows: ids.map((id) => row(game, id)), aside: aside.board() });
  };
  const script = `return (${compute.toString()})(${goldenRow.toString()}, ...arguments)`;
  return JSON.parse(await tab.driver.executeScript<string>(script, LIBRARY, name, ids));
}

const inEach = <R>(tabs: Tab[], act: (tab: Tab) => Promise<R>): Promise<R[]> =>
  Promise.all(tabs.map(act));

type Inputs = Record<string, (player: Player) => Promise<void>>;

const MOUSE: Inputs = {
  click: (player) => player.tap("left"),
  drag: (player) => player.drag("left"),
};
const KEYBOARD: Inputs = { keys: (player) => player.type(), arrows: (player) => player.steer() };
const FINGER: Inputs = {
  tap: (player) => player.tap("finger"),
  swipe: (player) => player.drag("finger"),
};

/** Tries each input of a device. A board need not take them all, but one must make a move. */
async function effectsOf(player: Player, device: Inputs): Promise<Record<string, Effect>> {
  const effects: Record<string, Effect> = {};
  for (const [name, input] of Object.entries(device)) {
    effects[name] = await player.effectOf(() => input(player));
  }
  const [all, { engine }] = [Object.values(effects), player.tab];
  const tried = `${Object.keys(device).join(" or ")} in ${engine}`;
  expect.soft(all, tried).toContainEqual(expect.objectContaining({ moved: true }));
  expect.soft(all, tried).not.toContainEqual(expect.objectContaining({ paused: true }));
  return effects;
}

/** Plays a game on a phone's screen. It gives the board's width, and each device's effects. */
async function playOnPhone(tab: Tab, origin: string, game: string, move: string) {
  await tab.openOnPhone(origin, `<seed-puzzle game="${game}" code="${CODE}"></seed-puzzle>`);
  const player = new Player(tab, move);
  const width = await player.ready();
  await player.learn();
  await tab.screenshot(`${game}-phone`);
  const pageWidth = await tab.run(() => document.documentElement.scrollWidth);
  expect.soft(pageWidth, tab.engine).toBeLessThanOrEqual(PHONE.width);
  await tab.keys(Key.ESCAPE);
  const effects: object[] = [await effectsOf(player, MOUSE), await effectsOf(player, KEYBOARD)];
  // WebKitGTK's driver has no touch screen, and lets go of the left button for the right one.
  if (tab.engine !== "webkit") {
    effects.push(await player.effectOf(() => player.rightClick()), await effectsOf(player, FINGER));
  }
  await tab.expectNoErrors();
  return { engine: tab.engine, width, effects };
}

/** The title, and the buttons that leave the board in view. */
const TOOLS =
  "[part=title], .board-bar button, .tools button:not([aria-keyshortcuts=H], [aria-expanded])";

for (const game of CHOSEN) {
  test(`${game} has Python's golden puzzles`, async ({ tabs, origin }) => {
    const rows = golden(game);
    const ids = rows.map((row) => row.id);
    await inEach(tabs.slice(1), async (tab) => {
      await tab.open(origin);
      expect(await goldenRows(tab, game, ids), tab.engine).toEqual({ rows, aside: rows[0]!.board });
    });
  });

  test(`${game} fits a phone, and takes input as in Chromium`, async ({ tabs, origin }) => {
    const { move } = await opening(game);
    const [usual, ...others] = await inEach(tabs, (tab) => playOnPhone(tab, origin, game, move));
    for (const { engine, width, effects } of others) {
      expect.soft(Math.abs(width - usual!.width), engine).toBeLessThan(2);
      expect.soft(effects, engine).toEqual(usual!.effects.slice(0, effects.length));
    }
  });

  test(`${game} plays on in the site after a click on a tool`, async ({ tabs, site }) => {
    const { id, move } = await opening(game);
    await inEach(tabs.slice(1), async (tab) => {
      await tab.open(`${site}#/${id}`);
      const player = new Player(tab, move);
      await player.ready();
      await player.learn();
      await tab.keys("h");
      expect((await player.look()).moved, tab.engine).toBe(true);
      await tab.screenshot(`${game}-site`);
      for (let index = 0, spot; (spot = await tab.find({ css: TOOLS, index })); index++) {
        await tab.stroke("left", spot);
        expect((await player.look()).paused, `${spot.text} in ${tab.engine}`).toBe(false);
      }
      await tab.expectNoErrors();
    });
  });
}
