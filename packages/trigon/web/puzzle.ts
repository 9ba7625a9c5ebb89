/** A Trigon, a position in it, and the moves `r1c3.left=2` and `r1c3.left=.`. */

import { UnreadableMove, quoted } from "#core/errors";
import { BLOCKED, EMPTY, chunks } from "#core/grid/cells";
import { type Entry, FilledGrid, PackedPuzzle } from "#core/grid/puzzle";
import { type Side, type TrigonBoard, sideAt, sideName, triangleName, twin } from "./figure.js";

const MOVE = /^r(\d{1,4})c(\d{1,4})\.?(left|right|flat|[lrf])\s*=\s*(\.|\d{1,3})$/i;

export class TrigonPuzzle extends PackedPuzzle<TrigonBoard> {
  sideOf(index: number): Side {
    return sideAt([Math.floor(index / this.shape[1]), index % this.shape[1]]);
  }

  /** A side's place in the grid, if the figure has its triangle. */
  #indexOf([row, column, side]: Side): number | undefined {
    const index = row * this.shape[1] + 3 * column + side;
    const inside = column >= 0 && 3 * column < this.shape[1];
    return inside && (this.cells[index] ?? BLOCKED) !== BLOCKED ? index : undefined;
  }

  override copies(index: number): number[] {
    const other = this.#indexOf(twin(this.sideOf(index)));
    return other === undefined ? [index] : [Math.min(index, other), Math.max(index, other)];
  }

  override placeName(index: number): string {
    return sideName(this.sideOf(index));
  }

  override readMove(move: unknown): Entry {
    const match = typeof move === "string" && MOVE.exec(move.trim().toLowerCase());
    if (!match) {
      throw new UnreadableMove(
        `${quoted(move)} is not a move: name a triangle and its left, right or flat side, ` +
          "as in r1c3.left=2, or r1c3.left=. to erase",
      );
    }
    const at: Side = [Number(match[1]) - 1, Number(match[2]) - 1, "lrf".indexOf(match[3]![0]!)];
    const index = this.#indexOf(at);
    if (index === undefined) {
      throw new UnreadableMove(`the figure has no triangle at ${triangleName(at)}`);
    }
    if (match[4] === ".") return [index, EMPTY];
    const [digit, series] = [Number(match[4]), this.values.at(-1)!];
    if (digit <= series) return [index, digit];
    throw new UnreadableMove(`${sideName(at)} takes a digit from 0 to ${series}, not ${digit}`);
  }
}

export class TrigonGrid extends FilledGrid<TrigonBoard> {
  /** The triples of the finished triangles, by sum and then by digits. */
  get used(): string[] {
    const laid = chunks(this.cells, 3).filter((digits) => digits.every((digit) => digit < BLOCKED));
    const sum = (triple: string) => Array.from(triple, Number).reduce((a, b) => a + b);
    const triples = new Set(laid.map((digits) => digits.sort().join("")));
    return [...triples].sort().sort((a, b) => sum(a) - sum(b));
  }

  protected override visible(): { board: TrigonBoard; entries: string[]; used: string[] } {
    return { ...super.visible(), used: this.used };
  }
}
