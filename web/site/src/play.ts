/** A game's daily, and its puzzles by code. */

import { seal, text, unseal } from "../../src/attempt/saves.js";
import { toDay } from "../../src/core/days.js";
import { spellId } from "../../src/core/ids.js";
import { button, html } from "../../src/element/dom.js";
import type { SeedPuzzle } from "../../src/element/index.js";
import { read, write } from "../../src/element/storage.js";
import {
  type Day,
  type Game,
  type GameName,
  InvalidSeed,
  type PuzzleId,
  load,
  newCode,
  parseId,
  toCode,
  today,
} from "../../src/index.js";
import { gameNamed } from "./catalogue.js";
import { FIRST_DAY, TZ } from "./days.js";
import { card, form, gamePage, offer, sharing, siteAddress } from "./parts.js";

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

function board(attributes: Record<string, string | number | boolean | null>): SeedPuzzle {
  return html("seed-puzzle", { ...attributes, tz: TZ, "first-day": FIRST_DAY });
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

/** New game, and the box for a code. Both take the edition, variant and level that are chosen. */
function chooser(game: Game, chosen?: PuzzleId): HTMLElement {
  const edition = offer(html("select"), game.editions.map(String), String(chosen?.edition));
  const [variant, level] = [html("select"), html("select")];
  const kind = html("label", {}, "Kind", variant);
  const refill = (wantedVariant = variant.value, wantedLevel = level.value): void => {
    const variants = game.variantsOf(Number(edition.value));
    offer(variant, Object.keys(variants), wantedVariant);
    offer(level, variants[variant.value]!, wantedLevel);
    kind.hidden = variant.length < 2;
  };
  // A variant with options is in no menu, and its level may not be either.
  const listed = chosen && Object.hasOwn(game.variants, chosen.variant);
  refill(chosen?.variant, listed ? chosen.level : game.facts.defaultLevel);
  for (const select of [edition, variant]) select.addEventListener("change", () => refill());
  const go = (seed: string): void => {
    const picked = { variant: variant.value, level: level.value, edition: Number(edition.value) };
    location.hash = `/${spellId({ game: game.name, ...picked, seed })}`;
  };
  const code = html("input", {
    placeholder: "A7K3Q",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const open = (): void => {
    const id = /\w+\.[\w-]+\.\w+\.\d+\.[\w-]+/.exec(code.value.split("#/").at(-1)!);
    if (id) location.hash = `/${id[0]}`;
    else go(toCode(code.value));
  };
  return card(
    "Another puzzle",
    html(
      "div",
      { class: "row" },
      html("label", { hidden: game.editions.length < 2 }, "Edition", edition),
      kind,
      html("label", {}, "Level", level),
    ),
    button("New game", () => go(newCode()), { class: "button primary" }),
    form(
      open,
      html(
        "div",
        { class: "row" },
        html("label", {}, "Have a code?", code),
        html("button", { class: "button" }, "Open"),
      ),
      html(
        "p",
        { class: "muted" },
        "A code gives everyone the same puzzle of the kind and level above.",
      ),
    ),
  );
}

function released(day: Day): Day {
  if (toDay(day) <= today(EARLIEST_ZONE)) return day;
  throw new InvalidSeed(`the daily of ${day} is not out yet`);
}

export async function dailyPage(name: GameName, day: Day | null): Promise<HTMLElement> {
  const element = board({ game: name, daily: true, day: day && released(day) });
  const tab = day === null || day >= today(TZ) ? "" : "archive";
  return gamePage(name, tab, element, side(element, chooser(await load(name))));
}

export async function idPage(id: string): Promise<HTMLElement> {
  const spec = parseId(id);
  const name = gameNamed(spec.game);
  const game: Game = await load(name);
  const { variant, level, edition, seed } = spec;
  const daily = seed.includes("-");
  const element = board({
    game: name,
    variant,
    level,
    edition,
    ...(daily ? { day: released(seed) } : { code: seed }),
  });
  if (!daily) element.addEventListener("puzzle-ready", () => keepLastId(name, id));
  return gamePage(name, daily ? "" : "free", element, side(element, chooser(game, spec)));
}

/** Goes on with the last puzzle of free play, or starts the first. */
export async function freePage(name: GameName, signal: AbortSignal): Promise<HTMLElement> {
  const game: Game = await load(name);
  const usual = { variant: Object.keys(game.variants)[0]!, level: game.facts.defaultLevel };
  const id = lastId(name) ?? spellId({ game: name, ...usual, edition: 1, seed: newCode() });
  signal.throwIfAborted();
  history.replaceState(null, "", `#/${id}`);
  return idPage(id);
}
