/** How attempts ended, and what they add up to. */

import { type Fields, wholeNumber } from "../core/arguments.js";
import { addDays, toDay, today } from "../core/days.js";
import type { Day, Zone } from "../core/types.js";
import { flag, instant, reportingDamage, seal, text, unseal } from "./saves.js";

/** All that statistics need of a finished attempt, and far smaller to store. */
export interface Outcome {
  readonly game: string;
  readonly variant: string | null;
  readonly level: string | null;
  /** The day whose daily it was, whenever it was played. */
  readonly day: Day | null;
  readonly won: boolean;
  readonly seconds: number;
  readonly hints: number;
  readonly finishedAt: Date;
  /** True if it was won after a loss, or after seeing the solution. */
  readonly helped?: boolean;
}

/** An outcome as JSON data, which Python's `Outcome.from_dict` reads too. */
export function outcomeToDict(outcome: Outcome): Fields {
  const { game, variant, level, day, won, hints, finishedAt, seconds, helped } = outcome;
  const times = { finished_at: finishedAt.getTime(), milliseconds: Math.round(seconds * 1000) };
  const content = { game, variant, level, day, won, hints, ...times };
  return helped ? seal("outcome", { ...content, helped }, 2) : seal("outcome", content);
}

/** The inverse of `outcomeToDict`. It takes JSON text too, and throws `DamagedSave`. */
export function outcomeFromDict(save: string | object): Outcome {
  const data = unseal("outcome", save);
  const optional = (name: string): string | null =>
    data[name] === null ? null : text(name, data[name]);
  return reportingDamage(() => ({
    game: text("game", data.game),
    variant: optional("variant"),
    level: optional("level"),
    day: data.day === null ? null : toDay(text("day", data.day)),
    won: flag("won", data.won),
    seconds: wholeNumber("milliseconds", data.milliseconds) / 1000,
    hints: wholeNumber("hints", data.hints),
    finishedAt: new Date(instant("finished_at", data.finished_at)),
    ...(flag("helped", data.helped ?? false) && { helped: true }),
  }));
}

/** A player's record. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** How many of the wins were helped. Times and streaks count those as losses. */
  readonly helped: number;
  /** From 0 to 1; 0 before the first game. */
  readonly winRate: number;
  /** In seconds, among the wins; null without one. */
  readonly bestTime: number | null;
  readonly averageTime: number | null;
  /** Days in a row whose daily was won, up to today, or to yesterday while today's is to come. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Wins since the last loss, dailies or not. */
  readonly winStreak: number;
  readonly bestWinStreak: number;
}

export interface StatsOptions {
  /** With `now`, says which day it is, and so whether the streak is still alive. */
  readonly tz?: Zone | undefined;
  readonly now?: Date | undefined;
}

const wonUnaided = ({ won, helped }: Outcome): boolean => won && !helped;

const byTime = (a: Outcome, b: Outcome): number => +a.finishedAt - +b.finishedAt;

/** The one that counts of the tries at a puzzle, if there are any: the first win, or else loss. */
export const countedOf = (tries: readonly Outcome[]): Outcome[] =>
  tries.toSorted((a, b) => +b.won - +a.won || byTime(a, b)).slice(0, 1);

/** For each day whose daily was played, the streak that ends on it. */
function streaksOf(outcomes: readonly Outcome[]): Map<Day, number> {
  const won = new Set(outcomes.filter(wonUnaided).map((outcome) => outcome.day));
  const streaks = new Map<Day, number>();
  for (const day of outcomes.flatMap((outcome) => outcome.day ?? []).sort()) {
    streaks.set(day, won.has(day) ? (streaks.get(addDays(day, -1)) ?? 0) + 1 : 0);
  }
  return streaks;
}

/** The record of outcomes, in any order. A list among them holds the tries at one puzzle. */
export function statsOf(
  all: Iterable<Outcome | readonly Outcome[]>,
  { tz, now }: StatsOptions = {},
): Stats {
  const outcomes = [...all].flatMap((tries) => countedOf([tries].flat())).sort(byTime);
  const won = outcomes.filter((outcome) => outcome.won).length;
  const times = outcomes.filter(wonUnaided).map((outcome) => outcome.seconds);
  let [winStreak, bestWinStreak] = [0, 0];
  for (const outcome of outcomes) {
    winStreak = wonUnaided(outcome) ? winStreak + 1 : 0;
    bestWinStreak = Math.max(bestWinStreak, winStreak);
  }
  const [streaks, day] = [streaksOf(outcomes), today(tz, now)];
  // A player further east may have had tomorrow's daily already.
  const recent = [1, 0, -1].map((shift) => streaks.get(addDays(day, shift)));
  return {
    played: outcomes.length,
    won,
    helped: won - times.length,
    winRate: won && won / outcomes.length,
    bestTime: times.length ? Math.min(...times) : null,
    averageTime: times.length ? times.reduce((sum, time) => sum + time) / times.length : null,
    streak: recent.find((streak) => streak !== undefined) ?? 0,
    bestStreak: Math.max(0, ...streaks.values()),
    winStreak,
    bestWinStreak,
  };
}
