import { type Listing, label, shape, tiles } from "#site/emblems";

export default {
  order: 30,
  editionsFrom: ["2027-01-01"],
  emblem: () => [
    ...tiles("# # # / # 9 7 / # 3 +1"),
    shape("M22 2l16 16M42 2l16 16M2 22l16 16M2 42l16 16", "slash"),
    ...(
      [
        [27, 14, "12"],
        [46, 14, "8"],
        [13, 26, "16"],
        [14, 46, "4"],
      ] as const
    ).map(([x, y, sum]) => label(x, y, 7, sum, "solid")),
  ],
} satisfies Listing;
