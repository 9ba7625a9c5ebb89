import { refusesBoard } from "#test/refusals";

const board = { trees: ["T..", "...", "..."], rows: [1, 0, null], columns: [0, 1, 0] };

refusesBoard("tents", { ...board, rows: [1, 0] }, "'rows' has 2 places for clues, not 3");
refusesBoard("tents", { ...board, columns: [0, 31, 0] }, "the clue of column 2 is 31");
refusesBoard("tents", { ...board, trees: ["TA.", "...", "..."] }, "r1c2 is");
