/** What stands round a board: the heading, the timer, the tools and the messages. */

import type { Attempt } from "../attempt/play.js";
import { button, html, icon, isShortcut, passKey, set } from "./dom.js";
import { Overlay } from "./overlay.js";

type Tool = "undo" | "redo" | "notes" | "fill" | "hint" | "pause" | "menu";
export type Command = Tool | "back" | "summary" | "close";

/** In pixels: a frame this wide has room for the coach beside the board. */
const WIDE = 840;

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3",
  notes: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  fill: "M4 4h16v16H4zM9 9h.1M15 9h.1M9 15h.1M15 15h.1",
  hint: "M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5v14l11-7z",
  close: "m7 7 10 10M17 7 7 17",
};

const KEYS: Readonly<Record<string, Command>> = {
  u: "undo",
  r: "redo",
  n: "notes",
  w: "fill",
  h: "hint",
  p: "pause",
  s: "summary",
  "?": "menu",
  escape: "close",
};

/** The keys that go to the board while the frame itself has the focus. */
const BOARD_KEY = /^(\S|Arrow.*|Backspace|Delete)$/;

function commandOf(event: KeyboardEvent): Command | undefined {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || event.altKey || event.target instanceof HTMLSelectElement) return;
  if (event.ctrlKey || event.metaKey) {
    return key === "z" ? (event.shiftKey ? "redo" : "undo") : undefined;
  }
  if (key === "h" && event.shiftKey) return "back";
  // A key that is held down would take and play hint after hint.
  return event.repeat && key !== "u" && key !== "r" ? undefined : KEYS[key];
}

export class Frame {
  readonly root: HTMLElement;
  readonly timer = html("span", { class: "timer", role: "timer", "aria-label": "Time" });
  readonly menu = html("div", {
    class: "panel menu",
    role: "group",
    "aria-label": "Menu",
    tabindex: -1,
    hidden: true,
  });
  readonly resume: HTMLElement;
  /** For a message that may stand in front of the tools. */
  readonly close: HTMLElement;
  readonly tools: Readonly<Record<Tool, HTMLElement>>;
  readonly overlay: Overlay;
  readonly #board: HTMLElement;
  readonly #cover: HTMLElement;
  readonly #message = html("div", { class: "panel message", part: "message", hidden: true });
  readonly #notice = html("div", { class: "notice", role: "alert" });
  readonly #voice = html("div", { class: "unseen", "aria-live": "polite" });
  #speaking = false;

