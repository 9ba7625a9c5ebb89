/**
 * Builds the engines of the games named on the command line, or of the chosen, into src/assets.
 *
 * With SEEDPUZZLES_QUICK set, those that name no profile of their own are barely optimised.
 */

import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";

import { CHOSEN, folderOf, withSiblings } from "./chosen.js";
import type { Folder } from "./folders.js";
import { withBarePanics } from "./panics.js";
import { ASSETS, ROOT, installed } from "./paths.js";
import { TARGET, toolchain } from "./toolchain.js";

// Apart from the native builds, which another version of Rust may make.
const BUILT = join(ROOT, "target/web");
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "multivalue"];

const QUICK = "wasm-quick";
const USUAL = process.env.SEEDPUZZLES_QUICK ? QUICK : "wasm";

const run = promisify(execFile);
const changed = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Compiles an engine, and gives the path of the module. */
async function compile(game: Folder): Promise<string> {
  const { engine, crate, feature, profile = USUAL, rustflags } = game;
  const flags = [
    "-Ctarget-feature=+simd128",
    ...(rustflags ?? []),
    // Panic messages hold paths, and those of the building machine are no part of the package.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ];
  // Other flags or features get a folder, or Cargo would build everything again at each change.
  const folder = join(BUILT, rustflags || feature !== "wasm" ? engine : "");
  // Cargo makes a missing folder by renaming, which can replace the one that another build is in.
  mkdirSync(folder, { recursive: true });
  // Cargo leaves out link-time optimisation unless the cdylib is the only kind that it builds.
  const build = ["rustc", "--quiet", "--lib", "--crate-type=cdylib", `--profile=${profile}`];
  const what = [`--package=${crate}`, `--features=${feature}`];
  const where = [`--target=${TARGET}`, `--target-dir=${folder}`];
  const env = { ...toolchain(), CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  await run("cargo", [...build, ...what, ...where], { cwd: ROOT, env });
  return join(folder, TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
}

/** Shrinks a module unless that is done, and gives the path of the result. */
async function optimised(input: string, name: string): Promise<string> {
  const [bare, output] = [join(BUILT, `${name}.bare.wasm`), join(BUILT, `${name}.small.wasm`)];
  if (changed(output) > Math.max(changed(input), changed(import.meta.filename))) return output;
  const tool = installed("binaryen/bin/wasm-opt");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  writeFileSync(bare, withBarePanics(readFileSync(input)));
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await run(process.execPath, [tool, "-O2", ...strip, ...features, bare, "-o", output]);
  console.log(`${name}.wasm: ${gzipSync(readFileSync(output)).length} bytes gzipped`);
  return output;
}

/** Always replaces the asset, so that no quick build is left there to be shipped. */
async function build(game: Folder): Promise<void> {
  const module = await compile(game);
  const isQuick = (game.profile ?? USUAL) === QUICK;
  const ready = isQuick ? module : await optimised(module, game.engine);
  copyFileSync(ready, join(ASSETS, `${game.engine}.wasm`));
}

/** A game's whole engine, and then its light ones. */
function enginesOf(game: Folder): Folder[] {
  const light = Object.keys(game.light ?? {}).map((name) => ({
    ...game,
    engine: `${game.engine}-${name}`,
    feature: `light-${name}`,
  }));
  return [game, ...light];
}

const named = process.argv.length > 2 ? withSiblings(process.argv.slice(2)) : CHOSEN;
const games = named.map(folderOf).flatMap(enginesOf);
mkdirSync(ASSETS, { recursive: true });
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let game; (game = games.shift());) await build(game);
  }),
).catch((error: unknown) => {
  // The message holds what the compiler said. The rest of the error only repeats it.
  console.error((error as Error).message);
  process.exitCode = 1;
});
