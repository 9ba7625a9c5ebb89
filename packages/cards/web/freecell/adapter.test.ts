import { expect, test } from "vitest";

import { BudgetExceeded, InvalidPuzzle, load } from "#library";
import { MEMORY_LIMIT, peakMemory } from "#test/memory";
import freecell from "./adapter.js";

test("FreeCell has Microsoft's deals", async () => {
  const game = await load("freecell");
  expect(game.deal(1).board().columns[0]).toEqual(["JD", "KD", "2S", "4C", "3S", "6D", "6S"]);
  const drawn = game.generate("A7K3Q");
  expect(game.deal(drawn.number!).equals(drawn)).toBe(true);
  expect(() => game.deal(2 ** 31)).toThrow(InvalidPuzzle);
});

test("memory fits a phone, with an ace under 33 cards", () => {
  const columns = (
    "AC 2C 6C AS 6D JS 6H 2D 3C QC KS 3H QS 9C QH 2H TS 7C TH 7S 8S 8C 8D 5S 4C 5C AH 4H 2S JC 9H " +
    "5D 3D JH / 7D KC QD / 5H 8H JD / TD 6S KH / 7H KD TC / 9S 4D / AD 4S / 9D 3S"
  ).split("/");
  const bytes = peakMemory("freecell", (engine) => {
    const game = freecell(engine);
    const puzzle = game.fromDict({ game: "freecell", board: { columns } });
    expect(() => game.solve(puzzle)).toThrow(BudgetExceeded);
    expect(() => game.grade(game.deal(982))).toThrow(BudgetExceeded);
  });
  expect(bytes).toBeLessThan(MEMORY_LIMIT);
});
