/** Editions: which one a call means, and the table of them that an engine exports. */

import { wholeNumber } from "./arguments.js";
import { Unsupported, quoted } from "./errors.js";
import type { Techniques, Variants } from "./types.js";

/** A row of an engine's table. */
export type RawEdition = [
  number: number,
  variants: [name: string, levels: string[]][],
  techniques: [name: string, tier: number][],
];

export interface Edition {
  readonly variants: Variants;
  readonly techniques: Techniques;
}

/** An engine's editions by number, oldest first. */
export function editionTable(rows: readonly RawEdition[]): Map<number, Edition> {
  return new Map(
    rows.map(([number, variants, techniques]) => [
      number,
      { variants: Object.fromEntries(variants), techniques: Object.fromEntries(techniques) },
    ]),
  );
}

/** All that any edition offers. What an earlier one has comes first, within its tier. */
export function merged(editions: Iterable<Edition>): Edition {
  const variants: Record<string, readonly string[]> = {};
  let techniques: [string, number][] = [];
  for (const edition of editions) {
    for (const [name, levels] of Object.entries(edition.variants)) {
      variants[name] = [...new Set([...(variants[name] ?? []), ...levels])];
    }
    const known = new Map(techniques);
    const added = Object.entries(edition.techniques).filter(([name]) => !known.has(name));
    techniques = [...techniques, ...added];
    if (known.size && added.length) techniques.sort((a, b) => a[1] - b[1]);
  }
  return { variants, techniques: Object.fromEntries(techniques) };
}

/** The number of the edition that a caller names, or null if they name none. */
export function namedEdition(
  choice: unknown,
  game: string,
  installed: readonly number[],
): number | null {
  if (choice == null) return null;
  if (typeof choice === "string") {
    if (choice.trim().toLowerCase() === "latest") return Math.max(...installed);
    throw new Unsupported(`edition must be a whole number or 'latest', not ${quoted(choice)}`);
  }
  const number = wholeNumber("edition", choice, 1);
  if (installed.includes(number)) return number;
  throw new Unsupported(
    `the installed ${game} has no edition ${number}, only ${installed.join(", ")}`,
  );
}
