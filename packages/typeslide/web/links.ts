/**
 * Share links, whose fragment is `version-size-LETTERS-par-route[-words]-check`.
 *
 * The check code is the CRC-32 of all before it. It guards against accidents and not forgery, so
 * the game takes nothing that a link says on trust.
 */

import { InvalidPuzzle, Unsupported, quoted } from "#core/errors";
import { requireBuiltInWords } from "./rows.js";

const VERSION = 1;
/** Every version keeps this envelope, so that a newer link can be told from a damaged one. */
const ENVELOPE = /^(([1-9]\d{0,5})-([!-~]{1,2000}))-([\da-f]{8})$/;
const FIELDS = /^([345])-([A-Z]+)-(\d{1,2})-((?:\d\d)*)(?:-([\da-f]{12}))?$/;

/** What a link holds. Its par is the length of the route. */
export interface Shared {
  readonly letters: string;
  /** The engine's number for each move. */
  readonly route: readonly number[];
}

function checkCode(ascii: string): string {
  let crc = ~0;
  for (const character of ascii) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/** The link to a puzzle on the page at `base`. */
export function writeLink(base: unknown, { letters, route }: Shared): string {
  if (typeof base !== "string" || /[#\p{C}\p{Z}]/u.test(base)) {
    throw new Unsupported(`a link's base is an address with no space or #, not ${quoted(base)}`);
  }
  const moves = route.map((move) => String(move).padStart(2, "0")).join("");
  const body = [VERSION, Math.sqrt(letters.length), letters, route.length, moves].join("-");
  return `${base}#${body}-${checkCode(body)}`;
}

/** What a link or a bare fragment holds. */
export function readLink(link: unknown): Shared {
  if (typeof link !== "string") throw new InvalidPuzzle(`a link is text, not ${quoted(link)}`);
  const fragment = link.trim().replace(/^[^#]*#/, "");
  const [, body, version, payload = "", check] = ENVELOPE.exec(fragment) ?? [];
  if (!body) {
    throw new InvalidPuzzle(`${quoted(fragment)} is cut short, edited or not a Typeslide link`);
  }
  if (check !== checkCode(body)) {
    throw new InvalidPuzzle("the link was cut short or edited: its check code does not match");
  }
  if (Number(version) > VERSION) {
    throw new Unsupported(
      `link format ${Number(version)} is newer than this version reads; upgrade`,
    );
  }
  const [, side, letters, moves, pairs = "", tag] = FIELDS.exec(payload) ?? [];
  const [size, par] = [Number(side), Number(moves)];
  if (letters?.length !== size ** 2) {
    throw new InvalidPuzzle("the link does not hold a size, that many rows, a par and a route");
  }
  requireBuiltInWords(tag);
  const route = Array.from(pairs.match(/../g) ?? [], Number);
  if (route.length !== par || route.some((move) => move >= 4 * size)) {
    throw new InvalidPuzzle(`the link's route is not ${par} moves on a ${size}x${size} grid`);
  }
  return { letters, route };
}
