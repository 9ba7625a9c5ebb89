import { type Listing, tiles } from "#site/emblems";

export default {
  order: 100,
  emblem: () => tiles("# . # / . . . / # . #", 5),
} satisfies Listing;
