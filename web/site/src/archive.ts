/** A game's past dailies. */

import { html } from "../../src/element/dom.js";
import { clockTime } from "../../src/attempt/timer.js";
import { type GameName, archive } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";
import { ARCHIVE_DAYS, TZ, dailyResults, spellDay } from "./days.js";
import { gamePage } from "./parts.js";

export function archivePage(game: GameName): HTMLElement {
  const results = dailyResults(game);
  const days = archive(ARCHIVE_DAYS, { tz: TZ }).map((day) => {
    const seconds = results.get(day);
    const result =
      seconds === undefined ? "Play" : seconds === null ? "Not won" : `✓ ${clockTime(seconds)}`;
    const link = html(
      "a",
      { class: seconds == null ? "card" : "card won", href: `#/${game}/${day}` },
      html("span", { class: "muted" }, spellDay(day, { weekday: "short" })),
      html("strong", {}, spellDay(day, { month: "short", day: "numeric" })),
      html("span", { class: "result" }, result),
    );
    return html("li", {}, link);
  });
  const heading = html("h2", {}, `${CATALOGUE[game].title}: the last ${ARCHIVE_DAYS} days`);
  const list = html("ul", { class: "days" }, ...days);
  return gamePage(game, "archive", html("section", { class: "wide" }, heading, list));
}
