/** A game's daily, and its puzzles by code. */

import { toDay } from "../../src/core/days.js";
import { spellId } from "../../src/core/ids.js";
import { captionOf } from "../../src/element/caption.js";
import { html, set } from "../../src/element/dom.js";
import type { SeedPuzzle } from "../../src/element/index.js";
import { openRecord } from "../../src/element/records.js";
import {
  type Day,
  type Game,
  type GameName,
  InvalidSeed,
  type PuzzleData,
  Unsupported,
  load,
  newCode,
  parseId,
  today,
} from "../../src/index.js";
import { gameNamed, levelNumber } from "./catalogue.js";
import { chooser } from "./chooser.js";
import { markOf, takesMark } from "./codes.js";
import { dailyEdition, dailyIds, isDaily } from "./dailies.js";
import { FIRST_DAY, TZ } from "./days.js";
import { freeId, offerFreeId } from "./free.js";
import { levelPage } from "./levels.js";
import { gamePage, sharing, siteAddress } from "./parts.js";
import { unfinishedCard } from "./unfinished.js";

/** A link from a friend further east may be for a day that has not begun here. */
const EARLIEST_ZONE = "UTC+14";

const editionAttributes = (edition: number) => ({ edition, "edition-mark": markOf(edition) });

function board(attributes: Record<string, string | boolean | null>, edition: number): SeedPuzzle {
  const calendar = { tz: TZ, "first-day": FIRST_DAY };
  return html("seed-puzzle", { ...attributes, ...editionAttributes(edition), ...calendar });
}

function side(element: SeedPuzzle, ...cards: HTMLElement[]): HTMLElement {
  const { root, link } = sharing();
  root.hidden = true;
  element.addEventListener("puzzle-ready", () => {
    link.value = `${siteAddress()}#/${element.puzzle!.id!}`;
    root.hidden = false;
  });
  return html("div", { class: "side" }, ...cards, root);
}

function released(day: Day): Day {
  if (toDay(day) <= today(EARLIEST_ZONE)) return day;
  throw new InvalidSeed(`the daily of ${day} is not out yet`);
}

const tabOf = (day: Day): string => (day >= today(TZ) ? "" : "archive");

export async function dailyPage(name: GameName, day: Day | null): Promise<HTMLElement> {
  const game: Game = await load(name);
  let shown = day ? released(day) : today(TZ);
  const element = board({ game: name, daily: true, day }, dailyEdition(name, shown));
  // Left overnight, the element moves on to a new day, whose daily may be of another edition.
  element.addEventListener("puzzle-ready", () => {
    const { seed } = parseId(element.puzzle!.id!);
    if (seed === shown) return;
    shown = seed;
    // Later, as this unloads the puzzle that the event's other listeners read.
    queueMicrotask(() => set(element, editionAttributes(dailyEdition(name, seed))));
  });
  const others = unfinishedCard([name], dailyIds(name, shown));
  return gamePage(name, tabOf(shown), element, side(element, ...others, chooser(game, element)));
}

function notTheDaily(game: GameName, day: Day): HTMLElement {
  const daily = html("a", { href: `#/${game}/${day}` }, "the daily");
  const words = ["This puzzle has a date, but it is not ", daily, " and adds nothing to a streak."];
  return html("p", { class: "note" }, ...words);
}

export async function idPage(text: string, signal: AbortSignal): Promise<HTMLElement> {
  const spec = parseId(text);
  const [name, id] = [gameNamed(spec.game), spellId(spec)];
  const number = levelNumber(name, id);
  if (number) return levelPage(name, number, signal);
  const game: Game = await load(name);
  const { variant, level, edition, seed } = spec;
  const dated = seed.includes("-");
  const which = { day: dated && released(seed), code: !dated && seed };
  const element = board({ game: name, variant, level, ...which }, edition);
  const cards = [...unfinishedCard([name], [id]), chooser(game, element, spec)];
  if (isDaily(id)) return gamePage(name, tabOf(seed), element, side(element, ...cards));

  if (!takesMark(seed)) element.removeAttribute("edition-mark");
  if (dated) {
    const caption = captionOf(game, { ...spec, code: null, day: seed }).replace("Daily · ", "");
    set(element, { caption });
    cards.unshift(notTheDaily(name, seed));
  }
  element.addEventListener("puzzle-ready", () => offerFreeId(name, id));
  return gamePage(name, "free", element, side(element, ...cards));
}

/** Goes on with a puzzle that has no id, from its save. */
export function givenPage(name: string): HTMLElement {
  const game = gameNamed(name.split(".")[0]!);
  const puzzle = openRecord(`attempt/${name}`, "attempt", (save) => save.puzzle as PuzzleData);
  if (!puzzle) throw new Unsupported("this address opens only in the browser that has the game");
  const element = html("seed-puzzle");
  element.puzzle = puzzle;
  const others = html("div", { class: "side" }, ...unfinishedCard([game], [name]));
  return gamePage(game, "free", element, others);
}

/** Goes on with the last puzzle of free play, or starts the first. */
export async function freePage(name: GameName, signal: AbortSignal): Promise<HTMLElement> {
  const game: Game = await load(name);
  const usual = {
    variant: Object.keys(game.variantsOf("latest"))[0]!,
    level: game.facts.defaultLevel,
  };
  const edition = game.editions.at(-1)!;
  const id = freeId(name) ?? spellId({ game: name, ...usual, edition, seed: newCode() });
  signal.throwIfAborted();
  history.replaceState(null, "", `#/${id}`);
  return idPage(id, signal);
}
