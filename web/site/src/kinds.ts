/** The variants and levels that a game offers, in any of its editions. */

import { html } from "../../src/element/dom.js";
import type { Game } from "../../src/index.js";
import { offer } from "./parts.js";

const size = (variant: string): string => (/^\d/.test(variant) ? variant : "");
/** Smallest first. Variants that start with no number keep the game's order. */
const bySize = (a: string, b: string): number =>
  size(a).localeCompare(size(b), "en", { numeric: true });

/** The one that a caption does not name. */
export const usualVariant = (game: Game): string => Object.keys(game.variants)[0]!;

export const levelsOf = (game: Game, variant: string): string[] => [
  ...new Set(game.editions.flatMap((edition) => game.levelsOf(variant, edition))),
];

/** The editions that make a variant at a level, oldest first. */
export const makersOf = (game: Game, variant: string, level: string): number[] =>
  game.editions.filter((edition) => game.levelsOf(variant, edition).includes(level));

/** A menu of the listed variants and the chosen one. Its label is hidden if there is no choice. */
export function variantMenu(
  game: Game,
  name: string,
  chosen = usualVariant(game),
): { label: HTMLElement; select: HTMLSelectElement } {
  const variants = [...new Set([...Object.keys(game.variants), chosen])].sort(bySize);
  const select = offer(html("select"), variants, chosen);
  return { label: html("label", { hidden: variants.length < 2 }, name, select), select };
}
