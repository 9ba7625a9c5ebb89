/** Calendar days for dailies. All arithmetic is on dates, so clock changes cannot shift it. */

import { InvalidSeed, quoted } from "./errors.js";
import type { Day, Zone } from "./types.js";

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** A day in its standard spelling, once it is seen to be on the calendar. */
export function toDay(day: Day): Day {
  const text = typeof day === "string" ? day.trim() : "";
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) {
    throw new InvalidSeed(`${quoted(day)} is not a day: write it as YYYY-MM-DD`);
  }
  const time = Date.parse(text);
  if (Number.isNaN(time) || dayAt(time) !== text || text < "0001") {
    throw new InvalidSeed(`${quoted(day)} is not a day: the calendar has no such date`);
  }
  return text;
}

/** The day some days later, or earlier if `days` is negative. */
export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(toDay(day)) + days * DAY);
}

/** How far a zone's clocks are ahead of UTC at an instant, in milliseconds. */
export function offset(tz: Zone, time: number): number {
  let name = typeof tz === "string" ? tz.toUpperCase() : "";
  try {
    if (!/^UTC([+-]([01]?\d|2[0-3])(:[0-5]\d)?)?$/.test(name)) {
      // Python reads no bare offset, and only some browsers do.
      const timeZone = name === "LOCAL" ? undefined : /^[A-Z]/.test(name) ? tz : "";
      name = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(time);
    }
  } catch {
    throw new InvalidSeed(
      `unknown time zone ${quoted(tz)}: use UTC, local or a name such as Europe/Rome`,
    );
  }
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /(?:UTC|GMT)(\D)(\d+):?(\d+)?:?(\d+)?/.exec(name) ?? [];
  const size = (Number(hours) * 60 + Number(minutes)) * MINUTE + Number(seconds) * 1000;
  return sign === "+" ? size : -size;
}

function instant(now: Date): number {
  const year = now instanceof Date ? now.getUTCFullYear() : NaN;
  if (year > 1 && year < 9999) return now.getTime();
  throw new InvalidSeed(`now must be a Date in the years 2 to 9998, not ${quoted(now)}`);
}

/** The date in a time zone. */
export function today(tz: Zone = "UTC", now: Date = new Date()): Day {
  const time = instant(now);
  return dayAt(time + offset(tz, time));
}

/** The number of a day's puzzle, where `firstDay` is 1. Earlier days give 0 and below. */
export function dailyNumber(day: Day, firstDay: Day): number {
  return (Date.parse(toDay(day)) - Date.parse(toDay(firstDay))) / DAY + 1;
}
