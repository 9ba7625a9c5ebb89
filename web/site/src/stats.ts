/** The player's record, from the outcomes that the element keeps in this browser. */

import type { Outcome } from "../../src/attempt/stats.js";
import { html } from "../../src/element/dom.js";
import { savedOutcomes, statsOf, storageTroubles } from "../../src/element/index.js";
import { clockTime } from "../../src/attempt/timer.js";
import { capital } from "../../src/element/words.js";
import { type GameName, games } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";
import { TZ } from "./days.js";
import { card } from "./parts.js";

const time = (seconds: number | null): string => (seconds === null ? "–" : clockTime(seconds));

function figures(outcomes: readonly Outcome[]): HTMLElement {
  const { played, winRate, streak, bestStreak } = statsOf(outcomes, { tz: TZ });
  const shown = {
    Played: played,
    Won: `${Math.round(winRate * 100)}%`,
    "Daily streak": streak,
    "Best streak": bestStreak,
  };
  const items = Object.entries(shown).map(([name, figure]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(figure))),
  );
  return html("dl", { class: "figures" }, ...items);
}

/** Times compare only within one variant and level, so each has its own row. */
function record(game: GameName, outcomes: readonly Outcome[]): HTMLElement {
  const kindOf = ({ variant, level }: Outcome): string =>
    [variant, level].filter(Boolean).join(", ") || "custom";
  const rows = [...new Set(outcomes.map(kindOf))].sort().map((kind) => {
    const { won, helped, played, bestTime, averageTime } = statsOf(
      outcomes.filter((one) => kindOf(one) === kind),
    );
    const wins = `${won} of ${played}${helped ? `, ${helped} helped` : ""}`;
    const cells = [wins, time(bestTime), time(averageTime)];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, capital(kind)),
      ...cells.map((cell) => html("td", {}, cell)),
    );
  });
  const head = ["Kind", "Won", "Best", "Average"].map((name) => html("th", { scope: "col" }, name));
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...head)),
    html("tbody", {}, ...rows),
  );
  return card(CATALOGUE[game].title, figures(outcomes), table);
}

export function statsPage(): HTMLElement {
  const all = savedOutcomes();
  const records = games().flatMap((game) => {
    const outcomes = all.filter((outcome) => outcome.game === game);
    return outcomes.length ? [record(game, outcomes)] : [];
  });
  const lead = all.length ? "Kept in this browser only." : "Finish a puzzle, and it shows here.";
  return html(
    "section",
    {},
    html(
      "div",
      { class: "hero" },
      html("h1", {}, "Your stats"),
      html("p", { class: "muted" }, lead),
    ),
    html("p", { class: "problem", role: "alert" }, storageTroubles().join(" ")),
    html("div", { class: "records" }, card("All games", figures(all)), ...records),
  );
}
