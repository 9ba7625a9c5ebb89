/** The two kinds of field that a board has. The engine's `board.rs` gives the layout. */

import { LARGEST, integer, list, record } from "#core/arguments";
import { InvalidPuzzle, quoted } from "#core/errors";
import { type Kinds, area, itemsOf } from "#core/grid/fields";
import { own, takeByte } from "#core/grid/kinds/plain";

/** In the order of their packed bytes. */
const SIGNS = ["+", "-", "*", "/", "=", "?"];
const SPELLINGS = new Map(
  Object.entries({ x: "*", X: "*", "×": "*", "−": "-", "–": "-", "÷": "/" }),
);

function digitsOf(what: string, value: unknown): string {
  if (typeof value === "number" && value > LARGEST) {
    throw new InvalidPuzzle(`${what} is ${value}, which has been rounded: write it as a string`);
  }
  const text = typeof value === "string" || typeof value === "bigint" ? String(value) : "";
  return String(/^\s*\d{1,100}\s*$/.test(text) ? BigInt(text) : integer(what, value));
}

function packCage(what: string, cage: unknown, count: number): number[] {
  const [written, number, items] = record(what, cage, "sign", "number", "cells");
  const spelt = typeof written === "string" ? written.trim() : "";
  const sign = SIGNS.indexOf(SPELLINGS.get(spelt) ?? spelt);
  if (sign < 0) {
    throw new InvalidPuzzle(
      `the sign of ${what} is ${quoted(written)}, not one of ${SIGNS.join(" ")}`,
    );
  }
  const digits = Array.from(digitsOf(`the number of ${what}`, number), (one) => one.charCodeAt(0));
  const listed = list(`the cells of ${what}`, items);
  if (listed.length === 0 || listed.length > count) {
    throw new InvalidPuzzle(`${what} has ${listed.length} cells`);
  }
  const cells = listed.map((cell) => integer(`a cell of ${what}`, cell, 0, count - 1));
  return [sign, digits.length, ...digits, cells.length, ...cells];
}

export const kinds: Kinds = {
  side: own({
    measure: (_, value) => [integer("the size", value)],
    encode: () => [],
    decode: (_, __, [size]) => size,
  }),
  "signed cages": own({
    encode: (field, value, shape) =>
      itemsOf(field, value).flatMap((cage, at) => packCage(`cage ${at + 1}`, cage, area(shape))),
    decode(_, rest) {
      const cages = [];
      while (rest.length > 0) {
        const sign = SIGNS[takeByte(rest)];
        const digits = String.fromCharCode(...rest.splice(0, takeByte(rest)));
        const number = Number(digits) > LARGEST ? digits : Number(digits);
        cages.push([sign, number, rest.splice(0, takeByte(rest))]);
      }
      return cages;
    },
  }),
};
