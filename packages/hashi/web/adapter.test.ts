import { refusesBoard } from "#test/refusals";

refusesBoard("hashi", { islands: ["1..", "..1"] }, "no two islands share a row or a column");
refusesBoard("hashi", { islands: ["1.?", "1.."] }, "an island without a number");
