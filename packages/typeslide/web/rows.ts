/** A grid as rows of capitals. */

import { list } from "#core/arguments";
import { InvalidPuzzle, Unsupported, quoted } from "#core/errors";
import { within } from "#core/moves";

function capitals(word: unknown): string {
  if (typeof word !== "string" || !word.trim()) {
    throw new InvalidPuzzle(`${quoted(word)} is not a row of letters`);
  }
  const stray = /[^A-Za-z]/u.exec(word.trim())?.[0];
  if (stray) {
    throw new InvalidPuzzle(
      `${quoted(word)} holds ${quoted(stray)}, which is not a letter from A to Z`,
    );
  }
  return word.trim().toUpperCase();
}

function readRow(row: unknown): string {
  if (typeof row === "string") return capitals(row.replaceAll(" ", ""));
  const letters = list("a row", row).map(capitals);
  if (letters.every((letter) => letter.length === 1)) return letters.join("");
  throw new InvalidPuzzle("a cell has more than one letter");
}

/** The rows of a grid, from a list of words or of lists of letters. */
export function square(data: unknown): string[] {
  const items = list("the rows", data);
  const size = items.length;
  if (size < 3 || size > 5) throw new InvalidPuzzle(`a grid has 3, 4 or 5 rows, not ${size}`);
  const rows = items.map((item, index) => within(`row ${index + 1}`, () => readRow(item)));
  for (const [index, row] of rows.entries()) {
    if (row.length !== size) {
      throw new InvalidPuzzle(
        `row ${index + 1}, ${quoted(row)}, has ${row.length} letters; ` +
          `a grid of ${size} rows needs ${size} in each`,
      );
    }
  }
  return rows;
}

/** Refuses a puzzle that was made with a site's own words, as its par would not hold. */
export function requireBuiltInWords(tag: unknown): void {
  if (tag == null) return;
  throw new Unsupported(
    `the puzzle was made with the word list ${quoted(tag)}, and this game has the built-in words`,
  );
}

/** The words in a user's list, without its numbers, bullets, comments and headings with a colon. */
export function wordsIn(text: string): string[] {
  const listed = text.split(/[\n\r]/).map((line) => {
    if (/^\s*(#(?!\d)|\/\/)/.test(line)) return "";
    const [label = "", ...rest] = line.split(":");
    return rest.length && /\p{L}/u.test(label) ? rest.join(":") : line;
  });
  const parts = listed.join(" ").match(/[^\s,;|/"]+/g) ?? [];
  const marker = /^([#([]?\d+([.:)\]]+|$)|[-*+\xb7\u2013\u2014\u2022\u25e6]+)/;
  return parts.map((part) => part.replace(marker, "")).filter(Boolean);
}
