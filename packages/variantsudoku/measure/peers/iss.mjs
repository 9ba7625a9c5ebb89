// Times Interactive Sudoku Solver: node iss.mjs CHECKOUT PASSES < puzzles
// For each line of its notation it prints the count up to 2, and the least seconds of any pass, both
// with the solver's set-up and without it. Reading the text is not timed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout, passes] = process.argv.slice(2);
// Its modules expect a browser's worker.
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const load = (file) => import(pathToFileURL(join(checkout, "js", file)).href);
const { SudokuParser } = await load("sudoku_parser.js");
const { SudokuBuilder } = await load("solver/sudoku_builder.js");

const puzzles = readFileSync(0, "utf8").trim().split("\n");
const rows = puzzles.map(() => ({ count: 0, whole: Infinity, search: Infinity }));
for (let pass = 0; pass < Number(passes); pass++) {
  for (const [at, row] of rows.entries()) {
    const constraints = SudokuParser.parseText(puzzles[at]);
    const start = performance.now();
    const solver = SudokuBuilder.build(constraints);
    const built = performance.now();
    row.count = solver.countSolutions(2);
    const end = performance.now();
    row.whole = Math.min(row.whole, (end - start) / 1000);
    row.search = Math.min(row.search, (end - built) / 1000);
  }
}
for (const row of rows) console.log(row.count, row.whole, row.search);
