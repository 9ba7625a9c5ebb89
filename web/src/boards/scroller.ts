/** A box that scrolls, with a shadow and an arrow at each edge beyond which there is more. */

import { html, set } from "../element/dom.js";

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
/** How much of the box a tap on an arrow scrolls by. */
const PAGE = 0.6;

export class Scroller {
  readonly root: HTMLElement;
  /** The element that scrolls. Its owner's style sheet limits its size. */
  readonly box: HTMLElement;
  readonly #edges = Object.entries(WAYS).map(([name, way]) => this.#edge(name, way));

  constructor(content: HTMLElement) {
    this.box = html("div", { class: "scroller" }, content);
    this.root = html("div", { class: "scrolling" }, this.box, ...this.#edges);
    this.box.addEventListener("scroll", () => this.#markEdges());
    const observer = new ResizeObserver(() => this.#markEdges());
    for (const part of [this.box, content]) observer.observe(part);
  }

  /** Keys scroll by moving the cursor, so an arrow is for pointers only and takes no focus. */
  #edge(name: string, [x, y]: readonly [number, number]): HTMLElement {
    const edge = html("i", { "data-more": name, hidden: true });
    edge.addEventListener("mousedown", (event) => event.preventDefault());
    edge.addEventListener("click", () => {
      this.box.scrollBy(x * this.box.clientWidth * PAGE, y * this.box.clientHeight * PAGE);
    });
    return edge;
  }

  #markEdges(): void {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } =
      this.box;
    const beyond = [
      scrollTop,
      scrollHeight - clientHeight - scrollTop,
      scrollLeft,
      scrollWidth - clientWidth - scrollLeft,
    ];
    // Sizes are rounded, so a pixel or two may be left at the very end.
    this.#edges.forEach((edge, side) => set(edge, { hidden: beyond[side]! <= 2 }));
  }
}

export const scrollerStyle = `
.scrolling {
  position: relative; isolation: isolate; width: fit-content; max-width: 100%; margin: auto;
  direction: ltr;
}
.scroller { overflow: auto; isolation: isolate; }
[data-more] {
  position: absolute; inset: 0; border-radius: 6px; pointer-events: none;
  background: linear-gradient(calc(var(--turn) + 180deg), #0000004d, transparent 0.9rem);
}
[data-more]::before, [data-more]::after {
  content: ""; position: absolute; top: var(--top, 50%); left: var(--left, 50%);
  width: 1.75rem; height: 1rem; translate: -50% -50%; rotate: var(--turn);
  border-radius: 0.5rem; background: var(--sp-accent); forced-color-adjust: none;
  pointer-events: auto; cursor: pointer;
}
[data-more]::after {
  background: var(--sp-on-accent); clip-path: polygon(50% 22%, 72% 72%, 28% 72%);
}
[data-more=up] { --turn: 0deg; --top: -2px; }
[data-more=down] { --turn: 180deg; --top: calc(100% - 1px); }
[data-more=left] { --turn: 270deg; --left: -2px; }
[data-more=right] { --turn: 90deg; --left: calc(100% + 2px); }`;
