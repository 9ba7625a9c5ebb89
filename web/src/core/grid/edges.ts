/** Edges as places. One that two cells share has a name, and may have a spot, for each. */

import { InvalidPuzzle, UnreadableMove, quoted } from "../errors.js";
import type { Arg } from "../phrases.js";
import type { Cell } from "../results.js";
import { BLOCKED, EMPTY } from "./cells.js";
import { Cells, type Layout, type Written } from "./places.js";

const MOVE = /^r(\d{1,4})c(\d{1,4})\.?([a-z]+)\s*=\s*(\.|\d{1,3})$/;

const nameOf = ([row, column]: Cell): string => `r${row + 1}c${column + 1}`;

/** The edges of a figure, with the moves `r1c3.left=2` and `r1c3.left=.`. */
export class Edges extends Cells {
  readonly #noun: string;
  readonly #sides: readonly string[];
  /** By the name of a side. */
  readonly #spots = new Map<string, number>();
  readonly #shows = new Map<number, [place: number, cell: Cell, side: string]>();
  readonly #firsts: number[] = [];

  constructor(layout: Layout) {
    super(layout);
    const [noun, names, edges] = layout[3]!;
    this.#noun = noun;
    this.#sides = names;
    const spots = edges.flat().map(([, , spot]) => spot);
    const extent = (axis: 0 | 1) => 1 + spots.reduce((most, spot) => Math.max(most, spot[axis]), 0);
    this.shape = [extent(0), extent(1)];
    for (const [place, sides] of edges.entries()) {
      for (const [cell, side, [row, column]] of sides) {
        const spot = row * this.shape[1] + column;
        this.#spots.set(`${nameOf(cell)}.${names[side]!}`, spot);
        if (!this.#shows.has(spot)) this.#shows.set(spot, [place, cell, names[side]!]);
        this.#firsts[place] ??= spot;
      }
    }
  }

  /** Entries as a grid, which is blocked where it shows no edge. */
  override shown(entries: ArrayLike<number>): number[] {
    const grid = Array<number>(this.shape[0] * this.shape[1]).fill(BLOCKED);
    for (const [spot, [place]] of this.#shows) grid[spot] = entries[place]!;
    return grid;
  }

  override place(spot: number): number {
    return this.#shows.get(spot)![0];
  }

  override spot(place: number): number {
    return this.#firsts[place]!;
  }

  override name(spot: number): string {
    const [, cell, side] = this.#shows.get(spot)!;
    return `${nameOf(cell)}.${side}`;
  }

  override about(spot: number): [Cell[], [string, Arg][]] {
    const [, cell, side] = this.#shows.get(spot)!;
    const args: [string, Arg][] = [
      [this.#noun, ["cells", [cell]]],
      ["side", ["terms", [[side, 0]]]],
    ];
    return [[cell], args];
  }

  /** A side may be cut to its first letter. */
  override readMove(move: unknown): Written {
    const match = typeof move === "string" ? MOVE.exec(move.trim().toLowerCase()) : null;
    const sides = this.#sides;
    const side = sides.find((name) => [name, name[0]].includes(match?.[3]));
    if (!match || !side) {
      throw new UnreadableMove(
        `${quoted(move)} is not a move: name a ${this.#noun} and its ` +
          `${sides.slice(0, -1).join(", ")} or ${sides.at(-1)!} side, ` +
          `as in r1c3.${sides[0]!}=1, or r1c3.${sides[0]!}=. to erase`,
      );
    }
    const cell = nameOf([Number(match[1]) - 1, Number(match[2]) - 1]);
    const spot = this.#spots.get(`${cell}.${side}`);
    if (spot === undefined) {
      throw new UnreadableMove(
        sides.some((other) => this.#spots.has(`${cell}.${other}`))
          ? `the ${this.#noun} at ${cell} has no neighbour on its ${side} side`
          : `the figure has no ${this.#noun} at ${cell}`,
      );
    }
    if (match[4] === ".") return [spot, EMPTY];
    const digit = Number(match[4]);
    if (this.values.includes(digit)) return [spot, digit];
    const range = `from ${this.values[0]!} to ${this.values.at(-1)!}`;
    throw new UnreadableMove(`${this.name(spot)} takes a digit ${range}, not ${digit}`);
  }

  /** A shared edge need be written only once. */
  override readGrid(grid: readonly number[]): Written[] {
    const outside = grid.findIndex((value, spot) => value < BLOCKED && !this.#shows.has(spot));
    if (outside < 0) return super.readGrid(grid);
    const [row, column] = [Math.floor(outside / this.shape[1]), outside % this.shape[1]];
    throw new InvalidPuzzle(
      `the figure has no ${this.#noun} at row ${row + 1}, column ${column + 1} of the grid`,
    );
  }
}
