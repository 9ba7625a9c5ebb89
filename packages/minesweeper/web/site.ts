import { type Listing, shape, tiles } from "#site/emblems";

export default {
  order: 80,
  emblem: () => [...tiles("1 + + / 1 2 + / . 1 1"), shape("M26 4l10 4-8 3.5V16h-2z", "")],
} satisfies Listing;
