/** What the browser keeps besides attempts: settings, outcomes and the puzzles in hand. */

import { flag, object, seal, text, unseal, reportingDamage } from "../attempt/saves.js";
import { type Outcome, countedOf, outcomeFromDict, outcomeToDict } from "../attempt/stats.js";
import type { Fields } from "../core/arguments.js";
import { Unsupported, quoted } from "../core/errors.js";
import { keysIn, read, remove, write } from "./storage.js";
import { THEMES, type Theme } from "./tokens.js";

const KEEP_FINISHED = 60 * 86_400_000;

export function openRecord<T>(key: string, kind: string, parse: (data: Fields) => T): T | null {
  return read(key, (save) => {
    const data = unseal(kind, save);
    return reportingDamage(() => parse(data));
  });
}

export interface Settings {
  readonly theme: Theme;
  /** Whether entries that break a rule are marked. */
  readonly faults: boolean;
  /** Whether the timer is shown. It runs either way. */
  readonly timer: boolean;
}

export function toTheme(name: unknown): Theme {
  const theme = THEMES.find((known) => known === name);
  if (!theme) throw new Unsupported(`the themes are ${THEMES.join(", ")}, not ${quoted(name)}`);
  return theme;
}

const settingsOf = ({ theme, faults, timer }: Fields): Settings => ({
  theme: toTheme(theme),
  faults: flag("faults", faults),
  timer: flag("timer", timer),
});

/** The player's settings, which all elements of a site share. */
export function savedSettings(): Settings {
  return (
    openRecord("settings", "settings", settingsOf) ?? { theme: "auto", faults: true, timer: true }
  );
}

export function saveSettings(changes: Partial<Settings>): void {
  const settings = settingsOf({ ...savedSettings(), ...object("settings", changes) });
  write("settings", JSON.stringify(seal("settings", settings)));
}

let isDaily: ((name: string) => boolean) | undefined;

/** For a site with one daily a day: other puzzles that a date gives then count for no day. */
export function limitDailies(test: (name: string) => boolean): void {
  isDaily = test;
}

/** The outcome that counts for a puzzle, in a list that is empty if it never ended. */
export function outcomeOf(name: string): Outcome[] {
  const ends = ["won", "lost"].map((end) => read(`outcome/${name}/${end}`, outcomeFromDict) ?? []);
  return countedOf(ends.flat()).map((end) =>
    end.day && isDaily?.(name) === false ? { ...end, day: null } : end,
  );
}

export const hasEnded = (name: string): boolean => outcomeOf(name).length > 0;

/** How the puzzles in this browser ended, one outcome each: all of them, or those of one game. */
export function savedOutcomes(game?: string): Outcome[] {
  const keys = keysIn(game === undefined ? "outcome/" : `outcome/${game}.`);
  return [...new Set(keys.map((key) => key.split("/")[1]!))].flatMap(outcomeOf);
}

/** Keeps a puzzle's first win and its first loss, so that replays and other tabs add nothing. */
export function saveOutcome(name: string, outcome: Outcome): void {
  const key = `outcome/${name}/${outcome.won ? "won" : "lost"}`;
  if (read(key, outcomeFromDict)) return;
  dropOldAttempts();
  write(key, JSON.stringify(outcomeToDict(outcome)));
}

/** The id of the puzzle that an element without a code or a day last showed. */
export function savedCurrent(slot: string): string | null {
  const id = openRecord(`current/${slot}`, "current", (data) => text("id", data.id));
  const finished = (data: Fields): boolean => data.finished_at !== null;
  return id === null || openRecord(`attempt/${id}`, "attempt", finished) ? null : id;
}

export function saveCurrent(slot: string, id: string): void {
  openRecord(`current/${slot}`, "current", () => null);
  write(`current/${slot}`, JSON.stringify(seal("current", { id })));
}

/** Makes room by dropping the moves of games that ended long ago and have their outcome kept. */
function dropOldAttempts(): void {
  for (const key of keysIn("attempt/")) {
    const ended = openRecord(key, "attempt", (data) => data.finished_at);
    const old = typeof ended === "number" && Date.now() - ended > KEEP_FINISHED;
    if (old && hasEnded(key.split("/")[1]!)) remove(key);
  }
}
