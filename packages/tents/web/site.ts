import { set } from "#element/dom";
import { type Listing, shape, tiles } from "#site/emblems";
import { CROWN, GRASS, TENT } from "./shapes";

const at = (x: number, y: number, path: string, style: string): SVGElement =>
  set(shape(path, style), { transform: `translate(${x} ${y})scale(0.3)` });
const tree = (x: number, y: number): SVGElement[] => [
  at(x, y, CROWN, "hue"),
  shape(`M${x + 15} ${y + 18}v8`, "wall"),
];

export default {
  order: 68,
  emblem: () => [
    ...tiles(". . / . ."),
    ...tree(0, 0),
    at(30, 0, TENT, "hue"),
    ...tree(30, 30),
    at(0, 30, GRASS, "hue"),
  ],
} satisfies Listing;
