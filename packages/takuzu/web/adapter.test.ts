import { refusesBoard } from "#test/refusals";

refusesBoard("takuzu", { givens: ["...", "..."] }, "3 columns, an odd number");
