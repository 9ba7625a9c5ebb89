/** What the site says of each game before loading it. */

import { Unsupported, quoted } from "../../src/core/errors.js";
import { type GameName, games } from "../../src/index.js";
import type { Listing } from "./emblems.js";
import { LISTINGS } from "./listings.js";

interface Entry extends Listing {
  readonly title: string;
  readonly pitch: string;
}

export const CATALOGUE: Readonly<Record<GameName, Entry>> = LISTINGS;

/** The games in the order that their folders ask for. */
export const IN_ORDER = games().sort((a, b) => CATALOGUE[a].order - CATALOGUE[b].order);

/** A puzzle's place in its game's campaign, from 1, or else 0. */
export const levelNumber = (game: GameName, id: string): number =>
  (CATALOGUE[game].campaign ?? []).indexOf(id) + 1;

export function gameNamed(name: string): GameName {
  const game = games().find((known) => known === name.toLowerCase());
  if (!game) throw new Unsupported(`there is no game ${quoted(name)}`);
  return game;
}
