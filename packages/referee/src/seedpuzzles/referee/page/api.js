/** Calls to the referee, which is one folder up from the scripts. */

import { keepSession, session } from "./store.js";

/** @import { Listing, Profile, Schedule } from "./records.js" */

const PATIENCE_MS = 30_000;

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export function refused(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @param {{ nickname?: string } | null} [player] For whom it acts: the one whom the page shows, as
 *   another tab may have signed in as somebody else since. With none, it sends no session.
 * @returns {Promise<unknown>}
 */
export async function call(method, path, body, player) {
  const token = player ? session() : null;
  let response, text;
  try {
    response = await fetch(new URL(`../${path}`, import.meta.url), {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(player?.nickname && { "Referee-Player": encodeURIComponent(player.nickname) }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    text = await response.text();
  } catch {
    throw new Refusal("unreachable", "the server cannot be reached. Try again");
  }
  /** @type {unknown} */
  const answer = response.headers.get("Content-Type")?.includes("json") && text && JSON.parse(text);
  if (response.ok) return answer;
  if (!(answer instanceof Object && "code" in answer && "message" in answer)) {
    throw new Refusal("unreachable", `the server answered ${String(response.status)}. Try again`);
  }
  if (answer.code === "other_player")
    throw new Refusal(answer.code, `${String(answer.message)}. Reload the page to go on`);
  if (answer.code !== "not_signed_in")
    throw new Refusal(String(answer.code), String(answer.message));
  if (session() === token) keepSession(null);
  throw new Refusal(answer.code, "you are signed out. Sign in again to go on");
}

/** Who is signed in, if anybody. */
export async function me() {
  try {
    return session() ? /** @type {Profile} */ (await call("GET", "me", undefined, {})) : null;
  } catch (error) {
    if (refused(error, "not_signed_in")) return null;
    throw error;
  }
}

export async function schedule() {
  return /** @type {Schedule} */ (await call("GET", "puzzles"));
}

/**
 * @param {Schedule} offer
 * @returns {Listing[]}
 */
export function listed({ dailies, events, practice }) {
  return [...dailies, ...events, ...practice];
}
