/** The kinds of field that say which cells belong together. */

import { integer, list, record } from "../../arguments.js";
import { InvalidPuzzle, quoted } from "../../errors.js";
import { EMPTY, cellName, toRows } from "../cells.js";
import { type Kind, area, itemsOf } from "../fields.js";
import { cellsOf } from "./lines.js";

export const regions: Kind = {
  measure: (field, value) => [itemsOf(field, value).length],
  pack(field, value, shape) {
    const labels = cellsOf(field, value, shape).map(([item, place]) => {
      const label = typeof item === "string" || typeof item === "number" ? String(item) : "";
      if (/^([a-z]|[1-9]?\d)$/i.test(label)) return label.toUpperCase();
      throw new InvalidPuzzle(`${place} is ${quoted(item)}, not a region's letter or number`);
    });
    const [names, size] = [[...new Set(labels)], shape[0]];
    if (names.length !== size) {
      throw new InvalidPuzzle(
        `a grid of ${size} rows needs ${size} regions, and this has ${names.length}`,
      );
    }
    return labels.map((label) => names.indexOf(label));
  },
  take(_, rest, shape) {
    // As a cell's value, 10 is written A.
    const letters = rest.splice(0, area(shape)).map((region) => region + 10);
    return toRows(letters, shape[1]);
  },
};

export const cages: Kind = {
  pack(field, value, shape) {
    const heads = Array<number>(area(shape)).fill(EMPTY);
    const totals = heads.map(() => 0);
    for (const [index, cage] of itemsOf(field, value).entries()) {
      const what = `cage ${index + 1}`;
      const [sum, items] = record(what, cage, "sum", "cells");
      const cells = list(`the cells of ${what}`, items).map((cell) =>
        integer(`a cell of ${what}`, cell, 0, heads.length - 1),
      );
      if (cells.length === 0) throw new InvalidPuzzle(`${what} has 0 cells`);
      const head = cells.reduce((a, b) => Math.min(a, b));
      for (const cell of cells) {
        if (heads[cell] !== EMPTY) {
          const name = cellName(cell, shape[1]);
          throw new InvalidPuzzle(`${what} lists ${name}, which is in a cage already`);
        }
        heads[cell] = head;
        totals[cell] = integer(`the sum of ${what}`, sum, 0, 255);
      }
    }
    return [...heads, ...totals];
  },
  take(_, rest, shape) {
    const [heads, totals] = [rest.splice(0, area(shape)), rest.splice(0, area(shape))];
    const found = new Map<number, [number, number[]]>();
    for (const [cell, head] of heads.entries()) {
      if (head === cell) found.set(head, [totals[cell]!, []]);
      found.get(head)?.[1].push(cell);
    }
    return [...found.values()];
  },
};

export const pairs: Kind = {
  pack(field, value, shape) {
    const [width, what] = [shape[1], `each pair of '${field.key}'`];
    const bytes = Array<number>(2 * area(shape)).fill(0);
    for (const item of itemsOf(field, value)) {
      const [first = 0, second = 0] = record(what, item, "cell", "cell").map((cell) =>
        integer(`a cell of ${what}`, cell, 0, area(shape) - 1),
      );
      const [low, apart] = [Math.min(first, second), Math.abs(first - second)];
      const pair = `'${field.key}' pairs ${cellName(first, width)} with ${cellName(second, width)}`;
      if (apart !== width && (apart !== 1 || (low + 1) % width === 0)) {
        throw new InvalidPuzzle(`${pair}, which are not neighbours`);
      }
      const [slot, order] = [2 * low + Number(apart === width), first < second ? 1 : 2];
      if (bytes[slot] === 3 - order) throw new InvalidPuzzle(`${pair} in both orders`);
      bytes[slot] = order;
    }
    return bytes;
  },
  take(_, rest, shape) {
    const found = rest.splice(0, 2 * area(shape)).flatMap((order, slot) => {
      const pair = [slot >> 1, (slot >> 1) + (slot % 2 ? shape[1] : 1)];
      return order ? [order === 1 ? pair : pair.reverse()] : [];
    });
    return found.sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!);
  },
};
