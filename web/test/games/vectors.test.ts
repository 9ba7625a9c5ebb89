/** Codes, days, ids, dailies and grid answers against those that Python recorded. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { FOLDERS } from "../../scripts/folders.js";
import * as library from "../../src/index.js";
import {
  type Answer,
  type GridGame,
  type Puzzle,
  PuzzleError,
  load,
  parseId,
} from "../../src/index.js";

type Case = [name: string, args: unknown[], expected: unknown];

async function outcome(run: () => unknown): Promise<unknown> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof PuzzleError) return { error: error.name };
    throw error;
  }
}

const gridGame = async (id: string) => (await load(parseId(id).game)) as GridGame;

const FUNCTIONS = {
  toCode: library.toCode,
  bigCode: (digits: string) => library.toCode(BigInt(digits)),
  parseId,
  dailyNumber: library.dailyNumber,
  clock(tz: string, instant: string) {
    const now = new Date(instant);
    const archive = library.archive(2, { tz, now, firstDay: "2024-03-09" });
    return [library.today(tz, now), library.nextRollover(tz, now).getTime() / 1000, archive];
  },
  daily: async (name: string, day: string, options: object) =>
    (await load(name)).daily(day, options).id,
  async grid(id: string, answer: Answer) {
    const game = await gridGame(id);
    const puzzle = game.replay(id);
    const check = game.check(puzzle, answer);
    return { check, start: await outcome(() => game.start(puzzle, answer).history) };
  },
  async candidates(id: string, moves: string[]) {
    const game = await gridGame(id);
    return game.start(game.replay(id), moves).candidates().join(" ");
  },
};

/** Any other name is a verb of an id's own game, which takes the puzzle. */
async function ownVerb(name: string, id: string): Promise<unknown> {
  const game = await load(parseId(id).game);
  return (Reflect.get(game, name) as (puzzle: Puzzle) => unknown).call(game, game.replay(id));
}

/** Whether a case needs no engine but those under test. It names its game first, if it has one. */
function isChosen([, [first]]: Case): boolean {
  const [game = ""] = String(first).split(".");
  return CHOSEN.includes(game) || !Object.hasOwn(FOLDERS, game);
}

const [, ...lines] = readFileSync(join(import.meta.dirname, "../vectors.jsonl"), "utf8")
  .trim()
  .split("\n");
const cases = lines.map((line) => JSON.parse(line) as Case).filter(isChosen);

test.each(cases)("%s of %j is Python's", async (name, args, expected) => {
  const shared = (FUNCTIONS as Record<string, unknown>)[name] as
    ((...args: unknown[]) => unknown) | undefined;
  const run = () => (shared ? shared(...args) : ownVerb(name, args[0] as string));
  expect(await outcome(run)).toEqual(expected);
});
