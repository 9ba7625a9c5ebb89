/** Puzzle ids: `game.variant.level.edition.seed`. */

import { toCode } from "./codes.js";
import { toDay } from "./days.js";
import { InvalidSeed, quoted } from "./errors.js";

/** All that decides a puzzle. */
export interface PuzzleId {
  readonly game: string;
  readonly variant: string;
  readonly level: string;
  readonly edition: number;
  /** A code, or a day as `YYYY-MM-DD`. */
  readonly seed: string;
}

const PATTERN = /^[a-z\d-]{1,40}\.[a-z\d-]{1,80}\.[a-z][a-z\d-]{0,39}\.[1-9]\d{0,5}\.[\w-]{1,40}$/i;

/** Reads an id in any letter case. */
export function parseId(text: string): PuzzleId {
  if (typeof text !== "string" || !PATTERN.test(text.trim())) {
    throw new InvalidSeed(
      `${quoted(text)} is not a puzzle id, which looks like game.variant.level.1.A7K3Q`,
    );
  }
  const [game = "", variant = "", level = "", edition] = text.trim().toLowerCase().split(".");
  const last = text.trim().split(".")[4]!;
  const seed = /^\d{4}-\d\d-\d\d$/.test(last) ? toDay(last) : toCode(last);
  return { game, variant, level, edition: Number(edition), seed };
}

/** A technique's name as it stands at the end of a variant. */
export const spellTechnique = (name: string): string =>
  name.toLowerCase().replace(/[^a-z\d]/gu, "-");

/** An id as text, which is safe in a URL and in a file name. */
export function spellId({ game, variant, level, edition, seed }: PuzzleId): string {
  return [game, variant, level, edition, seed].join(".");
}
