import { type Layout, digitBoard, inLine } from "#boards/digits/board";
import { cellLabel } from "#boards/grid";
import { named } from "#boards/lesson";
import type { Cell } from "#element/board";
import { html, set } from "#element/dom";
import type { FutoshikiBoard } from "./adapter.js";

function layout({ givens, less }: FutoshikiBoard): Layout {
  const size = givens.length;
  const cellAt = (index: number): Cell => [Math.floor(index / size), index % size];
  const sides = new Map([
    [-size, "above"],
    [-1, "on the left"],
    [1, "on the right"],
    [size, "below"],
  ]);
  const compared = (one: number, other: number): string | undefined => {
    const sign = less.find((ends) => ends.includes(one) && ends.includes(other));
    return sign && (sign[0] === one ? "less" : "greater");
  };
  const signs = less.map(([low, high]) => {
    // The sign hangs on its greater cell, and points away from it.
    const side = sides.get(low - high)!.replace("on the ", "");
    return html("i", { class: `sign ${side}`, "aria-hidden": "true" });
  });
  return {
    size,
    givens,
    linked: inLine,
    clues: ([row, column]) =>
      [...sides]
        .flatMap(([step, side]) => {
          const word = compared(row * size + column, row * size + column + step);
          return word ? `${word} than the cell ${side}` : [];
        })
        .join(", "),
    summary: less
      .map(
        ([low, high]) =>
          `${cellLabel(cellAt(low))} is less than the cell ${sides.get(high - low)!}.`,
      )
      .join("\n"),
    decorate(grid) {
      less.forEach(([, high], at) => grid.at(cellAt(high)).append(signs[at]!));
      return html("div", { class: "spaced" }, grid.root);
    },
    light(hint) {
      const ends = named(hint, "signs");
      const pairs = ends.flatMap((_, at) => (at % 2 ? [] : [ends.slice(at, at + 2)]));
      // A step that lists no signs uses all those between its cells.
      const whole = hint?.sources.flatMap((raw) => (raw[2].startsWith("sign") ? [raw[3]] : []));
      const groups = (pairs[0] ? pairs : (whole ?? [])).map((cells) =>
        cells.map(([row, column]) => row * size + column),
      );
      less.forEach((sign, at) => {
        const used = groups.some((group) => sign.every((end) => group.includes(end)));
        set(signs[at]!, { "data-hint": used });
      });
      return [];
    },
  };
}

export default digitBoard(
  layout,
  `
.digits .spaced .grid {
  --gap: 0.36; --pitches: calc(var(--columns) + (var(--columns) - 1) * var(--gap));
  gap: calc(100% * var(--gap) / var(--pitches)); border: 0; overflow: visible;
}
.digits .spaced .cell {
  --cell: calc(100cqw / var(--pitches));
  border: 1.5px solid var(--sp-line-strong); border-radius: 12%;
}
/* A tap in a gap goes to the nearest cell. */
.spaced .cell::after { content: ""; position: absolute; inset: calc(var(--cell) * var(--gap) / -2); }
.sign {
  --arm: calc(var(--cell) * 0.2);
  position: absolute; inset: calc(50% - var(--arm) / 2); box-sizing: border-box; pointer-events: none;
  border: solid var(--sp-ink); border-width: max(2px, var(--cell) * 0.045) 0 0 max(2px, var(--cell) * 0.045);
  transform: rotate(var(--turn)) translateX(calc(var(--cell) * -0.645)) rotate(-45deg);
}
.sign[data-hint] { border-color: var(--sp-accent); border-width: 4px 0 0 4px; }
.sign.left { --turn: 0deg; }
.sign.above { --turn: 90deg; }
.sign.right { --turn: 180deg; }
.sign.below { --turn: 270deg; }`,
);
