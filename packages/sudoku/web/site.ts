import { type Listing, tiles } from "#site/emblems";

export default {
  order: 10,
  editionsFrom: ["2027-01-01"],
  emblem: () => tiles("5 . 3 / . +7 . / 9 . 1"),
} satisfies Listing;
