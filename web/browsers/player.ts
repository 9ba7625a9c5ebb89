/** Plays any game's board, from what its lesson marks and its move names. */

import { Key } from "selenium-webdriver";

import { arrows, placesIn } from "../e2e/input.js";
import type { Pointer, Tab, Target } from "./tab.js";

/** What a player can aim at on a board. */
const TARGETS = ".board :is([tabindex], button)";

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
};

/** What an input did, as the page shows it. */
export interface Effect {
  readonly moved: boolean;
  readonly paused: boolean;
  /** Those of all the targets; after an input, only those that it changed. */
  readonly labels: readonly string[];
  readonly focused: string | null;
}

export class Player {
  /** Where the move begins, and where it ends if that is elsewhere. */
  #ends: Target[] = [];

  constructor(
    readonly tab: Tab,
    readonly move: string,
  ) {}

  /** Waits for the board, which takes its size just before it is first painted. Gives its width. */
  async ready(): Promise<number> {
    const board = { css: "[role=grid], [role=application]" };
    await this.tab.spot(board);
    await this.tab.settle();
    return (await this.tab.spot(board)).width;
  }

  /** Clicks through the first lesson, and notes the ends of its move. It leaves the lesson open. */
  async learn(): Promise<void> {
    await this.tab.press("Hint");
    do await this.tab.press("Next");
    while (await this.tab.find({ css: "button", words: "Next" }));
    const places = await this.tab.run(
      (css: string, names: string[]) => {
        const all = document.querySelector("seed-puzzle")!.shadowRoot!.querySelectorAll(css);
        const targets = [...all].filter((one) => one.getClientRects().length);
        const indices = (selector: string): number[] =>
          targets.flatMap((one, index) => (one.matches(selector) ? [index] : []));
        return [
          names.flatMap((name) => indices(`[data-cell="${name}"], [data-edge="${name}"]`)),
          indices("[data-hinted], [data-hint=target]"),
          indices("[data-hint]"),
        ].find(({ length }) => length);
      },
      TARGETS,
      this.move.match(/r\d+c\d+(\.\w+)?/g) ?? [],
    );
    if (!places) throw new Error("the lesson marks nothing that can be pressed");
    this.#ends = [...new Set([places[0], places.at(-1)])].map((index) => ({ css: TARGETS, index }));
  }

  get #value(): string | undefined {
    return this.move.split("=")[1];
  }

  /**
   * Presses the move's ends, and then its value if there is a pad. If the press has only picked
   * something up, the first place whose label has changed becomes the move's other end.
   */
  async tap(pointer: Pointer): Promise<void> {
    const before = await this.look();
    for (const end of this.#ends) await this.tab.click(end, pointer);
    const key = this.#value && (await this.tab.find({ css: ".pad button", words: this.#value }));
    if (key) await this.tab.stroke(pointer, key);
    const { moved, labels } = await this.look();
    const index = labels.findIndex(
      (label, at) => label !== before.labels[at] && at !== this.#ends[0]!.index,
    );
    if (moved || index < 0) return;
    this.#ends[1] = { css: TARGETS, index };
    await this.tab.click(this.#ends[1], pointer);
  }

  /** It keeps off plain buttons, where the browser's own menu would open. */
  async rightClick(): Promise<void> {
    const spot = await this.tab.spot(this.#ends[0]!);
    if (spot.tag !== "button") await this.tab.stroke("right", spot);
  }

  /** Drags from one end to the other, or else one place towards the middle of the board. */
  async drag(pointer: Pointer): Promise<void> {
    const [first, last] = this.#ends;
    const middle = await this.tab.spot({ css: ".board" });
    const [to, from] = [last && (await this.tab.spot(last)), await this.tab.spot(first!)];
    const beside = { ...from, x: from.x + (from.x < middle.x ? from.width : -from.width) };
    await this.tab.stroke(pointer, from, to ?? beside);
  }

  /** From the move's first end: its value, or else Enter, the arrows to its other end and Enter. */
  async type(): Promise<void> {
    await this.tab.spot({ ...this.#ends[0]!, focus: true });
    const [from, to] = placesIn(this.move);
    const way = from && to ? arrows(from, to).map((name) => ARROWS[name]!) : [];
    await this.tab.keys(...(this.#value ? [this.#value] : [Key.ENTER, ...way, Key.ENTER]));
  }

  /** Takes hold with Enter, where a board needs that, and goes round with the arrows. */
  async steer(): Promise<void> {
    await this.tab.spot({ ...this.#ends[0]!, focus: true });
    await this.tab.keys(Key.ENTER, Key.ARROW_DOWN, Key.ARROW_LEFT, Key.ARROW_UP, Key.ARROW_RIGHT);
  }

  look(): Promise<Effect> {
    return this.tab.run((targets: string): Effect => {
      const root = document.querySelector("seed-puzzle")!.shadowRoot!;
      const label = (one: Element): string => one.getAttribute("aria-label") ?? one.textContent;
      return {
        moved:
          root.querySelector("[aria-keyshortcuts=U]")!.getAttribute("aria-disabled") !== "true",
        paused: !root.querySelector<HTMLElement>(".cover")!.hidden,
        labels: [...root.querySelectorAll(targets)]
          .filter((one) => one.getClientRects().length)
          .map(label),
        focused: root.activeElement && label(root.activeElement),
      };
    }, TARGETS);
  }

  /** What an input does to the board at its start. It is then taken back by keys. */
  async effectOf(input: () => Promise<void>): Promise<Effect> {
    const before = new Set((await this.look()).labels);
    await input();
    const after = await this.look();
    await this.tab.spot({ ...this.#ends[0]!, focus: true });
    await this.tab.keys(Key.ESCAPE, "uuuuuu");
    return { ...after, labels: after.labels.filter((label) => !before.has(label)) };
  }
}
