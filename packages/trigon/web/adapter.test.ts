import { refusesBoard } from "#test/refusals";

refusesBoard(
  "trigon",
  {
    series: 3,
    triangles: [
      [0, 0, 1],
      [0, 0, 1],
    ],
  },
  "r1c1 is listed twice",
);
