/** The card from which a player starts a new game, or opens a code. */

import { spellId } from "../../src/core/ids.js";
import { button, html } from "../../src/element/dom.js";
import { type Game, type PuzzleId, newCode } from "../../src/index.js";
import { codeBox } from "./code-box.js";
import { keepFreeId } from "./free.js";
import { levelsOf, makersOf, variantMenu } from "./kinds.js";
import { card, offer } from "./parts.js";

/**
 * The kind and level begin as those of the puzzle on show. On a phone the card is out of sight, so
 * the result of the game on `board` gets a button that does the same.
 */
export function chooser(game: Game, board: HTMLElement, shown?: PuzzleId): HTMLElement {
  const { label, select: variant } = variantMenu(game, "Kind", shown?.variant);
  const level = html("select");
  const offerLevels = (wanted: string) => offer(level, levelsOf(game, variant.value), wanted);
  offerLevels(shown?.level ?? game.facts.defaultLevel);
  variant.addEventListener("change", () => offerLevels(level.value));

  const start = (): void => {
    const picked = { game: game.name, variant: variant.value, level: level.value };
    const edition = makersOf(game, variant.value, level.value).at(-1)!;
    const id = spellId({ ...picked, edition, seed: newCode() });
    keepFreeId(game.name, id);
    location.hash = `/${id}`;
  };
  board.append(button("New puzzle", start, { slot: "result" }));
  return card(
    "Another puzzle",
    html("div", { class: "row" }, label, html("label", {}, "Level", level)),
    button("New game", start, { class: "button primary" }),
    codeBox(game),
  );
}
