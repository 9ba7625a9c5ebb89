/** Shows the view that the address's fragment names. */

import { account, linkOpened } from "./account.js";
import { me } from "./api.js";
import { button, explain, fill, make } from "./dom.js";
import { home } from "./home.js";
import { leaderboard } from "./leaderboard.js";
import { play } from "./play.js";

const REFRESH_MS = 30_000;

let visits = 0;

async function view() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) return linkOpened(token, show);
  const player = await me();
  const link = document.getElementById("account");
  if (link) link.textContent = player?.nickname ?? "Sign in";
  const [, name, key] = location.hash.split("/");
  if (name === "play" && key) return play(key, player);
  if (name === "leaderboard") return leaderboard(key, player);
  return name === "account" ? account(player, show) : home(player);
}

async function show() {
  const visit = ++visits;
  const content = await view().catch((/** @type {unknown} */ error) =>
    make(
      "section",
      { class: "card narrow" },
      make("h1", {}, "That did not work"),
      make("p", { role: "alert" }, explain(error)),
      button("Try again", show),
    ),
  );
  const main = document.querySelector("main");
  if (visit !== visits || !main) return;
  fill(main, content);
  document.title = main.querySelector("h1")?.textContent ?? "Daily puzzle";
  if (visit > 1) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Keeps an open home page up to date, and leaves it alone while nothing has changed. */
async function refresh() {
  const shown = document.getElementById("home");
  if (!shown || document.hidden) return;
  const visit = visits;
  const latest = await view().catch(() => shown);
  if (visit === visits && !latest.isEqualNode(shown)) shown.replaceWith(latest);
}

setInterval(() => void refresh(), REFRESH_MS);
document.addEventListener("visibilitychange", () => void refresh());
addEventListener("hashchange", () => void show());
void show();
