/** The panel under the board: rules, keys, settings and the ways out of a game. */

import type { Board } from "./board.js";
import { button, html } from "./dom.js";
import { saveSettings, savedSettings, toTheme } from "./records.js";
import { THEMES } from "./tokens.js";
import { capital } from "./words.js";

export interface MenuActions {
  readonly describe: () => void;
  readonly restart: () => void;
  readonly giveUp: (() => void) | null;
  readonly another: (() => void) | null;
  /** Whether the game has notes to fill in. */
  readonly fills: boolean;
}

/** A button for what cannot be undone. It acts on a second press. */
function guarded(label: string, action: () => void): HTMLElement {
  const question = `${label}? Press again`;
  const element = button(label, () => {
    if (element.textContent === question) action();
    else element.textContent = question;
  });
  element.addEventListener("blur", () => (element.textContent = label));
  return element;
}

function settings(): HTMLElement {
  const saved = savedSettings();
  const options = THEMES.map((value) =>
    html("option", { value, selected: value === saved.theme }, capital(value.replace("h-", "h "))),
  );
  const theme = html("select", { class: "button" }, ...options);
  theme.addEventListener("change", () => saveSettings({ theme: toTheme(theme.value) }));
  const box = (name: "faults" | "timer", label: string): HTMLElement => {
    const input = html("input", { type: "checkbox", checked: saved[name] });
    input.addEventListener("change", () => saveSettings({ [name]: input.checked }));
    return html("label", {}, input, label);
  };
  return html(
    "div",
    { class: "row" },
    html("label", {}, "Theme", theme),
    box("faults", "Mark broken rules"),
    box("timer", "Show the timer"),
  );
}

export function menuOf(rules: string, board: Board, actions: MenuActions): HTMLElement[] {
  const { describe, restart, giveUp, another, fills } = actions;
  const keys = [
    ...board.keys,
    ...(board.takesNotes ? [["N", "Notes on or off"] as const] : []),
    ...(fills ? [["W", "Fill in notes"] as const] : []),
    ["U, R", "Undo, redo"],
    ["H", "Hint; again to go on"],
    ["Shift + H", "Back in a hint"],
    ["P", "Pause or resume"],
    ["S", "Describe the board"],
    ["?", "This menu"],
    ["Escape", "Close a hint or the menu"],
  ] as const;
  const terms = keys.flatMap(([key, meaning]) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, meaning),
  ]);
  const buttons = [
    another && button("New puzzle", another),
    guarded("Start again", restart),
    giveUp && guarded("Give up", giveUp),
    button("Describe the board", describe),
  ];
  return [
    html("p", {}, board.controls ? `${rules} ${board.controls}` : rules),
    html("div", { class: "row" }, ...buttons.filter((item) => item !== null)),
    settings(),
    html("dl", {}, ...terms),
  ];
}
