/** Skyscrapers. Packed, it is its size, its four sides of clues, then the cells. */

import facts from "../src/seedpuzzles/skyscrapers/facts.json";
import hints from "../src/seedpuzzles/skyscrapers/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { BLOCKED, EMPTY, chunks, readGivens, readValue, span, toRows } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

/** Clues run left to right or downwards, with 0 for none. */
export interface SkyscrapersBoard {
  readonly top: readonly number[];
  readonly bottom: readonly number[];
  readonly left: readonly number[];
  readonly right: readonly number[];
  /** The rows, with `.` for an empty cell. */
  readonly givens: readonly string[];
}

const SIDES = ["top", "bottom", "left", "right"];

function pack(board: Fields): number[] {
  fields(board, "the board", ...SIDES);
  const size = integer("the number of top clues", list("'top'", board.top).length, 2, 9);
  const heights = span(1, size);
  const clues = SIDES.flatMap((name) => {
    const side = list(`'${name}'`, board[name]);
    if (side.length !== size) {
      throw new InvalidPuzzle(`the ${name} has ${side.length} places for clues, the top ${size}`);
    }
    return side.map((item, index) => {
      const clue = readValue(item, heights) ?? BLOCKED;
      if (clue !== BLOCKED) return clue === EMPTY ? 0 : clue;
      throw new InvalidPuzzle(
        `${name} clue ${index + 1} is ${quoted(item)}, not a blank or a number from 1 to ${size}`,
      );
    });
  });
  const givens = board.givens ?? Array(size ** 2).fill(null);
  return [size, ...clues, ...readGivens(givens, [size, size], heights)];
}

function unpack([size = 0, ...body]: Uint8Array): SkyscrapersBoard {
  const [top = [], bottom = [], left = [], right = [], ...rows] = chunks(body, size);
  return { top, bottom, left, right, givens: toRows(rows.flat(), size) };
}

export default function skyscrapers(engine: Engine): GridGame<SkyscrapersBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, {
    name: "skyscrapers",
    facts,
    phrases,
    pack,
    unpack,
  });
}
