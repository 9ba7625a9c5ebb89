import { refusesBoard } from "#test/refusals";

refusesBoard(
  "skyscrapers",
  { top: [1, 3], bottom: [0, 0], left: [0, 0], right: [0, 0] },
  "top clue of column 2 is 3",
);
