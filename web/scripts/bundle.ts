/** Bundles the library and the element into dist, around the engines that wasm.ts built. */

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type BuildOptions, build } from "esbuild";

import { licences } from "./licences.js";
import { ASSETS, DIST, WEB } from "./paths.js";
import { writeTypes } from "./types.js";
import { buildWorker } from "./worker.js";

const options: BuildOptions = {
  absWorkingDir: WEB,
  entryPoints: { index: "src/index.ts", element: "src/element/index.ts" },
  // The folder is flat, so that "./assets/" is the same place from every chunk.
  outdir: DIST,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2023",
  minify: true,
};

rmSync(DIST, { recursive: true, force: true });
await Promise.all([build(options), buildWorker()]);
cpSync(ASSETS, join(DIST, "assets"), { recursive: true });
writeFileSync(join(DIST, "licences.txt"), licences());
if (process.argv.includes("--types")) writeTypes();
