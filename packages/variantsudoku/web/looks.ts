/** How each constraint is drawn and spoken. The pictures match those of the Python package. */

import { cellName } from "#boards/grid";
import { type Canvas, type Point, disc, stroke, words } from "./canvas.js";
import type { Look } from "./shapes.js";

export interface Clue {
  readonly cells: readonly number[];
  readonly sum: number;
}

export interface Style {
  /** Lower layers are painted first. The grid's lines are at 0. */
  readonly layer: number;
  readonly draw: (canvas: Canvas, clue: Clue) => SVGElement[];
  /** Its words for a screen reader: in one of its cells, or with none, in the summary. */
  readonly tell: (canvas: Canvas, clue: Clue, cell?: number) => string;
  /** Whether its digits all differ, so that an entry hides that note in its other cells. */
  readonly differs?: boolean;
  /** The shorter and the longer side of a chess move that equal digits may not be apart. */
  readonly move?: readonly [number, number];
}

const names = (canvas: Canvas, cells: readonly number[]): string =>
  cells.map((cell) => cellName(canvas.cellAt(cell))).join(" ");

const listing =
  (noun: string): Style["tell"] =>
  (canvas, { cells }) =>
    `${noun} ${names(canvas, cells)}`;

const mark = (noun: string, draw: (at: Point) => SVGElement[]): Style => ({
  layer: 2,
  draw: (canvas, { cells }) => draw(canvas.between(cells)),
  tell(canvas, { cells }, cell) {
    const others = cells.filter((other) => other !== cell);
    return `${noun} ${cell === undefined ? "between" : "with"} ${names(canvas, others)}`;
  },
});

const numeral = (sign: string): Style =>
  mark(sign, (at) => [disc(at, 0.17, "backing"), words(at, sign, 0.36)]);

const parity = (noun: string, draw: Style["draw"]): Style => ({
  layer: -4,
  draw,
  tell: (canvas, clue, cell) => (cell === undefined ? listing(noun)(canvas, clue) : noun),
});

const chess = (text: string, move: readonly [number, number]): Style => ({
  layer: 0,
  move,
  draw: () => [],
  tell: () => text,
});

const from = ([x, y]: Point, angle: number, length: number): Point => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];
const heading = (start: Point, end: Point): number =>
  Math.atan2(end[1] - start[1], end[0] - start[0]);

/** The tip stops before the last centre, so that a digit does not hide it. */
function arrow(canvas: Canvas, { cells }: Clue): SVGElement[] {
  const points = cells.map(canvas.middle);
  const [first, last] = [points[0]!, points.at(-1)!];
  const back = heading(last, points.at(-2)!);
  const tip = from(last, back, 0.2);
  return [
    disc(first, 0.4),
    stroke([from(first, heading(first, points[1]!), 0.4), ...points.slice(1, -1), tip]),
    stroke([from(tip, back - 0.7, 0.17), tip, from(tip, back + 0.7, 0.17)]),
  ];
}

