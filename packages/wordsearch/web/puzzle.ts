/** A puzzle, and a position in it. */

import type { Argument, Engine } from "#core/engine";
import { UnreadableMove, quoted } from "#core/errors";
import { DataPuzzle, within } from "#core/moves";
import { BaseState } from "#core/puzzle";
import type { Cell } from "#core/results";
import type { Puzzle, View } from "#core/types";
import type { WordSearchBoard } from "./fields.js";
import { isRightToLeft, ofRow, ofWord, standIns } from "./letters.js";

/** A word, and the cells of its first and last letters. */
export interface Placement {
  readonly word: string;
  readonly start: Cell;
  readonly end: Cell;
}

export interface WordSearchPuzzle extends Puzzle<WordSearchBoard> {
  /** The letter in each cell, by row and column. */
  readonly grid: readonly (readonly string[])[];
}

export interface WordSearchView extends View, WordSearchBoard {
  /** Whether the script is written from the right, so that column 1 is drawn there. */
  readonly right_to_left: boolean;
  readonly found: readonly Placement[];
}

export type Ends = readonly [start: Cell, end: Cell];

const MOVE = /^r([1-9]\d{0,3})c([1-9]\d{0,3})\s*[-\u2013]\s*r([1-9]\d{0,3})c([1-9]\d{0,3})$/i;

function readMove(move: unknown): Ends {
  const match = typeof move === "string" && MOVE.exec(move.trim());
  if (!match) {
    throw new UnreadableMove(`${quoted(move)} is not a move; give a word's ends, as in r2c3-r2c7`);
  }
  const cell = (group: number): Cell => [Number(match[group]) - 1, Number(match[group + 1]) - 1];
  return [cell(1), cell(3)];
}

export function writeMove(ends: Ends): string {
  return ends.map(([row, column]) => `r${row + 1}c${column + 1}`).join("-");
}

export class Sheet extends DataPuzzle<WordSearchBoard> implements WordSearchPuzzle {
  // Splitting text into letters costs more than generating it, so it waits until it is needed.
  #grid: string[][] | undefined;
  #packed: Argument | undefined;

  constructor(board: WordSearchBoard) {
    super("wordsearch", board);
  }

  get grid(): readonly (readonly string[])[] {
    return (this.#grid ??= this.data.rows.map(ofRow));
  }

  get rightToLeft(): boolean {
    return isRightToLeft(this.grid.flat());
  }

  /** The engine's form: the rows, and each word's name and letters. */
  get packed(): Argument {
    const encode = standIns();
    return (this.#packed ??= [
      this.grid.map(encode),
      this.data.words.map((word) => [word, encode(ofWord(word))]),
    ]);
  }

  place(word: number, [start, end]: Ends): Placement {
    return { word: this.data.words[word]!, start: [...start], end: [...end] };
  }
}

export class Position extends BaseState<Sheet, WordSearchView> {
  constructor(
    puzzle: Sheet,
    history: readonly string[],
    private readonly engine: Engine,
    private readonly marked: readonly (readonly [word: number, Ends])[] = [],
  ) {
    super(puzzle, history);
  }

  /** The numbers of the words that have been found. */
  get found(): number[] {
    return this.marked.map(([word]) => word);
  }

  play(move: string): this {
    const { puzzle, engine } = this;
    const ends = readMove(move);
    const mark = within(writeMove(ends), () =>
      engine.call<[number, Ends]>("mark", puzzle.packed, this.found, ...ends),
    );
    const history = [...this.history, writeMove(mark[1])];
    return new Position(puzzle, history, engine, [...this.marked, mark]) as this;
  }

  /** The lines of the words that are left. These are the answers: keep them from a player. */
  legalMoves(): string[] {
    const { found } = this;
    const lines = this.engine.call<Ends[][]>("find", this.puzzle.packed);
    return lines.flatMap((own, word) => (found.includes(word) ? [] : own.map(writeMove)));
  }

  get solved(): boolean {
    return this.marked.length === this.puzzle.data.words.length;
  }

  protected visible(): Omit<WordSearchView, keyof View> {
    const { puzzle } = this;
    const found = this.marked.map(([word, ends]) => puzzle.place(word, ends));
    return { ...puzzle.board(), right_to_left: puzzle.rightToLeft, found };
  }
}
