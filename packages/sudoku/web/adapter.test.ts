import { refusesBoard } from "#test/refusals";

refusesBoard(
  "sudoku",
  { givens: ["11..", "....", "....", "...."] },
  "the givens clash: 1 stands more",
);
refusesBoard("sudoku", { box: [2, 6], givens: [] }, "'box' is the rows and columns");
refusesBoard("sudoku", { givens: ["1...", "..5.", "....", "...."] }, "r2c3 is '5'");
