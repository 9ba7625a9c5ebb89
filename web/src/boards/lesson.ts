/** Reads what a lesson marks, for the boards that draw it. */

import type { Cell, Role, ShownHint } from "../element/board.js";
import { digitOf, partsOf } from "../element/cells.js";
import { html } from "../element/dom.js";

/** What a lesson says of one place: the role of each value, by its digit. */
export type Roles = ReadonlyMap<string, Role>;

export function rolesByPlace(hint: ShownHint | null): Map<string, Roles> {
  const places = new Map<string, Map<string, Role>>();
  for (const [move, role] of hint?.marks ?? []) {
    const [place, value] = partsOf(move);
    places.set(place, (places.get(place) ?? new Map<string, Role>()).set(digitOf(value), role));
  }
  return places;
}

/** The entry that a lesson writes in a place, really or for the sake of argument. */
export const writtenIn = (roles?: Roles): [digit: string, role: Role] | undefined =>
  [...(roles ?? [])].find(([digit, role]) => digit !== "." && /placed|tried|supposed/.test(role));

/** Whether a lesson marks any value of a place. */
export const isMarked = (roles?: Roles): boolean =>
  [...(roles?.values() ?? [])].some((role) => role !== "candidate");

const SPOKEN = {
  candidate: "candidate",
  pattern: "key candidate",
  removed: "ruled out",
  placed: "to enter",
  tried: "supposed",
  supposed: "supposed",
};

/** For a label: `candidate 1, ruled out 4`. */
export const spoken = (roles: Iterable<[digit: string, role: Role]> = []): string =>
  Array.from(roles, ([digit, role]) => `${SPOKEN[role]} ${digit}`).join(", ");

/** A note or a candidate. Arrows find it by its move. */
export const candidate = (digit: string, move: string, role?: Role): HTMLElement =>
  html("span", { "data-move": move, "data-role": role }, digit);

/** Such as `["row", 5]`. */
export type Term = readonly [key: string, number: number];

/** What a frame's arguments of some names hold. That is how it names the clues that it uses. */
export function named<Item = Cell>(
  hint: Pick<ShownHint, "sources"> | null,
  ...names: string[]
): Item[] {
  return (hint?.sources ?? [])
    .flatMap((raw) => raw[7])
    .flatMap(([name, [, items]]) => (names.includes(name) ? (items as Item[]) : []));
}

export const rolesStyle = `
[data-role=placed] { --role: var(--sp-good); }
[data-role=tried], [data-role=supposed] { --role: var(--sp-hue-4); }
span[data-move] { min-width: 1.15em; line-height: 1.15; text-align: center; }
span[data-move]:is([data-role=pattern], [data-role=removed]) { z-index: 1; font-size: max(1em, 9px); }
[data-move][data-role=pattern] {
  border-radius: 50%; background: var(--sp-accent); color: var(--sp-on-accent); font-weight: 700;
  outline: 1px solid transparent;
}
[data-move][data-role=removed], .digit[data-role=removed] {
  border-radius: 30%; color: var(--sp-bad); font-weight: 700;
  background: linear-gradient(to top left, #0000 calc(50% - 0.08em), var(--sp-bad), #0000 calc(50% + 0.08em))
    var(--sp-bad-soft);
}`;
