/** Short animations that only decorate: the board is already in its new state. */

import type { Offset } from "./gestures.js";

const DURATION_MS = 140;

function animate(element: Element, frames: Keyframe[], delay = 0): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(frames, { duration: DURATION_MS, delay, easing: "ease-out", fill: "backwards" });
}

/** Brings an element to its place from an offset, over its neighbours. */
export function glide(element: Element, { x, y }: Offset, delay = 0, zIndex = 2): void {
  const from = { transform: `translate(${x}px, ${y}px)`, zIndex };
  if (x || y) animate(element, [from, { transform: "none", zIndex }], delay);
}

/** Draws the eye to an element that has changed, once any glide is over. */
export function pulse(element: Element): void {
  animate(element, [{ scale: 1 }, { scale: 1.14 }, { scale: 1 }], DURATION_MS * 0.7);
}

/** Shows a new element, once any glide is over. */
export function appear(element: Element): void {
  animate(element, [{ scale: 0 }, { scale: 1 }], DURATION_MS * 0.7);
}

/** Shows that an element cannot move. */
export function shake(element: Element): void {
  animate(
    element,
    [0, -4, 4, 0].map((x) => ({ transform: `translateX(${x}px)` })),
  );
}
