/** Where Trigon's triangles and edges lie. Points are in rows down and half sides across. */

import type { Cell } from "#element/board";
import { cellName } from "#boards/grid";

export const SIDES = ["left", "right", "flat"] as const;

export interface TrigonBoard {
  readonly series: number;
  readonly triangles: readonly (readonly [row: number, column: number, sum: number])[];
  readonly givens?: readonly (readonly [
    row: number,
    column: number,
    side: string,
    digit: number,
  ])[];
}

export interface Triangle {
  readonly cell: Cell;
  readonly sum: number;
  readonly up: boolean;
  /** Opposite the left, right and flat sides. */
  readonly corners: readonly Cell[];
  readonly edges: Edge[];
}

export interface Edge {
  /** As moves spell it, by the first of its triangles in reading order. */
  readonly name: string;
  /** Its place in the view's entries. */
  readonly slot: Cell;
  readonly ends: readonly Cell[];
  readonly middle: Cell;
  /** One if the edge is exposed, and otherwise two. */
  readonly sides: { readonly triangle: Triangle; readonly side: string }[];
  given: boolean;
}

export function middleOf(points: readonly Cell[]): Cell {
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** The triangles, and the edges from the top down and then from left to right. */
export function figureOf(board: TrigonBoard): { triangles: Triangle[]; edges: Edge[] } {
  const edges = new Map<string, Edge>();
  const givens = new Set(board.givens?.map((given) => given.slice(0, 3).join()));
  const triangles = board.triangles.map(([row, column, sum]) => {
    const up = (row + column) % 2 === 0;
    const [base, apex] = up ? [row + 1, row] : [row, row + 1];
    const corners: Cell[] = [
      [base, column + 2],
      [base, column],
      [apex, column + 1],
    ];
    const triangle: Triangle = { cell: [row, column], sum, up, corners, edges: [] };
    SIDES.forEach((side, index) => {
      const ends = corners.filter((_, corner) => corner !== index);
      const middle = middleOf(ends);
      const edge = edges.get(middle.join()) ?? {
        name: `${cellName(triangle.cell)}.${side}`,
        slot: [row, 3 * column + index],
        ends,
        middle,
        sides: [],
        given: false,
      };
      edge.sides.push({ triangle, side });
      edge.given ||= givens.has([row, column, side].join());
      edges.set(middle.join(), edge);
      triangle.edges.push(edge);
    });
    return triangle;
  });
  const inOrder = (a: Edge, b: Edge): number =>
    a.middle[0] - b.middle[0] || a.middle[1] - b.middle[1];
  return { triangles, edges: [...edges.values()].sort(inOrder) };
}

/** The next edge along a line, or the nearest on the next line up or down. */
export function neighbour(edges: readonly Edge[], from: Edge, [down, right]: Cell): Edge {
  const [y, x] = from.middle;
  const ahead = edges.filter(({ middle }) =>
    down ? (middle[0] - y) * down > 0 : middle[0] === y && (middle[1] - x) * right > 0,
  );
  // Ties go right on the way down and left on the way up, so that one key undoes the other.
  const far = ({ middle }: Edge): number =>
    1000 * Math.abs(middle[0] - y) + Math.abs(middle[1] - x - down / 10);
  return ahead.sort((a, b) => far(a) - far(b))[0] ?? from;
}

/** The table to cross off: the triples of each sum. */
export function triplesBySum(series: number): string[][] {
  const table = Array.from({ length: 3 * series + 1 }, (): string[] => []);
  for (let a = 0; a <= series; a++) {
    for (let b = a; b <= series; b++) {
      for (let c = b; c <= series; c++) table[a + b + c]!.push(`${a}${b}${c}`);
    }
  }
  return table;
}
