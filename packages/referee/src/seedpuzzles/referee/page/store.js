/** What the page keeps in localStorage. Each item is `{"format": 1, "data": ...}`. */

/** @import { Board, Profile, Work } from "./records.js" */

const FORMAT = 1;
/** Two referees may be mounted on one origin. */
const PREFIX = `seedpuzzles-referee:${new URL("..", import.meta.url).pathname}:`;

/**
 * Stands in for the browser's storage, until the page is closed, where that refuses an item.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** Ends the watch on the board that was open before. */
let following = new AbortController();

function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @returns {unknown}
 */
function read(name) {
  const key = PREFIX + name;
  const text = unsaved.get(key) ?? (keys().includes(key) ? localStorage.getItem(key) : null);
  if (text === null) return null;
  /** @type {unknown} */
  let item;
  try {
    item = JSON.parse(text);
  } catch {
    return null;
  }
  if (!(item instanceof Object && "format" in item)) return null;
  if (Number(item.format) > FORMAT) {
    throw new Error("a newer version of this page has stored data here, which is left untouched");
  }
  return "data" in item ? item.data : null;
}

/**
 * Whether the browser took it.
 * @param {string} name
 * @param {unknown} data
 */
function write(name, data) {
  const text = JSON.stringify({ format: FORMAT, data });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(PREFIX + name);
    return true;
  } catch {
    unsaved.set(PREFIX + name, text);
    return false;
  }
}

/** @param {(name: string) => boolean} unwanted */
export function forget(unwanted) {
  for (const key of unsaved.keys()) if (unwanted(key.slice(PREFIX.length))) unsaved.delete(key);
  for (const key of keys()) if (unwanted(key.slice(PREFIX.length))) localStorage.removeItem(key);
}

export function session() {
  const token = read("session");
  return typeof token === "string" && /^[!-~]+$/.test(token) ? token : null;
}

/** @param {string | null} token */
export function keepSession(token) {
  if (token) write("session", token);
  else forget((name) => name === "session");
}

/**
 * Drops the work on puzzles that can no longer be played.
 * @param {string[]} playable
 */
export function keepOnly(playable) {
  forget((name) => name.startsWith("work:") && !playable.includes(name.split(":")[1] ?? ""));
}

/**
 * Whether a guest has opened this board here.
 * @param {string} key
 */
export function seenAsGuest(key) {
  return read(`work:${key}:guest`) !== null;
}

/** @returns {Work} */
export function blank() {
  return { entries: {}, notes: {}, crossed: [], removed: [], text: "" };
}

/**
 * @param {string} name
 * @param {string} board A host that starts a new database gives the same keys to other boards.
 * @returns {Work | undefined}
 */
function readWork(name, board) {
  const found = /** @type {(Partial<Work> & { board?: string }) | null} */ (read(name));
  if (found?.board !== board) return undefined;
  const { entries, notes, crossed, removed, text } = found;
  return {
    entries: { ...entries },
    notes: Object.fromEntries(Object.entries({ ...notes }).filter(([, all]) => Array.isArray(all))),
    crossed: Array.isArray(crossed) ? crossed : [],
    removed: Array.isArray(removed) ? removed.filter((move) => typeof move === "string") : [],
    text: typeof text === "string" ? text : "",
  };
}

/**
 * The work on a board, and how to keep it. A player who signs in goes on from the guest's, and practice
 * goes on from either, unless the scored try has solved the puzzle.
 * @param {Board} board
 * @param {Profile | null} player
 */
export function workOn({ puzzle, view }, player) {
  const board = JSON.stringify(view.board);
  const owners = [...(player ? [`@${player.nickname}`] : []), "guest"];
  if (puzzle.phase === "released") {
    const solved = player?.tries.some(({ key, state }) => key === puzzle.key && state === "right");
    owners.splice(0, solved ? owners.length : 0, "practice");
  }
  const names = owners.map((owner) => `work:${puzzle.key}:${owner}`);
  const [name = ""] = names;
  let known =
    names.reduce(
      (/** @type {Work | undefined} */ found, next) => found ?? readWork(next, board),
      undefined,
    ) ?? blank();
  return {
    work: known,
    /** @param {Work} work */
    keep: (work) => write(name, { ...(known = work), board }),
    /**
     * Passes on what another tab writes, for as long as an element is on the page. A tab that was
     * asleep has missed the event, so it also looks when it wakes.
     * @param {Element} element
     * @param {(work: Work) => void} adopt
     */
    follow: (element, adopt) => {
      const look = () => {
        const latest = element.isConnected ? readWork(name, board) : undefined;
        if (latest && JSON.stringify(latest) !== JSON.stringify(known)) adopt((known = latest));
      };
      following.abort();
      following = new AbortController();
      for (const type of ["storage", "focus", "pageshow", "visibilitychange"])
        addEventListener(type, look, { signal: following.signal });
    },
  };
}
