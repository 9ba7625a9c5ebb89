/** The card from which a player starts a new game, or opens a code. */

import { spellId } from "../../src/core/ids.js";
import { button, html } from "../../src/element/dom.js";
import { type Game, type PuzzleId, Unsupported, newCode } from "../../src/index.js";
import { markOf, readCode } from "./codes.js";
import { card, form, offer } from "./parts.js";

const AN_ID = /\w+\.[\w-]+\.\w+\.\d+\.[\w-]+/;

const size = (variant: string): string => (/^\d/.test(variant) ? variant : "");
/** Smallest first. Variants that start with no number keep the game's order. */
const bySize = (a: string, b: string): number =>
  size(a).localeCompare(size(b), "en", { numeric: true });

/** Both take the kind and level that are chosen, which begin as those of the puzzle on show. */
export function chooser(game: Game, shown?: PuzzleId): HTMLElement {
  // The kinds of all editions, so that any code can be opened, and an unlisted one from a link.
  const listed = Object.keys(game.variants);
  const chosen = shown?.variant ?? listed[0]!;
  const kinds = [...new Set([...listed, chosen])].sort(bySize);
  const variant = offer(html("select"), kinds, chosen);
  const level = html("select");
  const offerLevels = (wanted: string): void => {
    const levels = game.editions.flatMap((edition) => game.levelsOf(variant.value, edition));
    offer(level, [...new Set(levels)], wanted);
  };
  offerLevels(shown?.level ?? game.facts.defaultLevel);
  variant.addEventListener("change", () => offerLevels(level.value));

  /** The editions that make what is chosen, oldest first. */
  const makers = (): number[] =>
    game.editions.filter((edition) => game.levelsOf(variant.value, edition).includes(level.value));
  const go = (seed: string, edition: number): void => {
    const picked = { variant: variant.value, level: level.value };
    location.hash = `/${spellId({ game: game.name, ...picked, edition, seed })}`;
  };
  const code = html("input", {
    placeholder: `A7K3Q${markOf(game.editions.at(-1)!)}`,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const open = (): void => {
    const id = AN_ID.exec(code.value.split("#/").at(-1)!);
    if (id) {
      location.hash = `/${id[0]}`;
      return;
    }
    const { seed, edition } = readCode(code.value);
    // A kind that is newer than the code's edition has no earlier puzzle to keep.
    const maker = makers().find((number) => number >= edition);
    if (!maker) {
      throw new Unsupported(`the zeros at its end ask for edition ${edition}, which is not here`);
    }
    go(seed, maker);
  };
  return card(
    "Another puzzle",
    html(
      "div",
      { class: "row" },
      html("label", { hidden: kinds.length < 2 }, "Kind", variant),
      html("label", {}, "Level", level),
    ),
    button("New game", () => go(newCode(), makers().at(-1)!), { class: "button primary" }),
    form(
      open,
      html(
        "div",
        { class: "row" },
        html("label", {}, "Have a code?", code),
        html("button", { class: "button" }, "Open"),
      ),
      html(
        "p",
        { class: "muted" },
        "A code gives everyone the same puzzle of the kind and level above.",
      ),
    ),
  );
}
