/** A board from JSON data, checked and put in standard form. */

import { type Fields, fields, integer, list, wholeNumber } from "#core/arguments";
import { InvalidPuzzle, quoted } from "#core/errors";
import type { Cell } from "#core/results";

/** A board whose mines come from a seed and the first click, or are a fixed layout. */
export interface MinesweeperBoard {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** With the first click, it decides where the mines are. Keep it from the player. */
  readonly seed?: string;
  /** Whether the mines of a seed are laid so that no guess is needed. */
  readonly no_guess?: boolean;
  /** Rows with `*` for a mine and `.` for a safe cell. */
  readonly layout?: readonly string[];
  /** A safe first click, from which everyone has the same board. */
  readonly start?: Cell;
}

export const MAX_SIDE = 100;

export const cellName = ([row, column]: Cell): string => `r${row + 1}c${column + 1}`;

const minesIn = (rows: readonly string[]): number => rows.join("").split("*").length - 1;

/** Numbers may stand for safe cells, if they are right. */
function readLayout(data: unknown): string[] {
  const items = list("the layout", data);
  wholeNumber("the height", items.length, 1, MAX_SIDE, InvalidPuzzle);
  const rows = items.map((item, index) => {
    const row = typeof item === "string" ? item : list("a row", item).join("");
    const symbols = row.replace(/\s/g, "").replace(/x/gi, "*");
    wholeNumber("the width", symbols.length, 1, MAX_SIDE, InvalidPuzzle);
    const stray = /[^*.0-8]/u.exec(symbols);
    if (!stray) return symbols;
    throw new InvalidPuzzle(
      `${cellName([index, stray.index])} is ${quoted(stray[0])}, ` +
        "not * for a mine or . for a safe cell",
    );
  });
  return rows.map((symbols, row) => {
    if (symbols.length !== rows[0]!.length) {
      throw new InvalidPuzzle(`row ${row + 1} has ${symbols.length} cells, not ${rows[0]!.length}`);
    }
    return symbols.replace(/\d/g, (digit, column: number) => {
      const near = rows.slice(Math.max(row - 1, 0), row + 2);
      const found = minesIn(near.map((line) => line.slice(Math.max(column - 1, 0), column + 2)));
      if (found === Number(digit)) return ".";
      throw new InvalidPuzzle(
        `${cellName([row, column])} shows ${digit}, and the layout has ${found} round it; ` +
          "a mine is written *",
      );
    });
  });
}

function readStart(data: unknown, width: number, height: number): Cell {
  const pair = list("the start", data);
  if (pair.length !== 2) {
    throw new InvalidPuzzle(`the start is a row and a column, not ${quoted(data)}`);
  }
  return [
    integer("the row of the start, from 0,", pair[0], 0, height - 1),
    integer("the column of the start, from 0,", pair[1], 0, width - 1),
  ];
}

function checkLayout(
  layout: readonly string[],
  { width, height, mines, start }: MinesweeperBoard,
): void {
  if (layout.length !== height || layout[0]!.length !== width) {
    throw new InvalidPuzzle(`the layout is not ${height} rows of ${width} * and .`);
  }
  if (minesIn(layout) !== mines) {
    throw new InvalidPuzzle(`the layout has ${minesIn(layout)} mines, not ${mines}`);
  }
  if (start && layout[start[0]]![start[1]] === "*") {
    throw new InvalidPuzzle(`the start cell ${cellName(start)} is a mine`);
  }
}

/** A layout needs no size and no total. Whether a seed's mines fit is left to the engine. */
export function readBoard(data: Fields): MinesweeperBoard {
  const noGuess = data.no_guess ?? false;
  if (typeof noGuess !== "boolean") {
    throw new InvalidPuzzle(`no_guess is true or false, not ${quoted(noGuess)}`);
  }
  const layout = data.layout == null ? null : readLayout(data.layout);
  const implied = layout && {
    width: layout[0]!.length,
    height: layout.length,
    mines: minesIn(layout),
  };
  const board = fields({ ...implied, ...data }, "the board", "width", "height", "mines");
  const width = integer("the width", board.width, 1, MAX_SIDE);
  const height = integer("the height", board.height, 1, MAX_SIDE);
  const mines = integer("the number of mines", board.mines, 0, width * height - 1);
  const start = board.start == null ? {} : { start: readStart(board.start, width, height) };
  const { seed } = board;
  if ((seed == null) === (layout === null)) {
    throw new InvalidPuzzle("a board has either a seed or a layout");
  }
  if (layout) {
    const fixed = { width, height, mines, layout, ...start };
    checkLayout(layout, fixed);
    if (!noGuess) return fixed;
    throw new InvalidPuzzle("no-guess goes with a seed; grade tells whether a layout needs one");
  }
  if (typeof seed !== "string" || !/^[\w.-]{1,220}$/.test(seed)) {
    throw new InvalidPuzzle(
      `a seed is 1 to 220 letters, digits, dots and dashes, not ${quoted(seed)}`,
    );
  }
  return { width, height, mines, seed, no_guess: noGuess, ...start };
}
