/** A game's campaign: its numbered levels, and the player's way through them. */

import { html, set } from "../../src/element/dom.js";
import { watchStorage } from "../../src/element/storage.js";
import { capital } from "../../src/element/words.js";
import { type GameName, Unsupported, parseId } from "../../src/index.js";
import { CATALOGUE } from "./catalogue.js";
import { card, gamePage, sharing, siteAddress } from "./parts.js";
import { type Progress, progressOf } from "./progress.js";

interface Level extends Progress {
  readonly number: number;
  readonly href: string;
  /** Such as `Easy · 3x3`. */
  readonly stage: string;
}

function levelsOf(game: GameName): Level[] {
  return CATALOGUE[game].campaign!.map((id, index) => {
    const { level, variant } = parseId(id);
    const [number, stage] = [index + 1, `${capital(level)} · ${variant}`];
    return { number, href: `#/${game}/levels/${number}`, stage, ...progressOf(id) };
  });
}

const isOpen = ({ state }: Level): boolean => state !== "won";

function tally(levels: readonly Level[]): HTMLElement[] {
  const [value, max] = [levels.length - levels.filter(isOpen).length, levels.length];
  return [
    html("p", { class: "muted" }, `You have solved ${value} of ${max}.`),
    html("progress", { value, max, "aria-hidden": "true" }),
  ];
}

function tile({ number, href, state, words }: Level): HTMLElement {
  const label = `Level ${number} ${words}`.trim();
  const sign = { new: "", begun: "…", lost: "", won: "✓" }[state];
  const attributes = { class: `card ${state}`, href, title: label, "aria-label": label };
  return html("li", {}, html("a", attributes, String(number), html("small", {}, sign)));
}

export function levelsPage(game: GameName): HTMLElement {
  const levels = levelsOf(game);
  const due = levels.find(isOpen);
  const stages = [...new Set(levels.map(({ stage }) => stage))].flatMap((stage) => [
    html("h3", {}, stage),
    html("ul", {}, ...levels.filter((level) => level.stage === stage).map(tile)),
  ]);
  const summary = card(
    `${CATALOGUE[game].title}: ${levels.length} levels`,
    ...tally(levels),
    due ? html("a", { class: "button primary", href: due.href }, `Play level ${due.number}`) : "",
  );
  return gamePage(game, "levels", html("section", { class: "wide levels" }, summary, ...stages));
}

/** `number` counts from 1. Any level can be played, in any order. */
export function levelPage(game: GameName, number: number, signal: AbortSignal): HTMLElement {
  const levels = levelsOf(game);
  const here = levels[number - 1];
  if (!here) throw new Unsupported(`the levels go from 1 to ${levels.length}`);
  const { variant, level, edition, seed } = parseId(CATALOGUE[game].campaign![number - 1]!);
  const caption = `Level ${number} of ${levels.length} · ${here.stage}`;
  const element = html("seed-puzzle", { game, variant, level, edition, code: seed, caption });

  const following = levels[number];
  const onward = html(
    "a",
    { href: following?.href ?? `#/${game}/levels` },
    following ? "Next level" : "All levels",
  );
  const solved = html("div", { class: "tally" });
  const update = (): void => {
    const now = levelsOf(game);
    solved.replaceChildren(...tally(now));
    set(onward, { class: isOpen(now[number - 1]!) ? "button" : "button primary" });
  };
  update();
  watchStorage(update, signal);
  element.addEventListener("puzzle-end", ({ detail }) => {
    if (detail.outcome === "won") onward.focus();
  });

  const { root, link } = sharing();
  link.value = siteAddress() + here.href;
  const way = html("div", { class: "card onward" }, onward, solved);
  return gamePage(game, "levels", element, html("div", { class: "side" }, way, root));
}