export const STYLES: Readonly<Record<Look, Style>> = {
  house: {
    layer: -6,
    differs: true,
    draw: (canvas, { cells }) => [
      canvas.squares(cells, 1, "shade"),
      canvas.outline(cells, 0.03, "rim"),
      ...canvas.label(cells),
    ],
    tell: listing("shaded area"),
  },
  thermo: {
    layer: -5,
    differs: true,
    draw: (canvas, { cells }) => [canvas.line(cells), disc(canvas.middle(cells[0]!), 0.24)],
    tell: listing("thermometer from"),
  },
  odd: parity("odd", (canvas, { cells }) => cells.map((cell) => disc(canvas.middle(cell), 0.36))),
  even: parity("even", (canvas, { cells }) => [canvas.squares(cells, 0.7)]),
  renban: {
    layer: -3,
    differs: true,
    draw: (canvas, { cells }) => [canvas.line(cells), canvas.line(cells, "inside")],
    tell: listing("renban line"),
  },
  whisper: {
    layer: -2,
    draw: (canvas, { cells }) => [canvas.line(cells)],
    tell: listing("whisper line"),
  },
  arrow: { layer: -1, draw: arrow, tell: listing("arrow from") },
  diagonal: {
    layer: -1,
    differs: true,
    draw({ size }, { cells }) {
      const left = cells.includes(0) ? 0 : size;
      return [
        stroke([
          [left, 0],
          [size - left, size],
        ]),
      ];
    },
    tell: (_, { cells }) => `diagonal from the top ${cells.includes(0) ? "left" : "right"}`,
  },
  group: {
    layer: 1,
    differs: true,
    draw: (canvas, { cells }) => canvas.fence(cells),
    tell: listing("dashed outline"),
  },
  cage: {
    layer: 1,
    differs: true,
    draw: (canvas, { cells, sum }) => canvas.fence(cells, String(sum)),
    tell: (canvas, clue) => listing(`cage of ${clue.sum} in`)(canvas, clue),
  },
  "white dot": mark("white dot", (at) => [disc(at, 0.125, "dot")]),
  "black dot": mark("black dot", (at) => [disc(at, 0.125, "dot black")]),
  x: numeral("X"),
  v: numeral("V"),
  "anti-knight": chess("No equal digits a knight's move apart", [1, 2]),
  "anti-king": chess("No equal digits a king's move apart", [1, 1]),
};

/** A clue that a lesson uses takes the accent colour. No two kinds differ by colour alone. */
export const looksStyle = `
.variant > svg {
  --grey: color-mix(in srgb, var(--sp-muted) 24%, var(--sp-surface));
  fill: none; stroke-linecap: round; stroke-linejoin: round; font-size: 20px; font-weight: 700;
  text-anchor: middle;
}
.variant [data-look][data-hint] {
  --lit: var(--sp-accent); --grey: color-mix(in srgb, var(--sp-accent) 34%, var(--sp-surface));
}
.variant text { fill: var(--lit, var(--sp-ink)); }
.variant .backing { fill: var(--sp-surface); }
.variant .shade { fill: var(--sp-muted); opacity: 0.17; }
.variant .rim { stroke: var(--lit, var(--sp-surface)); stroke-width: 0.05; stroke-linecap: square; }
.variant .fence {
  stroke: var(--lit, var(--sp-muted)); stroke-width: 0.024; stroke-dasharray: 0.07 0.06; stroke-linecap: butt;
}
.variant .dot { fill: #fff; stroke: var(--lit, var(--sp-ink)); stroke-width: 0.03; }
.variant .black { fill: #000; }
.variant [data-hint] > .dot { stroke-width: 0.07; }
[data-look=thermo] { stroke: var(--grey); stroke-width: 0.32; }
[data-look=thermo] circle, [data-look=odd], [data-look=even] { fill: var(--grey); }
[data-look=odd], [data-look=even] { stroke: var(--lit, var(--sp-line)); stroke-width: 0.02; }
[data-look=renban] { stroke: var(--lit, color-mix(in srgb, #b44fd6 75%, var(--sp-surface))); stroke-width: 0.27; }
[data-look=renban][data-hint] { stroke-width: 0.32; }
[data-look=renban] .inside { stroke: color-mix(in srgb, #b44fd6 24%, var(--sp-surface)); stroke-width: 0.22; }
[data-look=whisper] { stroke: color-mix(in srgb, #1fbf4a 48%, var(--sp-surface)); stroke-width: 0.16; }
[data-look=whisper][data-hint] { stroke-width: 0.24; }
[data-look=arrow], [data-look=diagonal] { stroke-width: 0.04; }
[data-look=arrow] { stroke: var(--lit, color-mix(in srgb, var(--sp-muted) 70%, var(--sp-surface))); }
[data-look=diagonal] { stroke: var(--lit, color-mix(in srgb, #2f9bdb 75%, var(--sp-surface))); }`;
