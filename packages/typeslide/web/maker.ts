/** The Typeslide maker, and the puzzles that its links carry. */

import { counted, html } from "#element/dom";
import { sentence } from "#element/words";
import { InvalidPuzzle, Unsupported, load } from "#library";
import { card, form, gamePage, offer, sharing, siteAddress } from "#site/parts";

/** Kept while the page is, so that trying a puzzle and coming back loses nothing. */
let draft = "";

export async function makerPage(note?: string): Promise<HTMLElement> {
  const game = await load("typeslide");
  const typing = { rows: 5, required: true, spellcheck: "false", autocapitalize: "characters" };
  const words = html("textarea", { ...typing, placeholder: "SEND\nMORE\nCAKE\nSOON" }, draft);
  const level = offer(html("select"), Object.values(game.variants)[0]!, game.facts.defaultLevel);
  const submit = html("button", { class: "button primary" }, "Make the puzzle");
  const result = html("div", { class: "side", "aria-live": "polite" });
  words.addEventListener("input", () => (draft = words.value));

  const make = async (): Promise<void> => {
    const wanted = level.value;
    result.replaceChildren();
    submit.disabled = true;
    const puzzle = await game.background.make(words.value, { level: wanted }).finally(() => {
      submit.disabled = false;
    });
    const { root, link } = sharing();
    link.value = puzzle.toLink(siteAddress());
    const other = puzzle.level === wanted ? "" : ` These words make no ${wanted} one.`;
    const par = html("p", {}, `Par is ${counted(puzzle.par, "move")}.${other}`);
    root.querySelector("h2")!.after(par);
    root.append(html("a", { class: "button", href: new URL(link.value).hash }, "Play it"));
    result.replaceChildren(root);
    link.focus();
  };

  const fields = form(
    make,
    html("label", {}, "Your words", words),
    html("div", { class: "row" }, html("label", {}, "Level", level), submit),
  );
  const maker = card(
    "Make a Typeslide",
    note ? html("p", { class: "note", role: "alert" }, note) : "",
    html(
      "p",
      { class: "muted" },
      "Write three common words of 3 letters, four of 4, or five of 5.",
    ),
    fields,
  );
  return gamePage("typeslide", "make", html("div", { class: "wide maker" }, maker, result));
}

export async function linkPage(fragment: string): Promise<HTMLElement> {
  const game = await load("typeslide");
  let puzzle;
  try {
    puzzle = await game.background.fromLink(`#${fragment}`);
  } catch (error) {
    if (!(error instanceof InvalidPuzzle || error instanceof Unsupported)) throw error;
    return makerPage(
      `That link cannot be played. ${sentence(error)} Ask for it again, or make your own.`,
    );
  }
  const element = html("seed-puzzle");
  element.puzzle = puzzle.toDict();
  const { root, link } = sharing();
  link.value = puzzle.toLink(siteAddress());
  const own = html("a", { class: "button primary", href: "#/typeslide/make" }, "Make your own");
  return gamePage("typeslide", "make", element, html("div", { class: "side" }, own, root));
}
