/** Dots, edges and cells by their rows and columns in a view's entries, where a cell's are odd. */

import type { Cell } from "#element/board";
import { cellName, cellsOf } from "#boards/grid";

/** A row and a column. A pointer's have fractions. */
export type Spot = Cell;

export const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] } as const;
export type Side = keyof typeof SIDES;
export const SIDE_NAMES = Object.keys(SIDES) as Side[];

export const moved = ([y, x]: Spot, [down, right]: Spot, times = 1): Spot => [
  y + times * down,
  x + times * right,
];

export const spotOf = ([row, column]: Cell): Spot => [2 * row + 1, 2 * column + 1];

/** The edges of a cell's spot, or of a dot. */
export const around = (spot: Spot): Spot[] => SIDE_NAMES.map((side) => moved(spot, SIDES[side]));

/** The cell by which moves name an edge, and which of its sides that is. */
export function ownerOf([y, x]: Spot): [Cell, Side] {
  if (y % 2) return [[y >> 1, Math.max(0, x / 2 - 1)], x ? "right" : "left"];
  return [[Math.max(0, y / 2 - 1), x >> 1], y ? "bottom" : "top"];
}

export function edgeName(edge: Spot): string {
  const [cell, side] = ownerOf(edge);
  return `${cellName(cell)}.${side}`;
}

/** The edge of a move such as `r1c2.top=1`. */
export const edgeOf = (move: string): Spot =>
  moved(spotOf(cellsOf(move)[0]!), SIDES[/\.([a-z]+)/.exec(move)![1] as Side]);

/** In a cell's very middle the top wins, so that rounding does not decide. */
const LEAN = 0.1;

/** The side of a cell that is nearest to a point. */
export function nearestEdge(cell: Cell, [y, x]: Spot): Spot {
  const [row, column] = spotOf(cell);
  const [down, right] = [y - row - LEAN, x - column];
  return Math.abs(down) >= Math.abs(right)
    ? [row + Math.sign(down || 1), column]
    : [row, column + Math.sign(right)];
}

/** How much of an edge, which is 2 long, a drag must cover to take it. */
const REACH = 1.3;

/** The edges that a drag has followed from dot to dot. To go back over the last one drops it. */
export class Trail {
  readonly edges: Spot[] = [];
  dot: Spot;

  /** `far` is the last dot of the grid. */
  constructor(
    [y, x]: Spot,
    readonly far: Spot,
  ) {
    const nearest = (at: number, last: number) =>
      Math.max(0, Math.min(last, 2 * Math.round((at - LEAN) / 2)));
    this.dot = [nearest(y, far[0]), nearest(x, far[1])];
  }

  /** Goes as far towards a point as the pointer has clearly come. */
  follow([y, x]: Spot): void {
    const within = (at: number, last: number) => Math.max(0, Math.min(last, at));
    for (;;) {
      const down = within(y, this.far[0]) - this.dot[0];
      const right = within(x, this.far[1]) - this.dot[1];
      const isUpright = Math.abs(down) > Math.abs(right);
      if (Math.max(Math.abs(down), Math.abs(right)) < REACH) return;
      const step: Spot = isUpright ? [Math.sign(down), 0] : [0, Math.sign(right)];
      const edge = moved(this.dot, step);
      if (this.edges.at(-1)?.join() === edge.join()) this.edges.pop();
      else this.edges.push(edge);
      this.dot = moved(edge, step);
    }
  }
}
