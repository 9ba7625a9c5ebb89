/** A light engine gives just what the whole one gives, or else refuses. */

import { describe, expect, test, vi } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { LIGHT } from "../../src/games.js";
import { Attempt, type Game, load, parseId } from "../../src/index.js";
import { golden, goldenRow } from "../golden.js";

/** Every lesson of a solve. */
function lessons(game: Game, id: string): unknown[] {
  const [attempt, all] = [new Attempt(game, game.replay(id)), [] as unknown[]];
  while (!attempt.solved) {
    const lesson = attempt.coach();
    all.push(lesson);
    attempt.accept(lesson);
  }
  return all;
}

const parts = CHOSEN.flatMap((name) =>
  (LIGHT[name] ?? []).map(([, edition, levels]) => ({ name, edition, levels })),
);

test("only a game with light engines offers one", async () => {
  vi.resetModules();
  const { loadLight } = await import("../../src/registry.js");
  for (const name of CHOSEN) {
    const edition = LIGHT[name]?.[0]?.[1] ?? 1;
    expect((await loadLight(name, edition))?.editions).toEqual(LIGHT[name] && [edition]);
    expect(loadLight(name, "latest")).toBeNull();
  }
});

describe.each(parts)("$name, edition $edition", ({ name, edition, levels }) => {
  /** From a registry of its own, which has not loaded the whole game. */
  async function light(): Promise<Game> {
    vi.resetModules();
    return (await (await import("../../src/registry.js")).loadLight(name, edition))!;
  }

  test("has the golden puzzles of its levels, and refuses the other levels", async () => {
    const game = await light();
    const listed = game.variantsOf(edition);
    const rows = golden(name).filter(({ id }) => parseId(id).edition === edition);
    expect(rows).not.toEqual([]);
    for (const row of rows.filter(({ id }) => parseId(id).variant in listed)) {
      if (levels?.includes(parseId(row.id).level) ?? true) {
        expect(goldenRow(game, row.id)).toEqual(row);
      } else {
        expect(() => game.replay(row.id)).toThrow(expect.objectContaining({ name: "Unsupported" }));
      }
    }
  });

  test("gives the whole engine's lessons, from the first to the last", async () => {
    const [game, whole] = [await light(), await load(name)];
    const [variant, all] = Object.entries(game.variants)[0]!;
    for (const level of levels ?? all) {
      for (const seed of "ABC") {
        const id = [name, variant, level, edition, seed].join(".");
        expect(lessons(game, id)).toEqual(lessons(whole, id));
      }
    }
  });
});
