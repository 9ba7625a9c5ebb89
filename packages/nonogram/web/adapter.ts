/** Nonogram. Packed, it is its rows, its columns, the givens, then each clue and a zero. */

import facts from "../src/seedpuzzles/nonogram/facts.json";
import hints from "../src/seedpuzzles/nonogram/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import { dailyNumber } from "#core/days";
import type { Engine } from "#core/engine";
import { InvalidPuzzle } from "#core/errors";
import { EMPTY, readGivens, toRows } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import type { PackedPuzzle } from "#core/grid/puzzle";
import { type PuzzleId, parseId, spellId } from "#core/ids";
import { Phrasebook } from "#core/phrases";
import type { GridGame, Puzzle } from "#core/types";

export interface NonogramBoard {
  /** Each row's clue, from the left. A blank row's is empty. */
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
  /** Only if any cell is given: rows of `1`, `0`, and `.` where nothing is given. */
  readonly givens?: readonly string[];
}

export interface NonogramGame extends GridGame<NonogramBoard> {
  /** What an emoji puzzle shows, and null for any other. It gives the picture away. */
  pictureName(puzzle: Puzzle): string | null;
}

const LARGEST = 200;
const EMOJI = "emoji";

function readClue(item: unknown, line: string): number[] {
  const items = typeof item === "number" ? [item] : list(`the clue of ${line}`, item);
  const blocks = items.map((block) => integer(`a block of ${line}`, block, 0, LARGEST));
  if (!blocks.some(Boolean)) return [0];
  if (blocks.includes(0)) throw new InvalidPuzzle(`the clue of ${line} has a 0 among its blocks`);
  return [...blocks, 0];
}

function pack(board: Fields): number[] {
  fields(board, "the board", "rows", "columns");
  const [rows = [], columns = []] = ["row", "column"].map((kind) => {
    const clues = list(`'${kind}s'`, board[`${kind}s`]);
    integer(`the number of ${kind}s`, clues.length, 1, LARGEST);
    return clues.map((clue, index) => readClue(clue, `${kind} ${index + 1}`));
  });
  const shape = [rows.length, columns.length] as const;
  const givens = board.givens ?? Array(shape[0] * shape[1]).fill(null);
  return [...shape, ...readGivens(givens, shape, [0, 1]), ...rows.flat(), ...columns.flat()];
}

function unpack([height = 0, width = 0, ...cells]: Uint8Array): NonogramBoard {
  const clues: number[][] = [[]];
  for (const block of cells.splice(height * width)) {
    if (block) clues.at(-1)!.push(block);
    else clues.push([]);
  }
  const board = { rows: clues.slice(0, height), columns: clues.slice(height, -1) };
  return cells.every((cell) => cell === EMPTY) ? board : { ...board, givens: toRows(cells, width) };
}

class Nonogram extends PackedGame<NonogramBoard> implements NonogramGame {
  // A node is one line solved, which is far less than elsewhere.
  protected override readonly defaultBudget = 500_000_000;

  /** Emoji dailies go by the day itself, not by a random stream. */
  #pick(spec: PuzzleId): [name: string, packed: number[]] {
    const day = spec.seed.includes("-") ? dailyNumber(spec.seed, "0001-01-01") : null;
    return this.engine.call("pick_emoji", spec.level, spellId(spec), day);
  }

  protected override makePuzzle(spec: PuzzleId, id: string): PackedPuzzle<NonogramBoard> {
    return spec.variant === EMOJI ? this.wrap(this.#pick(spec)[1]) : super.makePuzzle(spec, id);
  }

  pictureName(puzzle: Puzzle): string | null {
    const { id, variant } = this.own(puzzle);
    if (id === null || variant !== EMOJI) return null;
    const [name, packed] = this.#pick(parseId(id));
    if (puzzle.equals(this.wrap(packed))) return name;
    throw new InvalidPuzzle(`the board is not that of its id, ${id}`);
  }
}

export default function nonogram(engine: Engine): NonogramGame {
  const phrases = new Phrasebook(hints);
  return new Nonogram(engine, {
    name: "nonogram",
    facts,
    signs: ["xX×□", "#█■"],
    phrases,
    pack,
    unpack,
  });
}
