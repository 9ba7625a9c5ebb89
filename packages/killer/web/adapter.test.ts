import { refusesBoard } from "#test/refusals";

refusesBoard(
  "killer",
  {
    box: [2, 2],
    cages: [
      [3, [0, 1]],
      [3, [1, 2]],
    ],
  },
  "cage 2 lists r1c2",
);
