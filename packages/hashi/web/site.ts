import { svg } from "#element/dom";
import { type Listing, label, shape } from "#site/emblems";

const island = (x: number, y: number, digit: string, style = ""): SVGElement[] => [
  svg("circle", { cx: x, cy: y, r: 11, class: style }),
  label(x, y, 14, digit, style),
];

export default {
  order: 105,
  emblem: () => [
    shape("M22 9h16M22 15h16M48 23v14M23 48h14", "wall"),
    ...island(12, 12, "2"),
    ...island(48, 12, "3", "hue"),
    ...island(12, 48, "1"),
    ...island(48, 48, "2"),
  ],
} satisfies Listing;
