import { svg } from "#element/dom";
import { type Listing, label } from "#site/emblems";

export default {
  order: 90,
  editionsFrom: ["2027-01-01"],
  emblem: () => [
    svg("rect", { x: 1, y: 34, width: 18, height: 25, rx: 2.5 }),
    svg("rect", { x: 21, y: 2, width: 18, height: 57, rx: 2.5, class: "hue" }),
    svg("rect", { x: 41, y: 18, width: 18, height: 41, rx: 2.5 }),
    label(10, 44, 12, "1"),
    label(30, 12, 12, "3", "hue"),
    label(50, 28, 12, "2"),
  ],
} satisfies Listing;
