/**
 * What a puzzle's entries are written into, and how moves name those places.
 *
 * Entries are a byte a place. Marks and rows show them on a grid, where a *spot* is an index in
 * reading order. A cell is its own spot. For edges, see `edges.ts`.
 */

import { InvalidPuzzle, UnreadableMove, quoted } from "../errors.js";
import type { Arg } from "../phrases.js";
import type { Cell, Mark } from "../results.js";
import { BLOCKED, EMPTY, cellName, readValue, span } from "./cells.js";

/** A spot, and the value that is written there. */
export type Written = readonly [spot: number, value: number];

/** What a cell is called, the names of its sides, and each edge's sides. */
export type RawEdges = [noun: string, names: string[], [cell: Cell, side: number, spot: Cell][][]];

/** A puzzle as its engine lays it out. */
export type Layout = [start: number[], values: [number, number], width: number, RawEdges | null];

const MOVE = /^r(\d{1,4})c(\d{1,4})\s*=\s*(\.|\w{1,3})$/i;

/** The cells of a grid, with the moves `r3c5=7` and `r3c5=.`. */
export class Cells {
  /** The entries before the first move. */
  readonly start: Uint8Array;
  readonly values: readonly number[];
  shape: readonly [rows: number, columns: number];

  constructor([start, values, width]: Layout) {
    this.start = Uint8Array.from(start);
    this.values = span(...values);
    this.shape = [start.length / width, width];
  }

  /** Entries as a grid. */
  shown(entries: ArrayLike<number>): number[] {
    return Array.from(entries);
  }

  /** The place that a spot shows. */
  place(spot: number): number {
    return spot;
  }

  /** The first spot of a place. */
  spot(place: number): number {
    return place;
  }

  /** A spot as moves and messages name it. */
  name(spot: number): string {
    return cellName(spot, this.shape[1]);
  }

  /** The cells and the arguments of a sentence about a spot. */
  about(spot: number): [Cell[], [string, Arg][]] {
    return [[[Math.floor(spot / this.shape[1]), spot % this.shape[1]]], []];
  }

  /** The places that a player may write in. */
  open(): number[] {
    return [...this.start.keys()].filter((place) => this.start[place] === EMPTY);
  }

  /** The standard spelling of a move. */
  spell(place: number, value: number): string {
    return `${this.name(this.spot(place))}=${value === EMPTY ? "." : value}`;
  }

  /** Marks as moves, each once. */
  moves(marks: readonly Mark[]): string[] {
    const spell = ([row, column, value]: Mark) =>
      this.spell(this.place(row * this.shape[1] + column), value);
    return [...new Set(marks.map(spell))];
  }

  /** Moves that write a value, as marks. */
  marks(moves: readonly unknown[]): Mark[] {
    return moves.map((move) => {
      const [written, value] = this.readMove(move);
      if (value === EMPTY)
        throw new UnreadableMove(`${quoted(move)} erases, so it names no candidate`);
      const spot = this.spot(this.place(written));
      return [Math.floor(spot / this.shape[1]), spot % this.shape[1], value];
    });
  }

  /** What a move writes, if it is on the grid. */
  readMove(move: unknown): Written {
    const match = typeof move === "string" && MOVE.exec(move.trim());
    if (!match) {
      throw new UnreadableMove(`${quoted(move)} is not a move: write r3c5=1, or r3c5=. to erase`);
    }
    const [height, width] = this.shape;
    const [row, column] = [Number(match[1]), Number(match[2])];
    if (row < 1 || row > height || column < 1 || column > width) {
      throw new UnreadableMove(`${match[0]} is outside the ${height} rows and ${width} columns`);
    }
    const value = readValue(match[3], this.values);
    if (value === undefined || (value === EMPTY && match[3] !== ".")) {
      const range = `from ${this.values[0]!} to ${this.values.at(-1)!}`;
      throw new UnreadableMove(`${match[0]} needs a value ${range}, or . to erase`);
    }
    return [(row - 1) * width + column - 1, value];
  }

  /** What a grid adds to the puzzle, or changes in it. */
  readGrid(grid: readonly number[]): Written[] {
    const givens = this.shown(this.start);
    return [...grid.entries()].filter(([spot, value]) => {
      if (value === EMPTY || value === givens[spot]) return false;
      if (value !== BLOCKED) return true;
      throw new InvalidPuzzle(`${this.name(spot)} cannot be '#'`);
    });
  }
}
