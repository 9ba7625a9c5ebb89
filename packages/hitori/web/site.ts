import { type Listing, tiles } from "#site/emblems";

export default {
  order: 66,
  emblem: () => tiles("#2 1 2 / 1 +2 3 / 3 #1 1"),
} satisfies Listing;
