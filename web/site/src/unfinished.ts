/** The games that the player has begun and not finished. */

import { clockTime } from "../../src/attempt/timer.js";
import { html } from "../../src/element/dom.js";
import { keysIn } from "../../src/element/storage.js";
import { capital } from "../../src/element/words.js";
import type { GameName } from "../../src/index.js";
import { CATALOGUE, IN_ORDER, levelNumber } from "./catalogue.js";
import { markOf, takesMark } from "./codes.js";
import { isDaily } from "./dailies.js";
import { spellDay } from "./days.js";
import { picture, tinted } from "./emblems.js";
import { card } from "./parts.js";
import { secondsInto } from "./progress.js";

/** How many are listed on a page that is about something else. */
const FEW = 3;

interface Unfinished {
  readonly game: GameName;
  /** An id, or `GAME.given.CHECKSUM`. */
  readonly name: string;
  readonly seconds: number;
}

/** Empty unless the name is that of a daily. */
const dayOf = ({ name }: Unfinished): string => (isDaily(name) ? name.slice(-10) : "");

/** Dailies first, from the latest. A save does not say when it was made. */
function unfinished(games: readonly GameName[]): Unfinished[] {
  const found = games.flatMap((game) =>
    keysIn(`attempt/${game}.`)
      .sort()
      .flatMap((key) => {
        const name = key.slice("attempt/".length);
        const seconds = secondsInto(name);
        return seconds === null ? [] : [{ game, name, seconds }];
      }),
  );
  return found.sort((a, b) => dayOf(b).localeCompare(dayOf(a)));
}

function described({ game, name }: Unfinished): string {
  const [, variant, level = "", edition, seed] = name.split(".");
  if (!seed) return "From a link";
  const number = levelNumber(game, name);
  if (number) return `Level ${number}`;
  const date = seed.includes("-") && spellDay(seed, { month: "short", day: "numeric" });
  if (isDaily(name)) return `Daily · ${date}`;
  const mark = takesMark(seed) ? markOf(Number(edition)) : "";
  return [capital(level), variant, date || `#${seed}${mark}`].join(" · ");
}

function listOf(games: readonly Unfinished[]): HTMLElement {
  const rows = games.map((one) => {
    const listing = CATALOGUE[one.game];
    const link = html(
      "a",
      { href: `#/${one.name}` },
      tinted(html("span", { class: "badge" }, picture(listing)), IN_ORDER.indexOf(one.game)),
      html(
        "span",
        { class: "words" },
        html("strong", {}, listing.title),
        html("span", { class: "muted" }, described(one)),
      ),
      html("span", { class: "muted" }, clockTime(one.seconds)),
    );
    return html("li", {}, link);
  });
  return html("ul", { class: "unfinished" }, ...rows);
}

/** The first few of these games' puzzles, but for those that the page shows anyway. */
export function unfinishedCard(
  games: readonly GameName[],
  shown: readonly string[],
): HTMLElement[] {
  const others = unfinished(games).filter(({ name }) => !shown.includes(name));
  if (!others.length) return [];
  const more = others.length - FEW;
  const all = more > 0 ? html("a", { href: "#/unfinished" }, `See ${more} more`) : "";
  return [card("Unfinished", listOf(others.slice(0, FEW)), all)];
}

export function unfinishedPage(): HTMLElement {
  const all = unfinished(IN_ORDER);
  const lead = all.length
    ? "Each stays here until you finish it or give it up."
    : "A puzzle that you begin and leave shows here.";
  return html(
    "section",
    {},
    html(
      "div",
      { class: "hero" },
      html("h1", {}, "Unfinished games"),
      html("p", { class: "muted" }, lead),
    ),
    html("div", { class: "card", hidden: !all.length }, listOf(all)),
  );
}
