/** The custom element: its attributes, its events, and its life in a page. */

import { LoadFailed, Unsupported } from "../core/errors.js";
import type { PuzzleData } from "../core/types.js";
import { button, html, set } from "./dom.js";
import { savedSettings, toTheme } from "./records.js";
import { ATTRIBUTES, type Attribute, open } from "./request.js";
import { watchStorage } from "./storage.js";
import { frameStyle, sheetOf } from "./style.js";
import { type Ending, Table } from "./table.js";
import { THEMES, baseStyle } from "./tokens.js";
import { sentence } from "./words.js";

/** All that an event tells the page. */
export interface PuzzleDetail {
  readonly game: string | null;
  readonly level: string | null;
  /** Null while the game goes on. */
  readonly outcome: Ending | null;
}

type EventName = "ready" | "start" | "end" | "hint-locked" | "error";
export type PuzzleEvents = Record<`puzzle-${EventName}`, CustomEvent<PuzzleDetail>>;

// A server that renders pages may import this module, and has no DOM.
const Base = typeof HTMLElement === "undefined" ? (Object as never) : HTMLElement;

/** Whether a node is drawn within another, through any slots and shadow roots. */
function holds(outer: unknown, node: Node | undefined): boolean {
  if (!node || node === outer) return !!node;
  return holds(
    outer,
    (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host,
  );
}

export class SeedPuzzle extends Base {
  static readonly observedAttributes = [...ATTRIBUTES, "theme"];

  readonly #root = this.attachShadow({ mode: "open" });
  #data: unknown = null;
  #table: Table | null = null;
  /** Aborting it ends all that belongs to the puzzle that is shown or loading. */
  #life = new AbortController();
  #ready: Promise<void> = Promise.resolve();

  /** The puzzle on show, as JSON. Set it to play that puzzle; null goes back to the attributes. */
  get puzzle(): PuzzleData | null {
    return this.#table?.attempt.puzzle.toDict() ?? (this.#data as PuzzleData | null);
  }

  set puzzle(data: Pick<PuzzleData, "game" | "board"> | null) {
    this.#data = data;
    this.#load();
  }

  /** Settles when the puzzle that was last asked for is playable, or rejects with the cause. */
  get ready(): Promise<void> {
    const ready = this.#ready;
    return ready.then(() => (ready === this.#ready ? undefined : this.ready));
  }

  /** Leaves the puzzle for a random one of the same game, level, variant, edition and technique. */
  newPuzzle(): void {
    if (this.#data != null) set(this, { game: this.puzzle?.game });
    this.#data = null;
    set(this, { code: false, daily: false, day: false });
    this.#load(true);
  }

  pause(): void {
    this.#table?.pause();
  }

  resume(): void {
    this.#table?.resume();
  }

  /** Lets the player skip `count` waits for a hint. */
  grantReward(count = 1): void {
    if (!this.#table) throw new Unsupported("there is no puzzle to reward yet: await `ready`");
    this.#table.grantReward(count);
  }

  override focus(): void {
    this.#table?.focus();
  }

  connectedCallback(): void {
    // A property that was set before this class was defined hides the setter.
    const early = Object.getOwnPropertyDescriptor(this, "puzzle");
    if (early && Reflect.deleteProperty(this, "puzzle")) this.#data = early.value;
    this.#load();
  }

  disconnectedCallback(): void {
    this.#close();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    const isSound = THEMES.some((theme) => theme === (after ?? "auto"));
    if (name === "theme" && isSound && this.#table) this.#paint();
    else this.#load();
  }

  readonly #attribute: Attribute = (name) => {
    const value = this.getAttribute(name)?.trim();
    // Templates write an empty attribute for a missing value, and "false" for a false one.
    if (name === "daily") return value === "false" ? undefined : value;
    return value === "" ? undefined : value;
  };

  #emit(name: EventName): void {
    const puzzle = this.#table?.attempt.puzzle;
    const detail: PuzzleDetail = {
      game: puzzle?.game ?? this.getAttribute("game"),
      level: puzzle ? puzzle.level : this.getAttribute("level"),
      outcome: this.#table?.ending ?? null,
    };
    this.dispatchEvent(
      new CustomEvent(`puzzle-${name}`, { detail, bubbles: true, composed: true }),
    );
  }

  /** The player's choice of theme outranks the page's. */
  #paint(): void {
    const [{ theme }, usual] = [savedSettings(), toTheme(this.getAttribute("theme") ?? "auto")];
    set(this, { "data-theme": theme === "auto" ? usual : theme });
  }

  #style(...styles: readonly string[]): void {
    this.#root.adoptedStyleSheets = [baseStyle, frameStyle, ...styles].map(sheetOf);
  }

  #close(): void {
    if (this.#table?.running) this.#table.pause(true);
    this.#table = null;
    this.#life.abort();
  }

  #load(fresh = false): void {
    this.#close();
    if (!this.isConnected) return;
    const { signal } = (this.#life = new AbortController());
    // Attributes that are set together are read together, a moment later.
    this.#ready = Promise.resolve()
      .then(() => this.#open(fresh, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.#fail(error);
        throw error;
      });
    // The element shows the error, so a page need not await `ready`.
    this.#ready.catch(() => undefined);
  }

  #fail(error: unknown): void {
    this.#close();
    const retry = error instanceof LoadFailed ? [button("Try again", () => this.#load())] : [];
    const words = html("p", { role: "alert" }, `This puzzle cannot be shown. ${sentence(error)}`);
    this.#root.replaceChildren(html("div", { class: "waiting" }, words, ...retry));
    this.#emit("error");
  }

  async #open(fresh: boolean, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const focused = this.#root.activeElement !== null;
    this.#style();
    this.#paint();
    const waiting = html("div", { class: "waiting", role: "status", tabindex: -1 }, "Loading…");
    this.#root.replaceChildren(waiting);
    if (focused) waiting.focus({ preventScroll: true });

    const opened = await open({ attribute: this.#attribute, data: this.#data, fresh, signal });
    signal.throwIfAborted();
    const table = (this.#table = new Table(opened, {
      tz: this.#attribute("tz"),
      signal,
      emit: (name) => this.#emit(name),
      another: opened.random ? () => this.newPuzzle() : null,
    }));
    const stillFocused = this.#root.activeElement !== null;
    this.#style(...opened.kind.styles);
    this.#root.replaceChildren(table.frame.root);
    table.present();
    table.refresh();
    if (stillFocused) table.focus();
    this.#watch(table, signal);
    this.#emit("ready");
  }

  #watch(table: Table, signal: AbortSignal): void {
    let hadFocus = false;
    const leave = (): void => {
      if (!table.running) return;
      hadFocus = table.frame.focused;
      table.pause(true);
    };
    const comeBack = (): void => {
      const { started, finished } = table.attempt;
      if (table.opened.outdated() && (finished || !started)) this.#load();
      else if (hadFocus && [document.body, this].includes(document.activeElement as HTMLElement))
        table.focus();
      hadFocus = false;
    };
    // A click on a bare part of the page gives the focus to what holds the element, such as `main`.
    const elsewhere = ({ target }: Event): void => {
      if (this.#root.activeElement === null && !holds(target, this)) leave();
    };
    addEventListener("blur", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    addEventListener("focus", comeBack, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? leave : comeBack)(), {
      signal,
    });
    // Focus that moves within a page's own shadow root is not seen from the document.
    for (const root of new Set([document, this.getRootNode()])) {
      root.addEventListener("focusin", elsewhere, { signal });
    }
    watchStorage(() => {
      this.#paint();
      table.refresh();
    }, signal);
    const ticker = setInterval(() => table.tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }
}
