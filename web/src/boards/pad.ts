/** Entering digits and notes, by key or from a pad, for the boards whose moves are `place=digit`. */

import type { Host, Scene } from "../element/board.js";
import { button, html, icon, set, vary } from "../element/dom.js";

const ERASE = "M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6";

/** A move in its standard spelling, in which the digit A is 10. */
export const moveOf = (name: string, digit: string): string =>
  `${name}=${digit === "." ? digit : parseInt(digit, 36)}`;

/** Where the cursor is. */
export interface Place {
  /** As a move spells it. */
  readonly name: string;
  /** Its digit, or `.`. */
  readonly entry: string;
  readonly given: boolean;
  readonly faulty: boolean;
  /** If a note would not be shown there, shows why and returns the cause in words. */
  readonly refuses?: (digit: string) => string | undefined;
}

export class Pad {
  readonly root: HTMLElement;
  readonly #host: Host;
  readonly #digits: readonly string[];
  readonly #place: () => Place;
  readonly #buttons: HTMLElement[];
  #scene: Scene | undefined;

  /** `digits` has a character for each value. `focus` puts the focus back on the board. */
  constructor(host: Host, digits: string, place: () => Place, focus: () => void) {
    this.#host = host;
    this.#digits = Array.from(digits);
    this.#place = place;
    const press = (digit: string) => (event: MouseEvent) => {
      this.#enter(digit);
      if (event.detail) focus();
    };
    // Keys do all that the pad does, so it adds no tab stops.
    this.#buttons = this.#digits.map((digit) => button(digit, press(digit), { tabindex: -1 }));
    const erase = button([icon(ERASE)], press("."), { tabindex: -1, "aria-label": "Erase" });
    const attributes = { class: "pad", role: "group", "aria-label": "Digits" };
    this.root = html("div", attributes, ...this.#buttons);
    this.add(erase);
    this.root.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Puts one more button after the others. */
  add(key: HTMLElement): void {
    this.root.append(key);
    const count = this.root.children.length;
    const across = (most: number): number =>
      this.#digits.length > most ? Math.ceil(count / 2) : count;
    vary(this.root, { "--wide": across(9), "--narrow": across(7) });
  }

  get keys(): [string, string][] {
    return [
      [`${this.#digits[0]!} to ${this.#digits.at(-1)!}`, "Write a digit"],
      ["Enter", "The next digit"],
      ["Backspace", "Erase"],
    ];
  }

  /** `spent` says which digits are all on the board. */
  draw(scene: Scene, spent?: (digit: string) => boolean): void {
    this.#scene = scene;
    set(this.root, { "data-noting": scene.noting });
    this.#buttons.forEach((key, index) =>
      set(key, { "data-spent": spent?.(this.#digits[index]!) }),
    );
    for (const key of this.root.querySelectorAll("[tabindex]"))
      set(key, { "aria-disabled": scene.finished && "true" });
  }

  /** The digits that are pencilled in at a place. */
  notes(name: string): string[] {
    return this.#digits.filter((digit) => this.#scene?.notes.has(moveOf(name, digit)));
  }

  /** Acts on a key, and says whether it was one of the pad's. */
  key({ key }: KeyboardEvent): boolean {
    const digits = this.#digits;
    if (digits.includes(key.toUpperCase())) this.#enter(key.toUpperCase());
    else if (["Backspace", "Delete", "0", "."].includes(key)) this.#enter(".");
    else if (key !== "Enter" && key !== " ") return false;
    else this.#enter(digits[digits.indexOf(this.#place().entry) + 1] ?? ".", false);
    return true;
  }

  #enter(digit: string, noting = this.#scene?.noting): void {
    if (this.#scene?.finished) return;
    const host = this.#host;
    const { name, entry, given, refuses } = this.#place();
    const notes = this.notes(name);
    const move = (value: string): string => moveOf(name, value);
    if (given) {
      host.refuse?.(`This ${entry} is given.`);
    } else if (digit === ".") {
      const erased =
        entry === "." ? notes.length && host.note(...notes.map(move)) : host.play(move("."));
      if (erased) host.announce("Erased.");
    } else if (!noting) {
      if (digit === entry || host.play(move(digit))) {
        host.announce(this.#place().faulty ? `${digit}, breaks a rule.` : `${digit}.`);
      }
    } else {
      const cause = entry === "." ? refuses?.(digit) : `Erase the ${entry} first.`;
      if (cause) host.refuse?.(cause);
      else if (host.note(move(digit)))
        host.announce(`Note ${digit} ${notes.includes(digit) ? "removed" : "added"}.`);
    }
  }
}

export const padStyle = `
.pad {
  --keys: var(--narrow); display: grid; gap: min(0.375rem, 1vw);
  grid-template-columns: repeat(auto-fit, minmax(calc(100% / var(--keys) - min(0.375rem, 1vw)), 1fr));
  width: 100%; max-width: var(--sp-board-size); margin: 0.75rem auto 0;
}
@media (min-width: 30rem), (max-height: 50rem) { .pad { --keys: var(--wide); } }
[data-coached]:has(.pad > :nth-child(11)) > .message { min-height: 0; }
.pad .button {
  padding: 0; border-color: transparent; background: var(--sp-accent-soft); color: var(--sp-accent);
  font-size: 1.4rem;
}
.pad .button[aria-pressed=true] { background: var(--sp-accent); color: var(--sp-on-accent); }
.pad .icon { width: 1em; height: 1em; }
.pad .button[data-spent] { background: var(--sp-sunken); color: var(--sp-muted); font-weight: 400; }
.pad[data-noting] .button[tabindex] {
  border: 1px dashed var(--sp-muted); background: var(--sp-surface); color: var(--sp-muted);
  font-size: 1.05rem;
}`;
