/** How lessons spell a triple that is crossed off for a triangle. */

import { UnreadableMove } from "#core/errors";
import { Edges } from "#core/grid/edges";
import type { Mark } from "#core/results";

/** In a mark, this plus `i` stands for triple `i` of the series. */
const TRIPLE = 100;

const CROSSED = /^(r\d{1,4}c\d{1,4})\s*=\s*(\d{3})$/i;

/** Edges, and candidates such as `r1c3=012`, which can be ruled out but not played. */
export class Triangles extends Edges {
  /** By sum, then by digits. */
  readonly #triples = this.values
    .flatMap((a) => this.values.slice(a).flatMap((b) => this.values.slice(b).map((c) => [a, b, c])))
    .sort((one, other) => one.reduce((a, b) => a + b) - other.reduce((a, b) => a + b))
    .map((digits) => digits.join(""));

  /** Marks as moves, each once, with the triples last. */
  override moves(marks: readonly Mark[]): string[] {
    const tripleOf = (mark: Mark) => this.#triples[mark[2] - TRIPLE];
    const crossed = marks
      .filter(tripleOf)
      .map((mark) => `r${mark[0] + 1}c${mark[1] / 3 + 1}=${tripleOf(mark)!}`);
    return [...super.moves(marks.filter((mark) => !tripleOf(mark))), ...new Set(crossed)];
  }

  /** Digits on edges and triples on triangles, as marks. */
  override marks(moves: readonly unknown[]): Mark[] {
    return moves.flatMap((move): Mark[] => {
      const match = typeof move === "string" && CROSSED.exec(move.trim());
      if (!match) return super.marks([move]);
      const [spot] = this.readMove(`${match[1]!}.left=.`);
      const index = this.#triples.indexOf(Array.from(match[2]!).sort().join(""));
      if (index < 0) {
        throw new UnreadableMove(
          `${match[2]!} is not a triple of the ${this.values.at(-1)!}-series`,
        );
      }
      return [[Math.floor(spot / this.shape[1]), spot % this.shape[1], TRIPLE + index]];
    });
  }
}
