import { svg } from "#element/dom";
import { type Listing, label, shape, tiles } from "#site/emblems";

export default {
  order: 15,
  emblem: () => [
    ...tiles(". . 7 / . . . / 3 . ."),
    svg("circle", { cx: 10, cy: 10, r: 7.5, class: "hue" }),
    shape("M10 7.5H30a2.5 2.5 0 0 1 2.5 2.5V30a2.5 2.5 0 0 1-5 0V12.5H10z", "hue"),
    label(10, 10, 11, "1", "hue"),
    svg("circle", { cx: 40, cy: 50, r: 3, class: "edged" }),
    svg("circle", { cx: 50, cy: 40, r: 3.5, class: "hue" }),
  ],
} satisfies Listing;
