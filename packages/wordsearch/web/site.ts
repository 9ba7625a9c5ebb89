import { type Listing, tiles } from "#site/emblems";

export default {
  order: 120,
  editionsFrom: ["2027-01-01"],
  emblem: () => tiles("+F K R / A +U T / M E +N", 10),
} satisfies Listing;
