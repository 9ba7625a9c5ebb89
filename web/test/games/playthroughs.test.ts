/** Whole games against Python's. */

import { createHash } from "node:crypto";

import { describe, expect, test } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { load } from "../../src/index.js";
import { outcome, playthroughs } from "../playthroughs.js";

/** Sorts keys, and writes a fraction as its bits. */
function plain(_key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isInteger(value)) {
    const bits = Buffer.alloc(8);
    bits.writeDoubleBE(value);
    return bits.toString("hex");
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value, plain)).digest("hex").slice(0, 6);

describe.each(CHOSEN)("%s", (name) => {
  const { games: played, moves, boards, facts, variants, techniques } = playthroughs(name);

  test("has Python's facts, variants and techniques, in order", async () => {
    const game = await load(name);
    const snake = (key: string) => key.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
    const pairs = Object.entries(game.facts).map(([key, fact]) => [snake(key), fact as unknown]);
    expect({ ...Object.fromEntries(pairs), traits: undefined }).toEqual(facts);
    expect(Object.entries(game.variants)).toEqual(variants);
    expect(Object.entries(game.techniques)).toEqual(techniques);
  });

  test.each(played)("game %# is Python's at every turn", async (python) => {
    const game = await load(name);
    const { id } = python.puzzle;
    const puzzle = id === null ? game.fromDict(python.puzzle) : game.replay(id);
    expect(puzzle.toDict()).toEqual(python.puzzle);
    const same = (what: string, value: unknown, expected: string | undefined) =>
      expect(digest(value), `${what}: ${JSON.stringify(value)}`).toBe(expected);
    same(
      "solution",
      outcome(() => game.solve(puzzle, python.options)),
      python.solution,
    );
    same(
      "grade",
      outcome(() => game.grade(puzzle, python.options)),
      python.grade,
    );
    let state = game.start(puzzle);
    for (const [number, turn] of python.turns.entries()) {
      const [digests = "", ...made] = turn.split(",");
      const [view, legal, hint, lesson] = digests.split(" ");
      same(`view ${number}`, [state.view(), state.revealed], view);
      same(`legal moves ${number}`, state.legalMoves(), legal);
      same(
        `hint ${number}`,
        outcome(() => game.hint(state, python.options)),
        hint,
      );
      const coach = () => game.coach(state, { budget: python.options.budget });
      if (lesson) same(`lesson ${number}`, outcome(coach), lesson);
      state = state.playAll(made);
    }
    expect(game.check(puzzle, state)).toEqual(python.check);
    expect(game.check(puzzle, state.history.join(" "))).toEqual(python.check);
    expect(game.restore(JSON.parse(JSON.stringify(state))).view()).toEqual(state.view());

    const removed: string[] = [];
    state = game.start(puzzle);
    for (const expected of python.lessons.match(/\w+/g) ?? []) {
      const lesson = game.coach(state, { removed });
      same(`the lesson after ${state.history.length} moves`, lesson, expected);
      removed.push(...lesson.removes);
      state = state.playAll(lesson.moves);
    }
  });

  test.each(Object.entries(moves))("the move %j is read as in Python", async (move, expected) => {
    const game = await load(name);
    const start = game.start(game.fromDict(played[0]!.puzzle));
    expect(outcome(() => start.play(move).history)).toEqual(expected);
  });

  test.each(boards)("bad board %# is refused in Python's words", async ({ board, error }) => {
    const game = await load(name);
    expect(outcome(() => game.fromDict({ game: name, board }))).toBe(error);
  });
});
