import { svg } from "#element/dom";
import { type Listing, label, shape } from "#site/emblems";

const LINES = [3, 21, 39, 57];

export default {
  order: 62,
  emblem: () => [
    svg("path", { d: "M3 3h18v18h18V3h18v54H21V39H3z" }),
    shape("M3 3h18v18h18V3h18v54H21V39H3z", "wall"),
    ...LINES.flatMap((cy) => LINES.map((cx) => svg("circle", { cx, cy, r: 2, class: "hue" }))),
    label(12, 12, 12, "3"),
    label(30, 30, 12, "1"),
    label(48, 48, 12, "2"),
  ],
} satisfies Listing;
