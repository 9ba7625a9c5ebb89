/** A game's facts and its rules in words, from the `facts.json` of its Python package. */

import type { Fields } from "./arguments.js";
import type { Facts } from "./types.js";

/** A `facts.json`, which leaves out the facts that are as usual. */
export interface FactsFile extends Pick<Facts, "title" | "pitch" | "rules"> {
  readonly kind: string;
  readonly default_level?: string;
  readonly hides_information?: boolean;
  readonly always_winnable?: boolean;
  readonly luck?: Facts["luck"];
  readonly peeks?: boolean;
  readonly undo_steps?: number | null;
  readonly particulars?: readonly { readonly when?: object; readonly text: string }[];
}

export function factsOf(file: FactsFile): Facts {
  return {
    title: file.title,
    kind: file.kind as Facts["kind"],
    defaultLevel: file.default_level ?? "medium",
    hidesInformation: file.hides_information ?? false,
    alwaysWinnable: file.always_winnable ?? true,
    luck: file.luck ?? [],
    peeks: file.peeks ?? false,
    undoSteps: file.undo_steps ?? null,
    pitch: file.pitch,
    rules: file.rules,
    particulars: (file.particulars ?? []).map(({ when = {}, text }) => ({ when, text })),
  };
}

/** One puzzle's rules: the game's, then the particulars that apply to its `board()`. */
export function rulesOf({ rules, particulars, traits }: Facts, board: object): string {
  const values = (traits?.(board) ?? board) as Fields;
  const sentences = particulars
    .filter(({ when }) =>
      Object.entries(when).every(([key, value]) =>
        value === true ? values[key] : values[key] === value,
      ),
    )
    .map(({ text }) => text.replace(/{(\w+)}/g, (_, key: string) => String(values[key])));
  return [rules, ...sentences].join(" ");
}
