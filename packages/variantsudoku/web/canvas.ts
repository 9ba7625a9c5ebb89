/** The shapes that constraints are drawn with. A cell is a number, and its side is 1. */

import { outlines } from "#boards/outlines";
import type { Cell } from "#element/board";
import { svg } from "#element/dom";
import { piecesOf } from "./shapes.js";

export type Point = readonly [x: number, y: number];

const LETTER_WIDTH = 0.155;

export const stroke = (points: readonly Point[], style = ""): SVGElement =>
  svg("path", {
    class: style,
    d: `M${points.map((point) => point.map((n) => n.toFixed(3)).join(" ")).join("L")}`,
  });

export const disc = ([cx, cy]: Point, r: number, style = ""): SVGElement =>
  svg("circle", { cx, cy, r, class: style });

/** Some browsers lay out very small text badly, so it is set large and scaled down. */
export const words = ([x, y]: Point, text: string, height: number): SVGElement =>
  svg("text", { transform: `translate(${x} ${y + height * 0.36}) scale(${height / 20})` }, text);

export class Canvas {
  readonly size: number;
  /** For each cell, how many outlines it has so far, and how many characters in its corner. */
  readonly #fences: number[] = [];
  readonly #labels: number[] = [];
  #letters = 0;

  constructor(size: number) {
    this.size = size;
  }

  readonly cellAt = (cell: number): Cell => [Math.floor(cell / this.size), cell % this.size];

  readonly middle = (cell: number): Point => {
    const [row, column] = this.cellAt(cell);
    return [column + 0.5, row + 0.5];
  };

  between(cells: readonly number[]): Point {
    const [[x, y], [otherX, otherY]] = cells.map(this.middle) as [Point, Point];
    return [(x + otherX) / 2, (y + otherY) / 2];
  }

  line(cells: readonly number[], style = ""): SVGElement {
    return stroke(cells.map(this.middle), style);
  }

  /** A square in each cell. */
  squares(cells: readonly number[], side: number, style = ""): SVGElement {
    const steps = cells
      .map(this.middle)
      .map(([x, y]) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`);
    return svg("path", { class: style, d: steps.join("") });
  }

  outline(cells: readonly number[], inset: number, style = ""): SVGElement {
    const inside = (_: Cell, [row, column]: Cell): boolean =>
      column >= 0 && column < this.size && cells.includes(row * this.size + column);
    return svg("path", { class: style, d: outlines(cells.map(this.cellAt), inside, inset) });
  }

  /** A dashed outline. One that shares a cell with an earlier one lies further in. */
  fence(cells: readonly number[], label = ""): SVGElement[] {
    const depth = Math.max(...cells.map((cell) => this.#fences[cell] ?? 0));
    for (const cell of cells) this.#fences[cell] = depth + 1;
    return [this.outline(cells, 0.09 + 0.06 * (depth % 3), "fence"), ...this.label(cells, label)];
  }

  /** Writes in the corner of a group. If it is in pieces, each gets a letter as well. */
  label(cells: readonly number[], text = ""): SVGElement[] {
    const firsts = piecesOf(cells, this.size);
    if (firsts.length > 1) {
      const used = this.#letters++;
      text += ((used % 26) + 10).toString(36).repeat(Math.floor(used / 26) + 1);
    }
    return (text ? firsts : []).flatMap((first) => {
      const [[row, column], taken] = [this.cellAt(first), this.#labels[first] ?? 0];
      this.#labels[first] = taken + text.length + 1;
      const [x, width] = [column + 0.04 + taken * LETTER_WIDTH, text.length * LETTER_WIDTH + 0.03];
      return [
        svg("rect", { class: "backing", x, y: row + 0.04, width, height: 0.25, rx: 0.04 }),
        words([x + width / 2, row + 0.17], text, 0.26),
      ];
    });
  }
}
