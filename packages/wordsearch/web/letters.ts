/**
 * Text as the letters of a grid, one to a cell, by the same fixed rule as in Python. Unicode's own
 * grapheme clusters change between browsers, and a word must always split as its grid did.
 */

import { InvalidPuzzle, quoted } from "#core/errors";

/** What a word may show on the list and leaves out of the grid, such as spaces and hyphens. */
const GAPS =
  /[ \-\u2010\u2011\u2013'\u2018\u2019\u02bc.&!\xb7\u30fb\u05be\u05f3\u05f4\u0f0b\u200c]+/;
/** The soft hyphen, Arabic's tatweel, zero-width spaces, and marks of direction. */
const UNSEEN = /[\xad\u0640\u200b\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** The viramas that stack the next consonant, and the joiner. */
const LINKS = new Set("\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2\u200d");
/** Thai's and Lao's AM, and the joiner, act as marks without being classed so. */
const MARK = /[\p{M}\u0e33\u0eb3]|\u200d/u;
/** The blocks that Unicode keeps for scripts that are written from the right. */
const FROM_THE_RIGHT =
  /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const PRIVATE_USE = 0xf0000;

/** Text as a puzzle shows it: composed, in capitals, with single spaces. */
export function capitals(text: string): string {
  const upper = text.replace(UNSEEN, "").normalize().toUpperCase();
  // Georgian has capitals in Unicode, but is not written in them.
  const shown = upper.replace(/[\u1c90-\u1cbf]+/g, (georgian) => georgian.toLowerCase());
  return shown.normalize().trim().replace(/\s+/g, " ");
}

function split(text: string): string[] {
  const letters: string[] = [];
  for (const character of text) {
    const isMark = MARK.test(character);
    if (!isMark && !/[\p{L}\p{N}]/u.test(character)) {
      throw new InvalidPuzzle(`${quoted(character)} is not a letter or a digit`);
    }
    const last = letters.at(-1);
    if (last && (isMark || LINKS.has(last.slice(-1)))) {
      letters[letters.length - 1] = last + character;
    } else if (isMark) {
      const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
      throw new InvalidPuzzle(`the mark U+${code} has no letter before it`);
    } else {
      letters.push(character);
    }
  }
  return letters;
}

/** The letters that a word in capitals puts in the grid. */
export const ofWord = (word: string): string[] => word.split(GAPS).flatMap(split);

/** The letters of a row in capitals, which may have spaces between them. */
export const ofRow = (row: string): string[] => row.split(" ").flatMap(split);

/** Rows as text. Unless every code point is a letter of its own, spaces part the letters. */
export function toRows(grid: readonly (readonly string[])[]): string[] {
  const simple = grid.every((letters) => {
    const row = letters.join("");
    return Array.from(row).length === letters.length && row === row.normalize();
  });
  return grid.map((letters) => letters.join(simple ? "" : " "));
}

/** Whether more of the letters are written from the right than from the left. */
export function isRightToLeft(cells: readonly string[]): boolean {
  const letters = cells.filter((cell) => /^\p{L}/u.test(cell));
  return 2 * letters.filter((letter) => FROM_THE_RIGHT.test(letter)).length > letters.length;
}

/** The engine takes a code point a letter, so longer letters cross as private-use ones. */
export function standIns(): (letters: readonly string[]) => string {
  const codes = new Map<string, string>();
  const encode = (letter: string): string => {
    if (Array.from(letter).length === 1) return letter;
    if (!codes.has(letter)) codes.set(letter, String.fromCodePoint(PRIVATE_USE + codes.size));
    return codes.get(letter)!;
  };
  return (letters) => letters.map(encode).join("");
}
