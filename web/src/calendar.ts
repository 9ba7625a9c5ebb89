/** The parts of the calendar that only a host needs. They stand apart so that no embed loads them. */

import { wholeNumber } from "./core/arguments.js";
import { DAY, addDays, dailyNumber, offset, today } from "./core/days.js";
import type { Day, Zone } from "./core/types.js";

/** The instant at which the zone's next day begins. */
export function nextRollover(tz: Zone = "UTC", now: Date = new Date()): Date {
  const midnight = Date.parse(today(tz, now)) + DAY;
  // Where clocks change near midnight it has two readings, and either can be the one that counts.
  const readings = [-DAY, DAY].map((shift) => midnight - offset(tz, midnight + shift));
  const begun = readings.filter((at) => at > now.getTime() && at + offset(tz, at) >= midnight);
  return new Date(Math.min(...begun));
}

export interface ArchiveOptions {
  readonly tz?: Zone | undefined;
  readonly now?: Date | undefined;
  readonly firstDay?: Day | null | undefined;
}

/** The days before today, newest first, none of them before `firstDay`. */
export function archive(days = 30, { tz, now, firstDay }: ArchiveOptions = {}): Day[] {
  const current = today(tz, now);
  const passed = dailyNumber(current, firstDay ?? "0001-01-01") - 1;
  const length = Math.min(wholeNumber("days", days), passed);
  return Array.from({ length }, (_, back) => addDays(current, -1 - back));
}
