import { type Listing, label, shape, tiles } from "#site/emblems";

export default {
  order: 20,
  editionsFrom: ["2027-01-01"],
  emblem: () => [
    ...tiles(". 8 . / 4 +1 . / . . 6"),
    shape("M15 3.5H36.5V36.5H3.5V13", "dashed"),
    label(8, 6.5, 7.5, "15"),
  ],
} satisfies Listing;