  constructor(
    title: string,
    caption: string,
    board: HTMLElement,
    run: (name: Command) => void,
    focusBoard: () => void,
  ) {
    const tool = (name: Tool, label: string): HTMLElement => {
      const key = Object.keys(KEYS)
        .find((letter) => KEYS[letter] === name)!
        .toUpperCase();
      const attributes = { "aria-keyshortcuts": key, title: `${label} (${key})` };
      return button([icon(ICONS[name]), label], () => run(name), attributes);
    };
    const { pause, ...tools } = (this.tools = {
      undo: tool("undo", "Undo"),
      redo: tool("redo", "Redo"),
      notes: tool("notes", "Notes"),
      fill: set(tool("fill", "Fill"), { "aria-label": "Fill in notes" }),
      hint: tool("hint", "Hint"),
      menu: set(tool("menu", "Menu"), { "aria-expanded": "false" }),
      pause: button([icon(ICONS.pause)], () => run("pause"), { "aria-keyshortcuts": "P" }),
    });
    this.resume = button([icon(ICONS.resume), "Resume"], () => run("pause"));
    this.resume.classList.add("primary");
    this.close = button([icon(ICONS.close)], () => run("close"), {
      class: "button close",
      "aria-label": "Close",
    });
    this.overlay = new Overlay(board);
    this.#board = html("div", { class: "board" }, board, this.overlay.root);
    this.#cover = html("div", { class: "cover" }, html("strong", {}, "Paused"), this.resume);
    const heading = html(
      "div",
      { class: "heading", part: "heading" },
      html("strong", { part: "title" }, title),
      html("span", { part: "caption" }, caption),
    );
    const toolbar = html("div", { class: "tools", part: "tools" }, ...Object.values(tools));
    this.root = html(
      "div",
      // It takes the focus from a click on what cannot, which in Safari is any button too.
      { class: "frame", role: "group", "aria-label": title, tabindex: -1 },
      html("div", { class: "top" }, heading, this.timer, pause),
      html("div", { class: "stage" }, this.#board, this.#cover),
      toolbar,
      this.#message,
      this.menu,
      this.#notice,
      this.#voice,
    );
    // A click on a tool leaves the focus on the board, or brings it there, so that keys work next.
    const onButton = (event: Event) => (event.target as Element).closest("button");
    for (const part of [toolbar, this.#message]) {
      part.addEventListener("mousedown", (event) => onButton(event) && event.preventDefault());
      // Not at the press, since the focus may scroll the button from under the pointer.
      part.addEventListener("click", (event) => onButton(event) && !this.focused && focusBoard(), {
        capture: true,
      });
    }
    // A refusal floats in front of the board's foot only until the player goes back to the board.
    this.#board.addEventListener("click", () => set(this.#message, { "data-read": true }), true);
    this.root.addEventListener("keydown", (event) => {
      // What a page puts in a slot keeps its own keys.
      if (!this.root.contains(event.target as Node)) return;
      if (event.target === this.root && BOARD_KEY.test(event.key) && !isShortcut(event)) {
        focusBoard();
        passKey(event, this.root.getRootNode() as ShadowRoot);
        return;
      }
      const command = commandOf(event);
      // With nothing to close, Escape is the page's: the element may be in a dialog.
      if (!command || (command === "close" && this.menu.hidden && !this.close.isConnected)) return;
      event.preventDefault();
      run(command);
    });
  }

  /** Whether the focus is in the frame. */
  get focused(): boolean {
    return this.root.contains((this.root.getRootNode() as ShadowRoot).activeElement);
  }

  /** Hides the board from eyes and from screen readers, and keeps its place. */
  cover(paused: boolean): void {
    set(this.#board, { inert: paused });
    set(this.#cover, { hidden: !paused });
    set(this.tools.pause, { "aria-label": paused ? "Resume the timer" : "Pause" });
    set(this.tools.pause.querySelector("path")!, { d: paused ? ICONS.resume : ICONS.pause });
  }

  /** Offers the tools that an attempt can use now. `noting` is null on a board without notes. */
  offer(attempt: Attempt, undoes: boolean, noting: boolean | null): void {
    const [{ tools }, { paused, finished }] = [this, attempt];
    const enable = (tool: HTMLElement, on: boolean) =>
      set(tool, { "aria-disabled": !on && "true" });
    enable(tools.undo, undoes);
    enable(tools.redo, attempt.canRedo);
    enable(tools.pause, !finished);
    for (const tool of [tools.notes, tools.fill, tools.hint]) enable(tool, !finished && !paused);
    set(tools.notes, { hidden: noting === null, "aria-pressed": String(noting === true) });
    set(tools.fill, { hidden: !attempt.canFillNotes });
  }

  /** Shows a message under the tools, or with no content takes it away. */
  show(tone = "", ...content: (Node | string)[]): void {
    const message = set(this.#message, {
      hidden: !content.length,
      "data-tone": tone,
      "data-read": false,
    });
    // Putting the same buttons back would take the focus from them.
    if (message.firstChild !== content[0]) message.replaceChildren(...content);
  }

  /** Whether room is kept for the coach's panel. It is between lessons too, so that nothing jumps. */
  get coached(): boolean {
    return this.root.hasAttribute("data-coached");
  }

  set coached(open: boolean) {
    set(this.root, { "data-coached": open && (this.root.clientWidth < WIDE ? "below" : "beside") });
  }

  /** Scrolls no further than it must to show the message, and above all what the board marks. */
  reveal(): void {
    const marked = (selector: string) => this.#board.querySelectorAll(selector);
    for (const part of [
      this.#board,
      this.tools.hint,
      this.#message,
      ...marked("[data-hint], [data-hinted]"),
      ...marked("[data-hint=target]"),
    ]) {
      part.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    }
  }

  /** Shows what is wrong with storage. */
  warn(troubles: readonly string[]): void {
    const text = troubles.join(" ");
    if (this.#notice.textContent !== text) this.#notice.textContent = text;
  }

  /** Tells a screen reader. What is said in one go is kept together, in order. */
  announce(text: string): void {
    if (!this.#speaking) {
      this.#voice.replaceChildren();
      setTimeout(() => (this.#speaking = false));
    }
    this.#speaking = true;
    this.#voice.append(html("p", {}, text));
  }
}
