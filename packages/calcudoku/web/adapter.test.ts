import { refusesBoard } from "#test/refusals";

const board = (...cages: unknown[]) => ({ size: 3, cages });

refusesBoard("calcudoku", board(["-", 1, [0, 1, 2]]), "must have 2 cells, not 3");
refusesBoard("calcudoku", board(["+", 3, [0, 1]], ["=", 1, [1]]), "shares r1c2 with the 3");
refusesBoard("calcudoku", board(["%", 3, [0, 1]]), "the sign of cage 1");
refusesBoard("calcudoku", board(["*", 2 ** 60, [0, 1]]), "has been rounded");
