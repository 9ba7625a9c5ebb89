/** Times and results in words. */

/** @import { Try } from "./records.js" */

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.floor(seconds);
  /** @param {number} part */
  const two = (part) => String(Math.floor(part) % 60).padStart(2, "0");
  const lead =
    whole < 3600 ? Math.floor(whole / 60) : [Math.floor(whole / 3600), two(whole / 60)].join(":");
  return [lead, two(whole)].join(":");
}

/**
 * An instant in the player's own zone.
 * @param {string} instant
 */
export function moment(instant) {
  return new Date(instant).toLocaleString("en", {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {Try} attempt */
export function outcome({ state, seconds }) {
  return {
    running: "The clock is running",
    right: `Right in ${duration(seconds ?? 0)}`,
    wrong: "Wrong",
    missed: "Started and never checked",
    struck: "Struck by an operator",
  }[state];
}

/** @param {string} key Of a daily that is still open, and that the streak depends on. */
export function stillNeeded(key) {
  const day = new Date(key).toLocaleString("en", { weekday: "long", timeZone: "UTC" });
  return `${day}'s puzzle is still needed to keep your streak.`;
}
