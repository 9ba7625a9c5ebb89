import { type Listing, tiles } from "#site/emblems";

export default {
  order: 50,
  editionsFrom: ["2027-01-01"],
  emblem: () => tiles(". + . + . / + + + + + / + + + + + / . + + + . / . . + . .", 1.5),
} satisfies Listing;
