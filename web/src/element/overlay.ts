/**
 * What the coach draws over any board: numbers at the edge, and arrows between candidates.
 *
 * It measures the board's own elements, so it follows every layout and takes no room from it.
 */

import type { ShownHint } from "./board.js";
import { partsOf } from "./cells.js";
import { svg } from "./dom.js";

/** In pixels: cells narrower than this have only every fifth number. */
const CROWDED = 13;
/** In pixels: how far short of a candidate's middle an arrow stops. */
const GAP = 7;

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
const middle = ({ x, y, width, height }: DOMRect) => [x + width / 2, y + height / 2] as const;

export class Overlay {
  readonly root = svg("svg", { class: "overlay", "aria-hidden": "true" });
  readonly #board: HTMLElement;
  #arrows: ShownHint["arrows"] = [];

  constructor(board: HTMLElement) {
    this.#board = board;
    // Not the whole board: a grid that fits itself would resize it, which browsers report as a loop.
    const observer = new ResizeObserver(() => this.draw());
    for (const part of [this.root, ...board.querySelectorAll("[role=grid]")])
      observer.observe(part);
    board.addEventListener("scroll", () => this.draw(), true);
  }

  draw(arrows = this.#arrows): void {
    this.#arrows = arrows;
    const { x, y, width } = boxOf(this.root);
    // The frame hides it until the coach is open.
    if (!width) return;
    const parts = [...this.#numbers(), ...arrows.map((ends) => this.#arrow(ends))];
    this.root.replaceChildren(svg("g", { transform: `translate(${-x} ${-y})` }, ...parts));
  }

  *#numbers(): Generator<SVGElement> {
    const edge = this.#board.querySelector("[data-numbered]");
    if (!edge) return;
    const { left, top, right, bottom } = boxOf(edge);
    // Clues that stay in sight hide the cells that scroll beneath them.
    const corner = edge.querySelector(".corner")?.getBoundingClientRect();
    for (const selector of [":first-child > .cell", ".cell:first-child"]) {
      const across = selector.startsWith(":");
      for (const [index, cell] of edge.querySelectorAll(`[role=grid] ${selector}`).entries()) {
        const box = boxOf(cell);
        const [x, y] = middle(box);
        const seen = across
          ? x > (corner?.right ?? left) && x < right
          : y > (corner?.bottom ?? top) && y < bottom;
        if (!seen || (box.width < CROWDED && index % 5 < 4)) continue;
        yield svg(
          "text",
          across
            ? { x, y: top - 6, "text-anchor": "middle" }
            : { x: left - 1, y, "text-anchor": "end" },
          String(index + 1),
        );
      }
    }
  }

  /** It bows, so that it passes by the candidates that lie in line between its ends. */
  #arrow(ends: readonly string[]): SVGElement {
    // An entry, or a candidate that is gone, has no mark of its own.
    const [from, to] = ends.map(
      (move) =>
        this.#board.querySelector(`[data-move="${move}"]`) ??
        this.#board.querySelector(`[data-cell="${partsOf(move)[0]}"]`),
    );
    // Within one place, an arrow would only hide its ends.
    if (!from || !to || partsOf(ends[0]!)[0] === partsOf(ends[1]!)[0]) return svg("g");
    const [[x, y], [u, v]] = [middle(boxOf(from)), middle(boxOf(to))];
    const length = Math.hypot(u - x, v - y);
    const [end, bow] = [length - GAP, Math.min(length / 4, 24)];
    const turn = (Math.atan2(v - y, u - x) * 180) / Math.PI;
    return svg("path", {
      d: `M${GAP} 0Q${length / 2} ${bow} ${end} 0m-6-1 6 1-4 5`,
      transform: `translate(${x} ${y})rotate(${turn})`,
    });
  }
}
