/** The islands of a board, the spans between them, and a player's entries on those. */

import { cellName } from "#boards/grid";
import type { Cell } from "#element/board";

/** A cross, one bridge, two, or nothing. */
export type Entry = "0" | "1" | "2" | ".";

/** Two islands in one row or column with none between them. */
export interface Span {
  /** In reading order. */
  readonly ends: readonly [Cell, Cell];
  /** What moves call it. */
  readonly name: string;
  /** The coordinate that changes along it: 0 for a row's number, 1 for a column's. */
  readonly axis: 0 | 1;
}

export const DIRECTIONS = { up: [-1, 0], left: [0, -1], right: [0, 1], down: [1, 0] } as const;

export class Chart {
  readonly islands: readonly Cell[];
  readonly spans: Span[] = [];
  /** The rows of a view, in which each side of a cell has a place. */
  entries: readonly string[] = [];
  readonly #rows: readonly string[];
  /** By the name of an island and a step from it. */
  readonly #ways = new Map<string, Span>();

  constructor(rows: readonly string[]) {
    this.#rows = rows;
    this.islands = rows.flatMap((text, row) =>
      Array.from(text.matchAll(/\d/g), ({ index }): Cell => [row, index]),
    );
    for (const one of this.islands) {
      for (const axis of [1, 0] as const) {
        const isNext = (cell: Cell) => cell[1 - axis] === one[1 - axis] && cell[axis] > one[axis];
        const other = this.islands.find(isNext);
        if (!other) continue;
        const name = `${cellName(one)}.${axis ? "right" : "bottom"}`;
        const span: Span = { ends: [one, other], name, axis };
        this.spans.push(span);
        this.#ways.set([one, axis ? DIRECTIONS.right : DIRECTIONS.down].join(), span);
        this.#ways.set([other, axis ? DIRECTIONS.left : DIRECTIONS.up].join(), span);
      }
    }
  }

  /** An island's number, or 0 for water. */
  number([row, column]: Cell): number {
    return Number(this.#rows[row]?.[column]) || 0;
  }

  way(island: Cell, step: Cell): Span | undefined {
    return this.#ways.get([island, step].join());
  }

  ways(island: Cell): Span[] {
    return Object.values(DIRECTIONS).flatMap((step) => this.way(island, step) ?? []);
  }

  /** The spans that pass over a cell of water. */
  over(cell: Cell): Span[] {
    return this.spans.filter((span) => passes(span, cell));
  }

  entry({ ends: [[row, column]], axis }: Span): Entry {
    return this.entries[2 * row + 2 - axis]![2 * column + 1 + axis] as Entry;
  }

  bridges(span: Span): number {
    return Number(this.entry(span)) || 0;
  }

  /** How many bridges an island lacks. It is below 0 if the island has too many. */
  need(island: Cell): number {
    return this.ways(island).reduce((need, span) => need - this.bridges(span), this.number(island));
  }

  /** How many more bridges both ends of a span could take. */
  room(span: Span): number {
    return Math.min(...span.ends.map((end) => this.need(end)));
  }

  /** Whether a bridge lies across a span. */
  isBlocked(span: Span): boolean {
    return this.spans.some((other) => {
      if (other.axis === span.axis) return false;
      const [down, across] = span.axis ? [other, span] : [span, other];
      const meeting: Cell = [across.ends[0][0], down.ends[0][1]];
      return passes(span, meeting) && passes(other, meeting) && this.bridges(other) > 0;
    });
  }
}

const passes = ({ ends: [one, other], axis }: Span, cell: Cell): boolean =>
  cell[1 - axis] === one[1 - axis] && one[axis] < cell[axis] && cell[axis] < other[axis];
