import { type Listing, tiles } from "#site/emblems";

export default {
  order: 70,
  editionsFrom: ["2027-01-01"],
  emblem: () => tiles("0 +1 +1 / +1 0 . / 0 . +1", 10),
} satisfies Listing;
