import { refusesBoard } from "#test/refusals";

refusesBoard(
  "kakuro",
  {
    grid: [
      [
        [0, 0],
        [3, 0],
      ],
      [[0, 3]],
    ],
  },
  "row 2 has 1 cells",
);
