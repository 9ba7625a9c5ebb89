/** Writes the declarations into dist/types, with each game's under games/. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";

import { DIST, TSC, WEB } from "./paths.js";

/** Where tsc writes, in the layout of the repository. */
const DRAFT = join(DIST, "draft");

const published = (path: string): string =>
  path.replace(/^web\/src\//, "/").replace(/^packages\/([^/]+)\/web\//, "/games/$1/");

/** An import as the package spells it. The short names, as `#core/types`, are not published. */
function respell(file: string, module: string): string {
  const target = module.startsWith("#")
    ? `web/src/${module.slice(1)}.js`
    : posix.join(posix.dirname(file), module);
  const path = posix.relative(posix.dirname(published(file)), published(target));
  return path.startsWith(".") ? path : `./${path}`;
}

export function writeTypes(): void {
  const args = [TSC, "--project", "tsconfig.types.json", "--noCheck"];
  execFileSync(process.execPath, args, { cwd: WEB, stdio: "inherit" });
  const files = readdirSync(DRAFT, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => file.replaceAll(sep, "/"));
  for (const file of files) {
    const text = readFileSync(join(DRAFT, file), "utf8").replace(
      /(?<=(?:from |import[ (])")[.#][^"]+/g,
      (module) => respell(file, module),
    );
    const path = join(DIST, "types", published(file));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  rmSync(DRAFT, { recursive: true });
}
