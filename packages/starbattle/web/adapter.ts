/** Star Battle's side of the shared interface. */

import facts from "../src/seedpuzzles/starbattle/facts.json";
import hints from "../src/seedpuzzles/starbattle/hints.json";
import type { Engine } from "#core/engine";
import { PackedGame } from "#core/grid/game";
import { regions } from "#core/grid/kinds/groups";
import { number } from "#core/grid/kinds/plain";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface StarBattleBoard {
  /** How many stars each row, column and region takes. */
  readonly stars: number;
  /** The rows, with a letter for each cell's region. Letters start in reading order. */
  readonly regions: readonly string[];
}

export default function starbattle(engine: Engine): GridGame<StarBattleBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, {
    name: "starbattle",
    facts,
    kinds: { number, regions },
    phrases,
    signs: ["", "*★☆⭐"],
  });
}
