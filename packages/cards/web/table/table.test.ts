/** The card table reads moves without playing them, so the engines must agree with its reading. */

import fc from "fast-check";
import { expect, test } from "vitest";

import { freecell } from "../freecell/board.js";
import { klondike } from "../klondike/board.js";
import { type Patience, pileOf } from "./patience.js";
import type { View } from "#element/board";
import { type Game, load } from "../../../../web/src/index.js";

test.each<[string, Patience<View>]>([
  ["klondike", klondike],
  ["freecell", freecell],
])("every legal move of %s carries the cards that the table picks up", async (name, table) => {
  const game: Game = await load(name);
  const runsIntoSpaces: string[] = [];
  const property = fc.property(fc.nat(), (seed) => {
    const puzzle = game.generate(seed, { level: "easy" });
    let state = game.start(puzzle);
    for (const step of game.solve(puzzle).moves) {
      const piles = table.piles(state.view());
      for (const move of state.legalMoves().filter((one) => one !== "draw")) {
        const { from, to } = table.read(move, piles)!;
        const carried = from.pile.cards.slice(from.index);
        const after = table.piles(state.play(move).view());
        expect(pileOf(after, to.id).cards).toEqual([...to.cards, ...carried]);
        expect(table.spell({ from, to })).toBe(move);
        if (carried.length > 1 && !to.cards.length) runsIntoSpaces.push(move);
      }
      state = state.play(step);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2 });
  expect(runsIntoSpaces).not.toEqual([]);
});
