import { refusesBoard } from "#test/refusals";

refusesBoard("slitherlink", { clues: ["5.", ".."] }, "from 0 to 4");
refusesBoard("slitherlink", { clues: ["33"] }, "from 2 to 60");
