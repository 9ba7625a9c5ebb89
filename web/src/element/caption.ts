/** The line under a game's title, which says what puzzle this is. */

import { dailyNumber } from "../core/days.js";
import { Unsupported } from "../core/errors.js";
import { spellTechnique } from "../core/ids.js";
import type { Day, Game, Puzzle } from "../core/types.js";
import { capital } from "./words.js";

/** A variant without the technique that it teaches, and that technique: `9x9` and `x-wing`. */
export function splitVariant(
  game: Game,
  variant: string,
  edition: number | null,
): [plain: string, technique?: string] {
  for (const name of Object.keys(game.techniques)) {
    if (!variant.endsWith(`-${spellTechnique(name)}`)) continue;
    const plain = variant.slice(0, -name.length - 1);
    try {
      if (game.teaches(plain, edition)[name]) return [plain, name];
    } catch (error) {
      // One name can end in another, and `9x9-finned` is no variant.
      if (!(error instanceof Unsupported)) throw error;
    }
  }
  return [variant];
}

type Named = Pick<Puzzle, "variant" | "level" | "edition" | "code" | "day">;

/** Such as `Hard · 6x6 · Puzzle #A7K3Q`. A `mark` after the code stands for the edition. */
export function captionOf(game: Game, puzzle: Named, firstDay?: Day, mark?: string): string {
  const { level, edition, code, day } = puzzle;
  const [variant, technique] = splitVariant(game, puzzle.variant ?? "", edition);
  const count = day && firstDay ? dailyNumber(day, firstDay) : 0;
  const date =
    day && new Date(day).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });
  return [
    level && capital(level),
    variant !== Object.keys(game.variants)[0] && variant,
    technique && `Teaches ${technique}`,
    // A code gives another puzzle in another edition.
    !mark && edition && edition > 1 && `Edition ${edition}`,
    code && `Puzzle #${code}${mark ?? ""}`,
    day && (count > 0 ? `Daily #${count}` : "Daily"),
    date?.replaceAll(" ", "\u00a0"),
  ]
    .filter(Boolean)
    .join(" · ");
}
