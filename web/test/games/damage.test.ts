/** Bad input of any kind gets one of our errors, and never stops an engine. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { PuzzleError, load } from "../../src/index.js";
import { golden } from "../golden.js";

const all = await Promise.all(CHOSEN.map((name) => load(name)));
const SEEDED = { seed: 1, numRuns: 300 };

/** An object's methods as plain JavaScript sees them: they take anything. */
const untyped = <T>(object: T) => object as Record<keyof T, (...args: unknown[]) => unknown>;

/** Runs `work`, which may only succeed or be refused with a cause of its own. */
function tolerates(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(PuzzleError);
    expect(String(error)).not.toMatch(/the engine (stopped|got)/);
  }
}

/** JSON data with one part replaced. Each number of the path picks a child. */
function damaged(data: unknown, [pick, ...path]: number[], value: unknown): unknown {
  if (pick === undefined || !data) return value;
  if (typeof data === "string") {
    const place = pick % data.length;
    return data.slice(0, place) + (typeof value === "string" ? value : "") + data.slice(place + 1);
  }
  const keys = Object.keys(data);
  if (keys.length === 0) return value;
  const copy = structuredClone(data) as Record<string, unknown>;
  const key = keys[pick % keys.length]!;
  copy[key] = damaged(copy[key], path, value);
  return copy;
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 300 }),
  fc.string({ unit: "binary", maxLength: 2 }),
  fc.constantFrom(254, 255, 2 ** 32 + 2, 1e30, NaN, undefined, "#", "A", "1", "*", "\ud800", "\0"),
);
const paths = (least: number) => fc.array(fc.nat(99), { minLength: least, maxLength: 4 });

describe.each(all)("$name", (game) => {
  const { board, hint } = golden(game.name)[0]!;
  const puzzle = game.fromDict({ game: game.name, board });

  test("a damaged board is refused by name, or can be played", () => {
    const property = fc.property(paths(1), junk, (path, value) => {
      tolerates(() => {
        const read = game.fromDict({ game: game.name, board: damaged(board, path, value) });
        expect(game.fromDict(read.toDict()).equals(read)).toBe(true);
        const state = game.start(read);
        state.playAll(state.legalMoves().slice(0, 1)).view();
        game.hint(state, { budget: 1000 });
      });
    });
    fc.assert(property, SEEDED);
  });

  test("a damaged move is refused by name, or is played", () => {
    const [move] = (hint as { moves: string[] }).moves;
    const property = fc.property(paths(0), junk, (path, value) => {
      tolerates(() => game.start(puzzle).play(damaged(move, path, value) as string));
    });
    fc.assert(property, SEEDED);
  });

  test("a caller cannot change a puzzle or a state through what they give out", () => {
    const empty = (data: unknown): void => {
      if (typeof data !== "object" || data === null) return;
      Object.values(data).forEach(empty);
      if (Array.isArray(data)) data.length = 0;
    };
    const state = game.start(puzzle, game.hint(puzzle).moves);
    const given = () => [puzzle.toDict(), state.view(), state.legalMoves()];
    const before = structuredClone(given());
    empty(given());
    expect(given()).toEqual(before);
  });

  test("junk in the place of any argument is refused", () => {
    const [loose, state] = [untyped(game), untyped(game.start(puzzle))];
    const property = fc.property(junk, (value) => {
      tolerates(() => state.play(value));
      tolerates(() => state.playAll(value));
      tolerates(() => loose.check(puzzle, value));
      tolerates(() => loose.check(puzzle, [value]));
      tolerates(() => game.restore({ ...puzzle.toDict(), id: value, day: value, history: value }));
      tolerates(() => loose.daily(value, { tz: value, level: "none" }));
      for (const verb of ["replay", "fromDict", "start", "solve", "grade", "hint"] as const) {
        expect(() => loose[verb](value)).toThrow(PuzzleError);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });
});
