/** The box that opens a code, a caption or a link, and asks for what a code leaves out. */

import { html } from "../../src/element/dom.js";
import { capital } from "../../src/element/words.js";
import type { Game } from "../../src/index.js";
import { markOf } from "./codes.js";
import { levelsOf, usualVariant, variantMenu } from "./kinds.js";
import { form } from "./parts.js";
import { type Wanted, idOf, readTyped } from "./typed.js";

/** A link for each level of a variant at which the code has a puzzle. */
function levelLinks(wanted: Wanted, variant: string): HTMLElement[] {
  const { game } = wanted;
  const size = variant === usualVariant(game) ? "" : ` · ${variant}`;
  const links = levelsOf(game, variant).flatMap((level) => {
    const id = idOf(wanted, variant, level);
    return id ? [html("a", { class: "button", href: `#/${id}` }, capital(level) + size)] : [];
  });
  return links.length ? links : [html("p", {}, "This kind has no puzzle with that code.")];
}

function question(wanted: Wanted): HTMLElement[] {
  const { label, select } = variantMenu(wanted.game, "Its size or type", wanted.variant);
  const levels = html("div", { class: "choices" });
  const offerLevels = (): void => levels.replaceChildren(...levelLinks(wanted, select.value));
  select.addEventListener("change", offerLevels);
  offerLevels();
  const code = wanted.seed + markOf(wanted.edition);
  const words = `Each level has its own puzzle ${code}. Which level is yours?`;
  return [html("p", {}, words), label, levels];
}

export function codeBox(game: Game): HTMLElement {
  const box = html("input", {
    placeholder: `A7K3Q${markOf(game.editions.at(-1)!)}`,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const asking = html("div", { class: "asking", role: "group", tabindex: -1, hidden: true });
  asking.ariaLabel = "Which puzzle?";
  box.addEventListener("input", () => (asking.hidden = true));
  const open = async (): Promise<void> => {
    const found = await readTyped(box.value, game);
    if (typeof found === "string") {
      // The address does not change if the puzzle is the one on show.
      location.hash = found;
      scrollTo(0, 0);
      return;
    }
    asking.replaceChildren(...question(found));
    asking.hidden = false;
    asking.focus();
    asking.scrollIntoView({ block: "nearest" });
  };
  return form(
    open,
    html(
      "div",
      { class: "row" },
      html("label", {}, "Have a code?", box),
      html("button", { class: "button" }, "Open"),
    ),
    html("p", { class: "muted" }, "You can also paste a link, or the line under a puzzle's title."),
    asking,
  );
}
