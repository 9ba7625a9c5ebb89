import { refusesBoard } from "#test/refusals";

refusesBoard("takuzu", { givens: ["...", "..."] }, "even number");
