/** The picture over the cells: dots, lines and crosses, and what a lesson marks. */

import type { Cell, ShownHint } from "#element/board";
import { partsOf } from "#element/cells";
import { svg } from "#element/dom";
import { named } from "#boards/lesson";
import { type Spot, edgeOf, spotOf } from "./lattice.js";

/** The room round the grid for the lines on its border, in cells. */
export const RIM = 0.36;
/** Half a cell, in the picture's units. */
const HALF = 20;
/** The x and y of each corner of a cell, clockwise from the top right. */
const TOWARDS = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

/** An edge, and its 1 for a line or 0 for a cross. */
export type Marked = readonly [edge: Spot, value: string];

const point = ([y, x]: Spot): string => `${x * HALF} ${y * HALF}`;

function steps([[y, x], value]: Marked): string {
  if (value === "0") return `M${point([y, x])}m-4-4l8 8m0-8l-8 8`;
  return y % 2 ? `M${point([y - 1, x])}v${2 * HALF}` : `M${point([y, x - 1])}h${2 * HALF}`;
}

/** A path for the lines, and one for the crosses. */
const paths = (marks: readonly Marked[], kind: string): SVGElement[] =>
  ["0", "1"].map((value) => {
    const d = marks.flatMap((mark) => (mark[1] === value ? steps(mark) : [])).join("");
    return svg("path", { d, class: `${value === "1" ? "lines" : "crosses"} ${kind}` });
  });

const chunks = (numbers: number[], size: number): number[][] =>
  numbers.flatMap((_, at) => (at % size ? [] : [numbers.slice(at, at + size)]));

/** An arc in each corner that a frame names, with the numbers of lines that it can have. */
const corners = (hint: ShownHint, name: string, kind: string): SVGElement[] =>
  chunks(named<number>(hint, name), 4).map(([row, column, corner, counts]) => {
    const [[y, x], [right, down]] = [spotOf([row!, column!]), TOWARDS[corner!]!];
    const text = [0, 1, 2].filter((count) => (counts! >> count) & 1).join("/");
    const d = `M0 0h${-17 * right}A17 17 0 0 ${Number(right === down)} 0 ${-17 * down}z`;
    return svg(
      "g",
      { class: `count ${kind}`, transform: `translate(${point([y + down, x + right])})` },
      svg("path", { d }),
      svg("text", { x: -8 * right, y: 3.2 - 6.5 * down }, text),
    );
  });

export class Layer {
  readonly root: SVGElement;
  readonly #under = svg("g");
  readonly #entries = svg("g");
  readonly #over = svg("g");
  readonly #pen = svg("g");

  constructor(rows: number, columns: number) {
    const dots = Array.from({ length: (rows + 1) * (columns + 1) }, (_, at) => {
      return `M${point([2 * Math.floor(at / (columns + 1)), 2 * (at % (columns + 1))])}h0`;
    });
    const box = [-RIM, -RIM, columns + 2 * RIM, rows + 2 * RIM].map((cells) => 2 * HALF * cells);
    const parts = [this.#under, this.#entries, this.#over];
    this.root = svg(
      "svg",
      { viewBox: box.join(" "), class: "layer", "aria-hidden": "true" },
      ...parts,
    );
    this.root.append(svg("path", { d: dots.join(""), class: "dots" }), this.#pen);
  }

  entries(marks: readonly Marked[]): void {
    this.#entries.replaceChildren(...paths(marks, "entry"));
  }

  /** Rings the dot that a drag or the keys have reached. */
  pen(dot?: Spot): void {
    this.#pen.replaceChildren(...(dot ? [this.#ring(dot, "pen")] : []));
  }

  #ring([y, x]: Cell, kind: string): SVGElement {
    return svg("circle", { cx: x * HALF, cy: y * HALF, r: 7, class: kind });
  }

  /** `entry` gives what the player has on an edge. */
  lesson(hint: ShownHint | null, entry: (edge: Spot) => string): void {
    const [used, supposed, placed, wrong]: [Marked[], Marked[], Marked[], Marked[]] = [
      [],
      [],
      [],
      [],
    ];
    for (const [move, role] of hint?.marks ?? []) {
      if (role === "candidate") continue;
      const [edge, value] = [edgeOf(move), partsOf(move)[1]];
      if (role === "removed" || value === ".") wrong.push([edge, entry(edge)]);
      else if (role === "placed") placed.push([edge, value]);
      else if (entry(edge) !== value) supposed.push([edge, value]);
      if (role === "tried" || role === "pattern") used.push([edge, value]);
    }
    const trip = chunks(named<number>(hint, "trip"), 2).map(([y, x]) =>
      y! % 2 ? `M${point([y!, x! - 1])}h${2 * HALF}` : `M${point([y! - 1, x!])}v${2 * HALF}`,
    );
    this.#under.replaceChildren(
      ...paths(used, "halo"),
      ...(hint ? [...corners(hint, "corners", ""), ...corners(hint, "new corner", "new")] : []),
      svg("path", { d: trip.join(""), class: "trip" }),
    );
    this.#over.replaceChildren(
      ...paths(supposed, "supposed"),
      ...paths(placed, "placed"),
      ...paths(wrong, "wrong"),
      ...named(hint, "dot").map((dot) => this.#ring(dot, "named")),
    );
  }
}

