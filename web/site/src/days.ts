/** The site's calendar: a day begins at the player's own midnight. */

import type { Day } from "../../src/index.js";

export const TZ = "local";
/** The day of daily number 1. */
export const FIRST_DAY = "2026-01-01";
export const ARCHIVE_DAYS = 30;

export function spellDay(day: Day, style: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en", { ...style, timeZone: "UTC" });
}
