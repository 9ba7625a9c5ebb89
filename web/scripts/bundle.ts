/** Bundles the library and the element into dist, around the engines that wasm.ts built. */

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type BuildOptions, build } from "rolldown";

import { licences } from "./licences.js";
import { ASSETS, DIST, WEB } from "./paths.js";
import { minifyStyles } from "./styles.js";
import { writeTypes } from "./types.js";
import { buildWorker } from "./worker.js";

/** What every game or board needs. It is kept in one file, which compresses better than several. */
const CORE = ["core/\\w+\\.ts", "core/grid/cells", "attempt", "registry", "element/(dom|cells)"];
const inCore = new RegExp(`web/src/(${CORE.join("|")})`.replaceAll("/", "[/\\\\]"));

const options: BuildOptions = {
  cwd: WEB,
  input: { index: "src/index.ts", element: "src/element/index.ts" },
  plugins: [minifyStyles],
  transform: { target: "es2023" },
  output: {
    // The folder is flat, so that "./assets/" is the same place from every chunk.
    dir: DIST,
    minify: true,
    codeSplitting: { groups: [{ name: "core", test: inCore }] },
  },
};

rmSync(DIST, { recursive: true, force: true });
await Promise.all([build(options), buildWorker()]);
cpSync(ASSETS, join(DIST, "assets"), { recursive: true });
writeFileSync(join(DIST, "licences.txt"), licences());
if (process.argv.includes("--types")) writeTypes();
