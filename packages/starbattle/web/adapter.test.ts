import { refusesBoard } from "#test/refusals";

refusesBoard(
  "starbattle",
  { regions: ["AB", "BA"] },
  "region B is split: r2c1 is not joined to r1c2",
);
