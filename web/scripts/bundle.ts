/** Bundles the library and the element into dist, around the engines that wasm.ts built. */

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type BuildOptions, build } from "rolldown";

import { licences } from "./licences.js";
import { ASSETS, DIST, WEB } from "./paths.js";
import { writeTypes } from "./types.js";
import { buildWorker } from "./worker.js";

/** What every game needs. It is kept in one file, which compresses better than several. */
const CORE = /web[/\\]src[/\\](core[/\\](grid[/\\]cells|\w+)\.ts|attempt|registry)/;

const options: BuildOptions = {
  cwd: WEB,
  input: { index: "src/index.ts", element: "src/element/index.ts" },
  transform: { target: "es2023" },
  // The boards import from the element's own file, so it exports more than its types declare.
  preserveEntrySignatures: "allow-extension",
  output: {
    // The folder is flat, so that "./assets/" is the same place from every chunk.
    dir: DIST,
    minify: true,
    codeSplitting: { groups: [{ name: "core", test: CORE }] },
  },
};

rmSync(DIST, { recursive: true, force: true });
await Promise.all([build(options), buildWorker()]);
cpSync(ASSETS, join(DIST, "assets"), { recursive: true });
writeFileSync(join(DIST, "licences.txt"), licences());
if (process.argv.includes("--types")) writeTypes();
