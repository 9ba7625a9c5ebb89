import { type Listing, label, shape, tiles } from "#site/emblems";

export default {
  order: 97,
  emblem: () => [
    ...tiles("+ + / . .", 0),
    shape("M1 1h58v58h-58zM1 30h58", "wall"),
    label(11, 8, 10, "6×"),
    label(11, 37, 10, "3−"),
    label(17, 19, 16, "2", "hue"),
    label(45, 19, 16, "3", "hue"),
    label(17, 48, 16, "4"),
    label(45, 48, 16, "1"),
  ],
} satisfies Listing;
