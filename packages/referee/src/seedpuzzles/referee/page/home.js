/** What there is to play. */

import { listed, schedule } from "./api.js";
import { make } from "./dom.js";
import { keepOnly } from "./store.js";
import { duration, moment, outcome, stillNeeded } from "./words.js";

/** @import { Listing, Profile } from "./records.js" */

/** @param {Profile} player */
export function standing({ standing: { streak, seconds }, rank }) {
  const figures = { Streak: streak, "Combined time": duration(seconds), Rank: rank ?? "none" };
  return make(
    "dl",
    { class: "figures" },
    ...Object.entries(figures).map(([name, figure]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, String(figure))),
    ),
  );
}

/**
 * A warning for each open daily that the player's streak depends on.
 * @param {Listing[]} dailies
 * @param {Profile | null} player
 */
export function reminders(dailies, player) {
  return dailies
    .filter(({ key }) => player?.needed.includes(key))
    .map(({ key, closes_at }) =>
      make(
        "p",
        { class: "note", "data-tone": "bad" },
        make("a", { href: `#/play/${key}` }, stillNeeded(key)),
        ` It closes ${moment(closes_at)}.`,
      ),
    );
}

/**
 * @param {Listing} puzzle
 * @param {Profile | null} player
 */
function item(puzzle, player) {
  const attempt = player?.tries.find(({ key }) => key === puzzle.key);
  const state = {
    upcoming: `Opens ${moment(puzzle.opens_at)}`,
    open: attempt ? outcome(attempt) : `Scored until ${moment(puzzle.closes_at)}`,
    closed: attempt ? outcome(attempt) : "Closed: play it unscored",
    released: "",
  }[puzzle.phase];
  const details = [puzzle.variant, puzzle.level, state].filter(Boolean).join(" · ");
  const playable = puzzle.phase !== "upcoming";
  return make(
    "li",
    { "data-phase": puzzle.phase },
    playable
      ? make("a", { href: `#/play/${puzzle.key}` }, puzzle.title)
      : make("b", {}, puzzle.title),
    make("span", { class: "quiet" }, details),
    playable &&
      puzzle.kind === "event" &&
      make("a", { class: "aside", href: `#/leaderboard/${puzzle.key}` }, "Results"),
  );
}

/** @param {Profile | null} player */
export async function home(player) {
  const offer = await schedule();
  keepOnly(listed(offer).map(({ key }) => key));
  /**
   * @param {string} title
   * @param {string} lead
   * @param {Listing[]} puzzles
   */
  const part = (title, lead, puzzles) =>
    puzzles.length > 0 &&
    make(
      "section",
      {},
      make("h2", {}, title),
      make("p", { class: "quiet" }, lead),
      make("ul", { class: "puzzles" }, ...puzzles.map((puzzle) => item(puzzle, player))),
    );
  return make(
    "div",
    { id: "home" },
    make("h1", {}, "One puzzle a day, one try"),
    player
      ? standing(player)
      : make(
          "p",
          {},
          make("a", { href: "#/account" }, "Sign in"),
          " to build a streak, or play as a guest.",
        ),
    ...reminders(offer.dailies, player),
    part("Dailies", `The next opens ${moment(offer.next_daily_at)}.`, offer.dailies),
    part("Events", "Each has its own results, and leaves your streak alone.", offer.events),
    part("Practice", "Untimed, with hints, pencil marks and checks.", offer.practice),
  );
}
