import { type Listing, label, shape } from "#site/emblems";

export default {
  order: 40,
  editionsFrom: ["2027-01-01"],
  emblem: () => [
    shape("M30 3 60 56H0z", "edged"),
    shape("M15 29.5h30L30 56z", "hue"),
    label(30, 21, 12, "4"),
    label(30, 39, 12, "7", "hue"),
    label(15, 47, 12, "2"),
    label(45, 47, 12, "9"),
  ],
} satisfies Listing;
