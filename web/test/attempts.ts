/** Attempts as Python made them, which `python -m tooling.generate` records. */

import { readFileSync } from "node:fs";

import type { PuzzleData } from "../src/index.js";

interface Vector {
  game?: string;
  first: { puzzle: PuzzleData };
  calls: [wait: number, name: string, moves: string[], refusal: string | null, ...seen: string[]][];
  outcome: object | null;
  outcomes?: object[];
  tz: string;
  stats: Record<string, unknown>;
  /** The stats if the first three outcomes are tries at one puzzle, and the rest at another. */
  grouped: Record<string, unknown>;
}

export const START = 1_798_200_000_000;
export const lines = (path: string): string[] =>
  readFileSync(new URL(path, import.meta.url), "utf8")
    .trim()
    .split("\n");
export const vectors = lines("attempts.jsonl")
  .slice(1)
  .map((line) => JSON.parse(line) as Vector);
export const camel = (name: string): string =>
  name.replace(/_(.)/g, (_, c: string) => c.toUpperCase());