export const layerStyle = `
.slitherlink .lattice {
  position: relative; width: max-content; padding: calc(var(--side) * ${RIM});
}
.slitherlink .cell { box-shadow: none; font-weight: 600; }
.slitherlink .cell[data-met] { color: var(--sp-muted); font-weight: 400; }
.slitherlink .cell[data-hint]:not(:focus-visible) { outline: none; }
.slitherlink[data-solved] .cell[data-inside] { --fill: var(--sp-accent-soft); }
.slitherlink .cell:focus-visible { z-index: auto; outline-offset: -7px; border-radius: 9px; }
.slitherlink[data-pen] .cell:focus-visible { outline-style: dotted; outline-width: 1px; }
/* The cells on the border take the presses just outside it. */
.slitherlink .cell::after { content: ""; position: absolute; inset: 0; }
.slitherlink :first-child > .cell::after { top: calc(var(--side) * -${RIM}); }
.slitherlink :last-child > .cell::after { bottom: calc(var(--side) * -${RIM}); }
.slitherlink .cell:first-child::after { left: calc(var(--side) * -${RIM}); }
.slitherlink .cell:last-child::after { right: calc(var(--side) * -${RIM}); }
.layer {
  position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none;
  fill: none; stroke-linecap: round;
}
.layer .dots { stroke: var(--sp-line-strong); stroke-width: 4.6; }
.layer .lines { stroke: var(--sp-accent); stroke-width: 4.4; }
.layer .crosses { stroke: var(--sp-muted); stroke-width: 1.5; }
.slitherlink[data-solved] .crosses { display: none; }
.layer .halo { stroke: var(--sp-accent); stroke-width: 12; opacity: 0.25; }
.layer .supposed { stroke: var(--sp-hue-4); }
.layer .lines.supposed { stroke-dasharray: 5 4; stroke-linecap: butt; }
.layer .placed { stroke: var(--sp-good); }
.layer .wrong { stroke: var(--sp-bad); }
.layer .lines:is(.placed, .wrong) { stroke-width: 7; }
.layer .crosses:is(.supposed, .placed, .wrong) { stroke-width: 3; }
.layer .trip { stroke: var(--sp-hint); stroke-width: 2.6; stroke-dasharray: 0 5; }
.layer .named { stroke: var(--sp-hint); stroke-width: 2.2; }
.layer .pen { stroke: var(--sp-focus); stroke-width: 3; }
.layer .count { color: var(--sp-muted); font-size: 9px; font-weight: 700; text-anchor: middle; }
.layer .count.new { color: var(--sp-hint); }
.layer .count path { fill: var(--sp-surface); stroke: currentColor; }
.layer .count text { fill: currentColor; }
@media (forced-colors: active) {
  .slitherlink .cell { border: 0; }
  .layer :is(.dots, .entry) { stroke: CanvasText; }
}`;
