// Times Interactive Sudoku Solver: node iss.mjs CHECKOUT PASSES SECONDS < puzzles
// For each line of its notation this prints the count up to 2, and the least seconds of any pass, both
// with the solver's set-up and without it. A count that takes more than SECONDS is "stopped".
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import { argv, stdout } from "node:process";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const [checkout, passes, seconds] = argv.slice(2);
// Its modules expect a browser's worker.
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const load = (file) => import(pathToFileURL(join(checkout, "js", file)).href);
const { SudokuParser } = await load("sudoku_parser.js");
const { SudokuBuilder } = await load("solver/sudoku_builder.js");

function time(row) {
  const constraints = SudokuParser.parseText(row.text);
  const start = performance.now();
  const solver = SudokuBuilder.build(constraints);
  const built = performance.now();
  row.count = solver.countSolutions(2);
  const end = performance.now();
  row.whole = Math.min(row.whole, (end - start) / 1000);
  row.search = Math.min(row.search, (end - built) / 1000);
}

const lines = readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((text) => ({ text, count: 0, whole: +seconds, search: +seconds }));
for (let pass = 0; pass < +passes; pass++) {
  for (const row of rows.filter(({ count }) => count !== "stopped")) {
    globalThis.timeRow = () => time(row);
    try {
      runInThisContext("timeRow()", { timeout: 1000 * seconds });
    } catch (error) {
      if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      row.count = "stopped";
    }
  }
}
for (const row of rows) stdout.write(`${row.count} ${row.whole} ${row.search}\n`);
