/** Marking cells by a tap or a drag, of a finger or a mouse, in games that have crosses. */

import { noteOf } from "./sheet.js";

/** @import { Field } from "./records.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Marker
 * @property {() => boolean} active
 * @property {() => Record<string, number>} entries
 * @property {(field: Field, crossing: boolean) => number | undefined} tapped What a tap writes.
 * @property {(field: Field, crossing: boolean) => number | undefined} dragged What a drag along a line writes.
 * @property {(fields: Field[], value: number | undefined, first: boolean) => void} mark Writes over
 *   what the stroke had before, so that all of it is one step to undo.
 * @property {() => void} cancel
 */

/**
 * The fields from one to another, along the row or the column in which the other lies further.
 * @param {Field[]} fields
 * @param {Field} from
 * @param {Field} to
 */
function line(fields, from, to) {
  const across = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const [along, fixed] = /** @type {["x", "y"] | ["y", "x"]} */ (across ? ["x", "y"] : ["y", "x"]);
  return fields.filter(
    (one) =>
      one[fixed] === from[fixed] && (one[along] - from[along]) * (one[along] - to[along]) <= 0,
  );
}

/**
 * A drag passes over marks of another kind. Among stars or a game's own figures it crosses cells
 * out, wherever it goes. Otherwise it carries the first cell's mark along a line.
 * @param {Sheet} sheet
 * @param {Marker} marker
 */
export function listenForStrokes({ board, cells, layout }, marker) {
  const fieldOf = new Map(
    [...cells].map(([field, cell]) => [/** @type {Element} */ (cell), field]),
  );
  /** @param {PointerEvent} event */
  const under = ({ clientX, clientY }) =>
    fieldOf.get(document.elementFromPoint(clientX, clientY)?.closest(".cell") ?? board);
  const [cross, stars] = [
    noteOf(layout)?.value,
    layout.signs.includes("star") || layout.figures.length > 0,
  ];
  /** @type {{ from: Field, passed: Set<Field>, before: Record<string, number>, value: number | undefined } | null} */
  let stroke = null;

  board.classList.add("strokes");
  board.addEventListener("pointerdown", (event) => {
    const from = under(event);
    if (!event.isPrimary || !from || event.button === 1 || !marker.active()) return;
    const value = marker.tapped(from, event.button === 2);
    stroke = { from, passed: new Set([from]), before: marker.entries(), value };
    marker.mark([from], value, true);
  });
  board.addEventListener("pointermove", (event) => {
    const to = under(event);
    if (event.buttons === 0) stroke = null;
    if (!stroke || !to || !event.isPrimary) return;
    const { from, passed, before, value } = stroke;
    if (passed.add(to).size === 1) return;
    const old = before[from.name];
    const reached = stars ? [...passed] : line(layout.fields, from, to);
    const source = stars && old !== cross ? undefined : old;
    const alike = reached.filter(({ name }) => before[name] === source);
    marker.mark(alike, stars ? (old === cross ? undefined : cross) : value, false);
  });
  board.addEventListener("pointerup", () => (stroke = null));
  // A second finger has made it a pinch or a pan.
  board.addEventListener("pointercancel", () => {
    if (stroke) marker.cancel();
    stroke = null;
  });
}
