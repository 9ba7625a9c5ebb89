/** The licences of what the engines hold: ours, then those that the games' crates declare. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { FOLDERS } from "./folders.js";
import { ROOT } from "./paths.js";

function section(title: string, files: readonly string[]): string[] {
  const texts = files.map((file) => readFileSync(join(ROOT, file), "utf8"));
  return [`${title}\n${"=".repeat(title.length)}\n`, ...texts];
}

export function licences(): string {
  const others = Object.values(FOLDERS).flatMap(({ engine, licences = {} }) =>
    Object.entries(licences).flatMap(([what, files]) =>
      section(`${what} in ${engine}.wasm`, files),
    ),
  );
  return [...section("Seedpuzzles", ["LICENSE"]), ...others].join("\n");
}
