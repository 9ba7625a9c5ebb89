/** Star Battle. Packed, it is its size, its stars, then each cell's region, from 0. */

import facts from "../src/seedpuzzles/starbattle/facts.json";
import hints from "../src/seedpuzzles/starbattle/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import type { Engine } from "#core/engine";
import { InvalidPuzzle, quoted } from "#core/errors";
import { cellName, rowItems, toRows } from "#core/grid/cells";
import { PackedGame } from "#core/grid/game";
import { Phrasebook } from "#core/phrases";
import type { GridGame } from "#core/types";

export interface StarBattleBoard {
  /** How many stars each row, column and region takes. */
  readonly stars: number;
  /** The rows, with a letter for each cell's region. Letters start in reading order. */
  readonly regions: readonly string[];
}

const SMALLEST_WITH_TWO_STARS = 8;

function readLabels(rows: readonly unknown[]): string[] {
  return rows.flatMap((row, r) => {
    const items = rowItems(row);
    if (items.length !== rows.length) {
      throw new InvalidPuzzle(
        `the grid must be square: its height is ${rows.length}, ` +
          `but row ${r + 1} has ${items.length} cells`,
      );
    }
    return items.map((item, c) => {
      const label = typeof item === "string" || typeof item === "number" ? String(item) : "";
      if (/^([a-z]|[1-9]?\d)$/i.test(label)) return label.toUpperCase();
      throw new InvalidPuzzle(
        `r${r + 1}c${c + 1} is ${quoted(item)}, not a region's letter or number`,
      );
    });
  });
}

function refuseSplitRegions(labels: readonly string[], size: number): void {
  // A set is walked in order of insertion, so this floods each region from its first cell.
  const reached = new Set(labels.map((label) => labels.indexOf(label)));
  for (const cell of reached) {
    const beside = [cell % size ? cell - 1 : cell, (cell + 1) % size ? cell + 1 : cell];
    for (const side of [cell - size, cell + size, ...beside]) {
      if (labels[side] === labels[cell]) reached.add(side);
    }
  }
  for (const [cell, label] of labels.entries()) {
    if (reached.has(cell)) continue;
    const [here, there] = [cellName(cell, size), cellName(labels.indexOf(label), size)];
    throw new InvalidPuzzle(`region ${label} is split: ${here} is not joined to ${there}`);
  }
}

function pack(board: Fields): number[] {
  const rows = list("the regions", fields(board, "the board", "regions").regions);
  const size = integer("the number of rows", rows.length, 1, 25);
  const labels = readLabels(rows);
  const names = [...new Set(labels)];
  if (names.length !== size) {
    throw new InvalidPuzzle(
      `a grid of ${size} rows needs ${size} regions, and this has ${names.length}`,
    );
  }
  refuseSplitRegions(labels, size);
  if (board.stars == null && size >= SMALLEST_WITH_TWO_STARS) {
    throw new InvalidPuzzle(`a grid of ${size} rows can take 1 star or more: give 'stars'`);
  }
  const stars = integer("the number of stars", board.stars ?? 1, 1, 6);
  return [size, stars, ...labels.map((label) => names.indexOf(label))];
}

function unpack([size = 0, stars = 0, ...regions]: Uint8Array): StarBattleBoard {
  // As a cell's value, 10 is written A.
  const letters = regions.map((region) => region + 10);
  return { stars, regions: toRows(letters, size) };
}

export default function starbattle(engine: Engine): GridGame<StarBattleBoard> {
  const phrases = new Phrasebook(hints);
  return new PackedGame(engine, {
    name: "starbattle",
    facts,
    signs: ["", "*★☆⭐"],
    phrases,
    pack,
    unpack,
  });
}
