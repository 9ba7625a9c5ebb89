import { refusesBoard } from "#test/refusals";

refusesBoard("akari", { walls: ["5.", ".."] }, "not one of . 0 1 2 3 4 #");
refusesBoard("akari", { walls: ["3.", ".."] }, "The 3 in r1c1 has no room for its bulbs");
