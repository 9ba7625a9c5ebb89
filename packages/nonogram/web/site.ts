import { type Listing, tiles } from "#site/emblems";

export default {
  order: 50,
  emblem: () => tiles(". + . + . / + + + + + / + + + + + / . + + + . / . . + . .", 1.5),
} satisfies Listing;
