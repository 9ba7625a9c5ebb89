/** The front page: every game, and how today's dailies stand. */

import { html } from "../../src/element/dom.js";
import { type GameName, today } from "../../src/index.js";
import { CATALOGUE, IN_ORDER } from "./catalogue.js";
import { dailyIds, dailyProgress } from "./dailies.js";
import { TZ, spellDay } from "./days.js";
import { picture, tinted } from "./emblems.js";
import type { Progress } from "./progress.js";
import { unfinishedCard } from "./unfinished.js";

function tile(game: GameName, index: number, { state, words }: Progress): HTMLElement {
  const { title, pitch } = CATALOGUE[game];
  const marked = state === "won" || state === "begun";
  const done = marked ? html("span", { class: `done ${state}` }, words) : "";
  const link = html(
    "a",
    { class: "card game", href: `#/${game}` },
    html("span", { class: "art" }, picture(CATALOGUE[game]), done),
    html("strong", {}, title),
    html("span", { class: "muted" }, pitch),
  );
  return tinted(html("li", {}, link), index);
}

export function homePage(): HTMLElement {
  const day = today(TZ);
  const progress = IN_ORDER.map((game) => dailyProgress(game, day));
  const solved = progress.filter(({ state }) => state === "won").length;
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
    ...unfinishedCard(
      IN_ORDER,
      IN_ORDER.flatMap((game) => dailyIds(game, day)),
    ),
    html(
      "ul",
      { class: "games" },
      ...IN_ORDER.map((game, index) => tile(game, index, progress[index]!)),
    ),
  );
}
