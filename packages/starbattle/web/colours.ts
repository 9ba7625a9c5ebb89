/** A colour for each region, chosen as `colours.py` does for pictures. */

import themes from "../src/seedpuzzles/starbattle/colours.json";

const dark = themes.dark.split(" ");

/** A ring of CSS colours, on which like colours stand together. */
export const PALETTE = themes.light
  .split(" ")
  .map((light, index) => `light-dark(#${light}, #${dark[index]!})`);

/** Colours that are this far apart on the ring have nothing in common. */
const UNLIKE = 3;

/** The regions that share a side with one. */
function neighbours(regions: readonly string[], letter: string): (string | undefined)[] {
  return regions.flatMap((line, row) =>
    Array.from(line).flatMap((own, column) =>
      own === letter
        ? [
            line[column - 1],
            line[column + 1],
            regions[row - 1]?.[column],
            regions[row + 1]?.[column],
          ]
        : [],
    ),
  );
}

/** Each region's place on a ring of `count` colours: unused if possible, and unlike its neighbours'. */
export function coloursOf(regions: readonly string[], count: number): Map<string, number> {
  // Steps of 5 go all round the ring, so that a small grid too has colours from every part of it.
  const choices = Array.from({ length: count }, (_, step) => (5 * step) % count);
  const chosen = new Map<string, number>();
  for (const letter of new Set(regions.join(""))) {
    const near = neighbours(regions, letter).flatMap((other) => chosen.get(other ?? "") ?? []);
    const uses = (index: number): number =>
      [...chosen.values()].filter((one) => one === index).length;
    const apart = (steps: number): number => Math.min(steps, count - steps);
    const gap = (index: number): number =>
      Math.min(UNLIKE, ...near.map((other) => apart(Math.abs(index - other))));
    const best = choices.reduce((a, b) => {
      const order =
        Number(near.includes(a)) - Number(near.includes(b)) || uses(a) - uses(b) || gap(b) - gap(a);
      return order > 0 ? b : a;
    });
    chosen.set(letter, best);
  }
  return chosen;
}
