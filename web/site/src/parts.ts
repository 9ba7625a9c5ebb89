/** What the pages of a game share. */

import { button, html } from "../../src/element/dom.js";
import { capital, sentence } from "../../src/element/words.js";
import type { GameName } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";

const TABS = { "": "Daily", free: "Free play", archive: "Archive" };

/** A game's page under its tabs. The board has the game's name, so the heading is only spoken. */
export function gamePage(game: GameName, tab: string, ...content: HTMLElement[]): HTMLElement {
  const { title, campaign, pages = {} } = CATALOGUE[game];
  const own = Object.entries(pages).map(([path, page]) => [path, page.tab] as const);
  const tabs = new Map([
    ...Object.entries(campaign ? { ...TABS, levels: "Levels" } : TABS),
    ...own,
  ]);
  const links = [...tabs].map(([path, name]) =>
    html(
      "a",
      { href: `#/${game}${path && "/"}${path}`, "aria-current": path === tab && "page" },
      name,
    ),
  );
  return html(
    "div",
    { class: "play", "data-game": game },
    html("h1", { class: "unseen" }, `${title}: ${tabs.get(tab)!}`),
    html("nav", { class: "tabs", "aria-label": title }, ...links),
    ...content,
  );
}

export function card(title: string, ...content: (HTMLElement | string)[]): HTMLElement {
  return html("section", { class: "card" }, html("h2", {}, title), ...content);
}

/** Fills a select, and keeps `wanted` chosen if it is on offer. */
export function offer(
  select: HTMLSelectElement,
  values: readonly string[],
  wanted: string,
): HTMLSelectElement {
  const option = (value: string) =>
    html("option", { value, selected: value === wanted }, capital(value));
  select.replaceChildren(...values.map(option));
  return select;
}

/** A form whose action's error is shown beneath it. */
export function form(
  action: () => void | Promise<void>,
  ...content: HTMLElement[]
): HTMLFormElement {
  const problem = html("p", { class: "problem", role: "alert" });
  const element = html("form", {}, ...content, problem);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "";
    Promise.resolve()
      .then(action)
      .catch((error: unknown) => {
        problem.textContent = sentence(error);
        problem.scrollIntoView({ block: "nearest" });
      });
  });
  return element;
}

/** The site's own address, without a fragment or whatever a referrer has added. */
export const siteAddress = (): string => location.origin + location.pathname;

/** A box with a puzzle's link, and a button that copies it. */
export function sharing(): { root: HTMLElement; link: HTMLInputElement } {
  const link = html("input", { readonly: true, "aria-label": "Link to this puzzle" });
  const said = html("p", { class: "muted", role: "status" });
  const copy = async (): Promise<void> => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      said.textContent = "Copied.";
    } catch {
      said.textContent = "This browser does not let the page copy. The link is selected for you.";
    }
  };
  const row = html(
    "div",
    { class: "row" },
    link,
    button("Copy", () => void copy()),
  );
  return { root: card("Send it to a friend", row, said), link };
}
