import { refusesBoard } from "#test/refusals";

const givens = ["32..", "....", "....", "...."];

refusesBoard("futoshiki", { givens, less: [[3, 4]] }, "not neighbours");
refusesBoard("futoshiki", { givens, less: [[0, 1]] }, "r1c1 must be less than r1c2");
