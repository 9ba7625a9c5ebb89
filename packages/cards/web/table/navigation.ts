/** Where the arrow keys lead on the card table. */

import { type Pile, sameSpot, type Spot, top } from "./patience.js";
import { spotsOf } from "./table.js";

/**
 * The spot after a key, or undefined if the key does not move. Left and right go round a row of
 * piles. Up and down go through a column's cards, unless `carrying` one, and between the rows.
 */
export function stepFrom(
  cursor: Spot,
  key: string,
  piles: readonly Pile[],
  carrying: boolean,
): Spot | undefined {
  const { pile } = cursor;
  const below = pile.kind === "column";
  const row = piles.filter(({ kind }) => (kind === "column") === below);
  const place = row.findIndex(({ id }) => id === pile.id);
  const spots = carrying ? [cursor] : spotsOf(pile);
  const depth = spots.findIndex((spot) => sameSpot(spot, cursor));
  const opposite = piles.findLast((other) => !row.includes(other) && other.across <= pile.across)!;
  switch (key) {
    case "ArrowLeft":
      return top(row.at(place - 1)!);
    case "ArrowRight":
      return top(row[(place + 1) % row.length]!);
    case "Home":
      return top(row[0]!);
    case "End":
      return top(row.at(-1)!);
    case "ArrowUp":
      return below ? (spots[depth - 1] ?? top(opposite)) : cursor;
    case "ArrowDown":
      return below ? (spots[depth + 1] ?? cursor) : top(opposite);
    default:
      return undefined;
  }
}
