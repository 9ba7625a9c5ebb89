import { svg } from "#element/dom";
import { type Listing, shape, tiles } from "#site/emblems";

export default {
  order: 64,
  emblem: () => [
    ...tiles(". + # / + + + / . #1 ."),
    svg("circle", { cx: 30, cy: 28, r: 5.5, class: "solid" }),
    shape("M27.5 32h5v5.5h-5z", "solid"),
  ],
} satisfies Listing;
