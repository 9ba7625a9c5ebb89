import { describe, expect, test } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { splitVariant } from "../../src/element/caption.js";
import { type Game, load } from "../../src/index.js";

describe.each(CHOSEN)("%s", (name) => {
  test("each technique on offer is taught, by an id that replays and can be named", async () => {
    const game: Game = await load(name);
    const plain = Object.keys(game.variantsOf("latest"))[0]!;
    const taught = Object.entries(game.teaches());
    for (const [technique, level] of taught) {
      const puzzle = game.generate("A7K3Q", { technique: ` ${technique.toUpperCase()}` });
      expect(puzzle.level).toBe(level);
      expect(game.grade(puzzle).techniques).toHaveProperty([technique]);
      expect(game.replay(puzzle.id!).board()).toEqual(puzzle.board());
      expect(splitVariant(game, puzzle.variant!, puzzle.edition)).toEqual([plain, technique]);
    }
    const names = taught.map(([technique]) => technique).join(", ") || "no technique";
    expect(() => game.generate("A7K3Q", { technique: "luck" })).toThrow(
      `cannot make a ${plain} that teaches 'luck'; it can teach ${names}`,
    );
  });
});
