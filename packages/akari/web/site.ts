import { type Listing, shape, tiles } from "#site/emblems";

export default {
  order: 64,
  emblem: () => [
    ...tiles("# . . / . . #1 / #0 . ."),
    shape("M30 22.5a5.5 5.5 0 0 1 2.8 10.2v4.8h-5.6v-4.8A5.5 5.5 0 0 1 30 22.5z", "hue"),
    shape("M30 4v12M30 44v12M4 30h12", "dashed"),
  ],
} satisfies Listing;
