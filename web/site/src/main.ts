/** Shows the page that the address's fragment names. Fragments need nothing of the host. */

import { button, html } from "../../src/element/dom.js";
import { THEMES, saveSettings, savedSettings, watchStorage } from "../../src/element/index.js";
import { limitDailies, toTheme } from "../../src/element/records.js";
import { capital, sentence } from "../../src/element/words.js";
import { LoadFailed, Unsupported, today } from "../../src/index.js";
import { archivePage } from "./archive.js";
import { CATALOGUE, gameNamed } from "./catalogue.js";
import { isDaily } from "./dailies.js";
import { TZ } from "./days.js";
import { homePage } from "./home.js";
import { steerByArrows } from "./keys.js";
import { levelPage, levelsPage } from "./levels.js";
import { keepOffline } from "./offline.js";
import { dailyPage, freePage, givenPage, idPage } from "./play.js";
import { statsPage } from "./stats.js";
import { unfinishedPage } from "./unfinished.js";

const main = document.querySelector("main")!;
let visit: AbortController | undefined;
let shownDay = "";

async function pageOf(fragment: string, signal: AbortSignal): Promise<HTMLElement> {
  const openLink = Object.values(CATALOGUE).find((entry) => entry.openLink)?.openLink;
  if (openLink && !/^(\/|$)/.test(fragment)) return openLink(fragment);
  const [, first = "", second = "", third] = fragment.split("/");
  if (first === "") return homePage();
  if (first === "stats") return statsPage();
  if (first === "unfinished") return unfinishedPage();
  if (/^\w+\.given\.\w+$/.test(first)) return givenPage(first);
  if (first.includes(".")) return idPage(first, signal);
  const game = gameNamed(first);
  if (second === "archive") return archivePage(game);
  if (second === "free") return freePage(game, signal);
  const { campaign, pages = {} } = CATALOGUE[game];
  if (campaign && second === "levels") {
    return third ? levelPage(game, Number(third), signal) : levelsPage(game);
  }
  if (Object.hasOwn(pages, second)) return pages[second]!.open();
  if (/^(\d|$)/.test(second)) return dailyPage(game, second || null);
  throw new Unsupported("this game has no such page");
}

function failure(error: unknown): HTMLElement {
  return html(
    "section",
    { class: "card notice" },
    html("h1", {}, "This page cannot be opened"),
    html("p", { role: "alert" }, sentence(error)),
    error instanceof LoadFailed
      ? button("Try again", () => location.reload())
      : html("a", { class: "button", href: "#/" }, "See all the games"),
  );
}

async function show(): Promise<void> {
  const first = visit === undefined;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  shownDay = today(TZ);
  main.ariaBusy = "true";
  const page = await pageOf(location.hash.slice(1), signal).catch(failure);
  if (signal.aborted) return;
  main.ariaBusy = "false";
  main.replaceChildren(page);
  document.title = `${page.querySelector("h1")!.textContent} · Seedpuzzles`;
  if (first) return;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function offerThemes(select: HTMLSelectElement): void {
  select.append(...THEMES.map((value) => html("option", { value }, capital(value))));
  select.addEventListener("change", () => saveSettings({ theme: toTheme(select.value) }));
  const paint = (): void => {
    document.documentElement.dataset.theme = select.value = savedSettings().theme;
  };
  watchStorage(paint);
  paint();
}

limitDailies(isDaily);
offerThemes(document.querySelector("#theme")!);
steerByArrows(main);
addEventListener("hashchange", () => void show());
// A tab that was left overnight lists the new day. A board sees to its own, and keeps its game.
document.addEventListener("visibilitychange", () => {
  if (shownDay !== today(TZ) && main.querySelector(".games, .days, .records")) void show();
});
// The first page's own files come before those that are stored for later.
void show().then(() =>
  keepOffline(document.querySelector("#offline")!, document.querySelector("#update")!),
);
