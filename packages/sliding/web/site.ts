import { type Listing, tiles } from "#site/emblems";

export default {
  order: 130,
  emblem: () => tiles("1 2 3 / 4 +8 5 / 7 ~ 6"),
} satisfies Listing;
