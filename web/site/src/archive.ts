/** A game's past dailies. */

import { html } from "../../src/element/dom.js";
import { type GameName, archive } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";
import { dailyProgress } from "./dailies.js";
import { ARCHIVE_DAYS, TZ, spellDay } from "./days.js";
import { gamePage } from "./parts.js";

export function archivePage(game: GameName): HTMLElement {
  const days = archive(ARCHIVE_DAYS, { tz: TZ }).map((day) => {
    const { state, words } = dailyProgress(game, day);
    const link = html(
      "a",
      { class: `card ${state}`, href: `#/${game}/${day}` },
      html("span", { class: "muted" }, spellDay(day, { weekday: "short" })),
      html("strong", {}, spellDay(day, { month: "short", day: "numeric" })),
      html("span", { class: "result" }, words || "Play"),
    );
    return html("li", {}, link);
  });
  const heading = html("h2", {}, `${CATALOGUE[game].title}: the last ${ARCHIVE_DAYS} days`);
  const list = html("ul", { class: "days" }, ...days);
  return gamePage(game, "archive", html("section", { class: "wide" }, heading, list));
}
