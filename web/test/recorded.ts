import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { folderOf } from "../scripts/chosen.js";
import { ROOT } from "../scripts/paths.js";

/** A file of a game's Python tests. In a package of several games, its name ends with the game's. */
export function recorded(game: string, name: string, extension: string): string {
  const start = join(ROOT, folderOf(game).package, "tests", name);
  const own = `${start}-${game}.${extension}`;
  return readFileSync(existsSync(own) ? own : `${start}.${extension}`, "utf8").trim();
}
