/** The front page: every game, and how today's dailies stand. */

import { html, vary } from "../../src/element/dom.js";
import { clockTime } from "../../src/attempt/timer.js";
import { type GameName, today } from "../../src/index.js";
import { CATALOGUE, IN_ORDER } from "./catalogue.js";
import { TZ, dailyResults, spellDay } from "./days.js";
import { picture } from "./emblems.js";

const HUES = 8;

function tile(game: GameName, index: number, seconds: number | undefined | null): HTMLElement {
  const { title, pitch } = CATALOGUE[game];
  const done = seconds == null ? "" : html("span", { class: "done" }, `✓ ${clockTime(seconds)}`);
  const link = html(
    "a",
    { class: "card game", href: `#/${game}` },
    html("span", { class: "art" }, picture(CATALOGUE[game]), done),
    html("strong", {}, title),
    html("span", { class: "muted" }, pitch),
  );
  const hue = (index % HUES) + 1;
  return vary(html("li", {}, link), {
    "--hue": `var(--sp-hue-${hue})`,
    "--tint": `var(--sp-tint-${hue})`,
  });
}

export function homePage(): HTMLElement {
  const day = today(TZ);
  const times = IN_ORDER.map((game) => dailyResults(game).get(day));
  const solved = times.filter((seconds) => seconds != null).length;
  const lead = solved
    ? `You have solved ${solved} of today's ${IN_ORDER.length}.`
    : "A new one of each at midnight, and as many more as you like.";
  return html(
    "section",
    {},
    html(
      "div",
      { class: "hero" },
      html(
        "p",
        { class: "date" },
        spellDay(day, { weekday: "long", month: "long", day: "numeric" }),
      ),
      html("h1", {}, "Today's puzzles"),
      html("p", { class: "muted" }, lead),
    ),
    html(
      "ul",
      { class: "games" },
      ...IN_ORDER.map((game, index) => tile(game, index, times[index])),
    ),
  );
}
