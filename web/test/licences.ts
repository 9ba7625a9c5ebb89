import { readFileSync } from "node:fs";
import { join } from "node:path";

import { folderOf } from "../scripts/chosen.js";
import { ROOT } from "../scripts/paths.js";

/** The licence files that a game's crate declares, as one text. */
export function licencesOf(game: string): string {
  const files = Object.values(folderOf(game).licences ?? {});
  return files
    .flat()
    .map((file) => readFileSync(join(ROOT, file), "utf8"))
    .join("\n");
}
