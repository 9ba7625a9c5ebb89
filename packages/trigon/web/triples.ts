/** The triples that a lesson weighs for its triangles. */

import type { ShownHint } from "#element/board";
import { html, set } from "#element/dom";
import { cellName } from "#boards/grid";
import { candidate } from "#boards/lesson";
import type { Edge, Triangle } from "./geometry.js";

/**
 * A list for each of the `marked` triangles, of the triples of its sum in `table`. Those that are
 * crossed off, or lie on another triangle, are struck out. `digit` gives supposed digits too.
 */
export function triplesLeft(
  hint: ShownHint,
  marked: readonly Triangle[],
  all: readonly Triangle[],
  table: readonly (readonly string[])[],
  digit: (edge: Edge) => string,
): HTMLElement[] {
  return marked.map((triangle) => {
    const name = cellName(triangle.cell);
    const others = all.filter((other) => other !== triangle);
    const used = others.map(({ edges }) => edges.map(digit).sort().join(""));
    const items = (table[triangle.sum] ?? []).map((triple) => {
      const move = `${name}=${triple}`;
      const role = hint.marks.get(move);
      const gone = used.includes(triple) ? "used" : hint.gone.has(move) && "crossed off";
      const item = set(candidate(triple, move, role), { "data-used": !role && gone });
      const remark = role === "removed" ? "ruled out" : gone;
      if (remark) item.append(html("span", { class: "unseen" }, ` ${remark}`));
      return item;
    });
    return html("li", {}, html("b", {}, `${triangle.sum} at ${name}`), ...items);
  });
}
