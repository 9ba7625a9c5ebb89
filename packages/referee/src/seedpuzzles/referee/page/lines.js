/** Fields that are lines between two points: how they are drawn, and dragging from point to point. */

/** @import { Field, Layout } from "./records.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Marker } from "./strokes.js" */
/** @typedef {[x: number, y: number]} Point */

/** How much of a line a drag must cover to take it, and how many pixels make a press a drag. */
const [REACH, SLOP] = [0.65, 8];

/** @type {Record<string, number[] | undefined>} How far aside each stroke of a sign lies, in fields. */
const STROKES = { line: [0], "double line": [-0.13, 0.13] };

/** @param {Layout} layout */
export const hasLines = ({ fields }) => fields.some(({ ends }) => ends.length > 0);

/** @param {string} sign */
export const isLine = (sign) => sign in STROKES;

/** @param {Field} field */
const endsOf = ({ ends }) => /** @type {[Point, Point]} */ (ends);

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * How far a point lies along a line and aside from it, in lengths of the line.
 * @param {Point} point
 * @param {[Point, Point]} line
 */
function measure([x, y], [[left, top], [right, bottom]]) {
  const [across, down] = [right - left, bottom - top];
  const square = across ** 2 + down ** 2;
  return {
    along: ((x - left) * across + (y - top) * down) / square,
    aside: Math.abs((x - left) * down - (y - top) * across) / square,
  };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} cost
 */
const least = (items, cost) => items.reduce((best, one) => (cost(one) < cost(best) ? one : best));

/** A layer over the picture, with the lines that the player has drawn. */
export class Lines {
  element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #path = document.createElementNS("http://www.w3.org/2000/svg", "path");

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.element.setAttribute("viewBox", [0, 0, layout.width, layout.height].join(" "));
    this.element.ariaHidden = "true";
    this.element.append(this.#path);
    this.#path.setAttribute("stroke-width", String((layout.fields[0]?.size ?? 0) * 0.13));
  }

  /** @param {Record<string, number>} entries */
  draw(entries) {
    const { fields, signs, values } = this.layout;
    const steps = fields.flatMap((field) => {
      const sign = signs[values.indexOf(entries[field.name] ?? field.given ?? -1)];
      return (STROKES[sign ?? ""] ?? []).map((aside) => {
        const [from, to] = endsOf(field);
        const [length, scale] = [distance(from, to), aside * field.size];
        const [across, down] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
        const [start, clear] = [[from[0] + scale * down, from[1] - scale * across], field.clear];
        const move = (/** @type {number} */ far) => [far * across, far * down].join(" ");
        return `M${start.join(" ")}m${move(clear)}l${move(length - 2 * clear)}`;
      });
    });
    this.#path.setAttribute("d", steps.join(""));
  }
}

/**
 * A tap marks the nearest line. A drag gives each line that it follows the mark of the first, passes
 * over marks of another kind, and is taken back by going back.
 * @param {Sheet} sheet
 * @param {Marker} marker
 */
export function listenForLines({ board, cells, layout }, marker) {
  const { fields } = layout;
  /** @param {PointerEvent} event @returns {Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { x, y, width } = board.getBoundingClientRect();
    return [((clientX - x) * layout.width) / width, ((clientY - y) * layout.width) / width];
  };
  /** @param {Point} point */
  const nearest = (point) =>
    least(fields, (field) => {
      const { along, aside } = measure(point, endsOf(field));
      return Math.hypot(aside, Math.max(0, -along, along - 1)) * distance(...endsOf(field));
    });
  /** The line by which a drag at one end has left towards a point, and its other end. */
  const onwards = (/** @type {Point} */ at, /** @type {Point} */ point) =>
    fields.flatMap((field) => {
      const [first, last] = endsOf(field);
      const to = distance(first, at) < 1 ? last : distance(last, at) < 1 ? first : null;
      const { along, aside } = to ? measure(point, [at, to]) : { along: 0, aside: 0 };
      return to && along > REACH && along >= aside ? [{ field, to }] : [];
    })[0];
  /** @type {{ press: PointerEvent, at: Point, taken: Field[], before: Record<string, number>, value?: number | undefined, shown?: true } | null} */
  let stroke = null;

  board.classList.add("strokes", "lines");
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  board.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button === 1 || !marker.active()) return;
    const point = pointOf(press);
    const at = least(endsOf(nearest(point)), (end) => distance(end, point));
    stroke = { press, at, taken: [], before: marker.entries() };
    board.setPointerCapture(press.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    const { press, taken, before } = stroke;
    const moved = distance([event.clientX, event.clientY], [press.clientX, press.clientY]);
    if (moved < SLOP && !stroke.shown) return;
    for (let next; (next = onwards(stroke.at, pointOf(event)));) {
      stroke.at = next.to;
      if (taken.at(-1) === next.field) taken.pop();
      else taken.push(next.field);
      if (stroke.shown) marker.cancel();
      const [first] = taken;
      if (taken.length === 1 && first) stroke.value = marker.dragged(first, press.button === 2);
      const alike = taken.filter(({ name }) => before[name] === before[first?.name ?? ""]);
      marker.mark(alike, stroke.value, true);
      stroke.shown = true;
    }
  });
  board.addEventListener("pointerup", () => {
    if (stroke && !stroke.shown) {
      const field = nearest(pointOf(stroke.press));
      cells.get(field)?.focus({ preventScroll: true });
      marker.mark([field], marker.tapped(field, stroke.press.button === 2), true);
    }
    stroke = null;
  });
  // A second finger has made it a pinch or a pan.
  board.addEventListener("pointercancel", () => {
    if (stroke?.shown) marker.cancel();
    stroke = null;
  });
}
