import { type Listing, tiles } from "#site/emblems";

export default {
  order: 160,
  emblem: () => tiles("2 16 / 512 +2048", 4),
} satisfies Listing;
