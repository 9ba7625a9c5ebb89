/** A game's daily, and its puzzles by code. */

import { seal, text, unseal } from "../../src/attempt/saves.js";
import { toDay } from "../../src/core/days.js";
import { spellId } from "../../src/core/ids.js";
import { html, set } from "../../src/element/dom.js";
import type { SeedPuzzle } from "../../src/element/index.js";
import { read, write } from "../../src/element/storage.js";
import {
  type Day,
  type Game,
  type GameName,
  InvalidSeed,
  load,
  newCode,
  parseId,
  today,
} from "../../src/index.js";
import { gameNamed } from "./catalogue.js";
import { chooser } from "./chooser.js";
import { markOf, takesMark } from "./codes.js";
import { dailyEdition } from "./dailies.js";
import { FIRST_DAY, TZ } from "./days.js";
import { gamePage, sharing, siteAddress } from "./parts.js";

/** A link from a friend further east may be for a day that has not begun here. */
const EARLIEST_ZONE = "UTC+14";

/** The id of the last puzzle that was opened in free play. */
const lastId = (game: string): string | null =>
  read(`site/${game}`, (save) => {
    const id = text("id", unseal("last", save).id);
    parseId(id);
    return id;
  });

function keepLastId(game: string, id: string): void {
  lastId(game); // Reading protects a newer version's record.
  write(`site/${game}`, JSON.stringify(seal("last", { id })));
}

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

export async function dailyPage(name: GameName, day: Day | null): Promise<HTMLElement> {
  const game: Game = await load(name);
  let shown = day ? released(day) : today(TZ);
  const element = board({ game: name, daily: true, day }, await dailyEdition(game, shown));
  // Left overnight, the element moves on to a new day, whose daily may be of another edition.
  element.addEventListener("puzzle-ready", () => {
    const { seed } = parseId(element.puzzle!.id!);
    if (seed === shown) return;
    shown = seed;
    void dailyEdition(game, seed).then((edition) => set(element, editionAttributes(edition)));
  });
  const tab = shown >= today(TZ) ? "" : "archive";
  return gamePage(name, tab, element, side(element, chooser(game)));
}

export async function idPage(id: string): Promise<HTMLElement> {
  const spec = parseId(id);
  const name = gameNamed(spec.game);
  const game: Game = await load(name);
  const { variant, level, edition, seed } = spec;
  const daily = seed.includes("-");
  const which = { day: daily && released(seed), code: !daily && seed };
  const element = board({ game: name, variant, level, ...which }, edition);
  if (!takesMark(seed)) element.removeAttribute("edition-mark");
  if (!daily) element.addEventListener("puzzle-ready", () => keepLastId(name, id));
  return gamePage(name, daily ? "" : "free", element, side(element, chooser(game, spec)));
}

/** Goes on with the last puzzle of free play, or starts the first. */
export async function freePage(name: GameName, signal: AbortSignal): Promise<HTMLElement> {
  const game: Game = await load(name);
  const usual = {
    variant: Object.keys(game.variantsOf("latest"))[0]!,
    level: game.facts.defaultLevel,
  };
  const edition = game.editions.at(-1)!;
  const id = lastId(name) ?? spellId({ game: name, ...usual, edition, seed: newCode() });
  signal.throwIfAborted();
  history.replaceState(null, "", `#/${id}`);
  return idPage(id);
}
