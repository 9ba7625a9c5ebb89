/** A board from JSON data, checked and put in standard form. */

import { type Fields, fields, list } from "#core/arguments";
import { InvalidPuzzle, quoted } from "#core/errors";
import { within } from "#core/moves";
import { capitals, ofRow, ofWord, toRows } from "./letters.js";

export interface WordSearchBoard {
  /** If any letter is more than one code point, spaces part the letters of every row. */
  readonly rows: readonly string[];
  /** As the list shows them: in capitals, with any spaces and hyphens. */
  readonly words: readonly string[];
  readonly title?: string;
}

const MAX_SIDE = 50;
const MAX_WORDS = 300;
const MAX_TEXT = 2000;
const MAX_TITLE = 100;
const CAPITAL_SHARP_S = "\u1e9e";

function text(what: string, value: unknown): string {
  if (typeof value !== "string") {
    throw new InvalidPuzzle(`${what} must be text, not ${quoted(value)}`);
  }
  if (value.length > MAX_TEXT) throw new InvalidPuzzle(`${what} has over 2,000 characters`);
  return value;
}

function requireSide(what: string, length: number, unit: string): void {
  if (length < 2 || length > MAX_SIDE) {
    throw new InvalidPuzzle(`${what} has 2 to ${MAX_SIDE} ${unit}, not ${length}`);
  }
}

/** In a grid, the sharp s has one cell, and must not turn into SS. */
const inOneCell = (letters: string): string => letters.replaceAll("\xdf", CAPITAL_SHARP_S);

function readRow(row: unknown): string[] {
  const cells = typeof row === "string" ? [row] : list("a row", row);
  const joined = text("a row", cells.map((cell) => text("a cell", cell)).join(" "));
  return ofRow(capitals(inOneCell(joined)));
}

function readRows(data: unknown): string[] {
  const rows = list("the rows", data);
  requireSide("a grid", rows.length, "rows");
  const grid = rows.map((row, index) => within(`row ${index + 1}`, () => readRow(row)));
  const lengths = grid.map((row) => row.length);
  const times = (length: number): number => lengths.filter((other) => other === length).length;
  const width = lengths.reduce((usual, length) => (times(length) > times(usual) ? length : usual));
  const odd = lengths.findIndex((length) => length !== width);
  if (odd >= 0)
    throw new InvalidPuzzle(`row ${odd + 1} has ${lengths[odd]!} letters, not ${width}`);
  requireSide("a grid", width, "columns");
  return toRows(grid);
}

function readWords(data: unknown, hasSharpS: boolean): string[] {
  const given = list("the words", data);
  if (given.length > MAX_WORDS) throw new InvalidPuzzle(`the list has over ${MAX_WORDS} words`);
  const seen = new Map<string, string>();
  for (const item of given) {
    const written = text("a word", item);
    const word = capitals(hasSharpS ? inOneCell(written) : written);
    const letters = within(quoted(word), () => ofWord(word));
    requireSide(`${quoted(word)}: a word`, letters.length, "letters");
    const earlier = seen.get(letters.join(""));
    if (earlier) {
      const also = earlier === word ? "" : `, once as ${earlier}`;
      throw new InvalidPuzzle(`${word} is on the list twice${also}`);
    }
    seen.set(letters.join(""), word);
  }
  if (!seen.size) throw new InvalidPuzzle("the list has no words");
  return [...seen.values()];
}

function readTitle(value: unknown): string {
  const visible = text("the title", value ?? "").replace(/[\u200b\ufeff]/g, "");
  const title = visible.trim().replace(/\s+/g, " ");
  if (Array.from(title).length > MAX_TITLE) {
    throw new InvalidPuzzle(`the title has over ${MAX_TITLE} characters`);
  }
  const odd = /[\p{Cc}\p{Cs}\ufffd-\uffff]/u.exec(title)?.[0];
  if (odd) throw new InvalidPuzzle(`the title holds ${quoted(odd)}, which cannot be shown`);
  return title;
}

export function readBoard(data: Fields): WordSearchBoard {
  const board = fields(data, "the board", "rows", "words");
  const rows = readRows(board.rows);
  const words = readWords(board.words, rows.join("").includes(CAPITAL_SHARP_S));
  const title = readTitle(board.title);
  return title ? { rows, words, title } : { rows, words };
}
