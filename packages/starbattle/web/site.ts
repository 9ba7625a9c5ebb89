import { type Listing, shape, tiles } from "#site/emblems";

export default {
  order: 60,
  editionsFrom: ["2027-01-01"],
  emblem: () => [...tiles("+★ . . / . . +★ / . . ."), shape("M40 1v19H20v20H1M20 40h39", "wall")],
} satisfies Listing;
