import { svg } from "#element/dom";
import { type Listing, label, shape } from "#site/emblems";

const cell = (x: number, y: number, digit: string, style = ""): SVGElement[] => [
  svg("rect", { x, y, width: 23, height: 23, rx: 2.5, class: style }),
  label(x + 11.5, y + 11.5, 14, digit, style),
];

export default {
  order: 95,
  emblem: () => [
    ...cell(0.5, 0.5, "1"),
    ...cell(36.5, 0.5, "4", "hue"),
    ...cell(0.5, 36.5, ""),
    ...cell(36.5, 36.5, "2"),
    shape("M32.5 8l-5 4 5 4M44 27.5l4 5 4-5", "wall"),
  ],
} satisfies Listing;
