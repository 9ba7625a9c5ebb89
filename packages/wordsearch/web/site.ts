import { type Listing, tiles } from "#site/emblems";

export default {
  order: 120,
  emblem: () => tiles("+F K R / A +U T / M E +N", 10),
} satisfies Listing;
