/** Word Search. */

import facts from "../src/seedpuzzles/wordsearch/facts.json";
import hints from "../src/seedpuzzles/wordsearch/hints.json";
import type { Fields } from "#core/arguments";
import type { Engine } from "#core/engine";
import { NoSolution, Unsupported, quoted } from "#core/errors";
import { factsOf } from "#core/facts";
import { BaseGame } from "#core/game";
import type { PuzzleId } from "#core/ids";
import { type Rating, gradeOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { type Grade, type Hint, type Solution, hintOf } from "#core/results";
import type { Game, State, Taught } from "#core/types";
import { type WordSearchBoard, readBoard } from "./fields.js";
import {
  type Ends,
  type Placement,
  Position,
  Sheet,
  type WordSearchPuzzle,
  type WordSearchView,
  writeMove,
} from "./puzzle.js";

export type { Placement, WordSearchBoard, WordSearchPuzzle, WordSearchView };
export type WordSearchState = State<WordSearchPuzzle, WordSearchView>;

export interface WordSearchSolution extends Solution {
  /** One for each word, in the order of the list. */
  readonly placements: readonly Placement[];
}

export interface WordSearch extends Game<WordSearchState, WordSearchSolution> {
  /** What may follow a size in a variant, as in `15x15-animals`. */
  readonly themes: readonly string[];
}

const [LEAST_SIDE, MOST_SIDE] = [8, 20];
const NAMED_THEMES = 15;
const phrases = new Phrasebook(hints);

const VARIANT =
  /^(\d{1,4})x(\d{1,4})(?:-(.+?))??(?:-(straight|diagonal|backwards|backwards-diagonal))?$/;

/** A variant's width and height, which are NaN if it has none, its theme and its technique. */
function readParts(variant: string): [size: number[], theme?: string, technique?: string] {
  const [, width, height, ...options] = VARIANT.exec(variant) ?? [];
  return [[Number(width), Number(height)], ...(options as [string?, string?])];
}

const missing = (words: readonly string[]) =>
  new NoSolution(`the grid does not hold ${words.join(", ")}`);

class Adapter extends BaseGame<Position, WordSearchSolution> implements WordSearch {
  readonly name = "wordsearch";
  readonly facts = factsOf(facts);
  readonly #levels = Object.values(this.variants)[0]!;
  readonly themes = [...new Set(this.editions.flatMap((edition) => this.#themesOf(edition)))];

  #themesOf(edition: number): string[] {
    return this.engine.call("theme_names", edition);
  }

  protected override offer(): string {
    return (
      `it has ${this.#levels.join(", ")} on WIDTHxHEIGHT with sides from ${LEAST_SIDE} to ` +
      `${MOST_SIDE}, as in 15x15, or with a theme, as in 15x15-animals; ` +
      `the themes are ${this.themes.slice(0, NAMED_THEMES).join(", ")} ` +
      `and ${this.themes.length - NAMED_THEMES} more`
    );
  }

  protected override readVariant(name: string): readonly [string, readonly string[]] {
    const [size, theme, technique] = readParts(name);
    if (!size.every((side) => side >= LEAST_SIDE && side <= MOST_SIDE)) {
      throw new Unsupported(`wordsearch has no variant ${quoted(name)}; ${this.offer()}`);
    }
    if (theme && !this.themes.includes(theme)) {
      const known = this.themes.join(", ");
      throw new Unsupported(`wordsearch has no theme ${quoted(theme)}; the themes are ${known}`);
    }
    const variant = [size.join("x"), theme, technique].filter(Boolean).join("-");
    return [variant, this.levelsIn(this.editions.at(-1)!, variant)];
  }

  protected override levelsIn(edition: number, variant: string): readonly string[] {
    const [, theme, technique] = readParts(variant);
    if (theme && !this.#themesOf(edition).includes(theme)) return [];
    if (!technique) return this.#levels;
    const level = this.teachesIn(edition, "")[technique.replace("-", " ")];
    return level ? [level] : [];
  }

  /** Each level is named after its hardest direction. */
  protected override teachesIn(edition: number, variant: string): Taught {
    if (edition === 1 || readParts(variant)[2]) return {};
    const names = Object.keys(this.techniques);
    return Object.fromEntries(names.map((name, rank) => [name, this.#levels[rank]!]));
  }

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Sheet {
    type Made = [string, string[], string[]];
    const [theme, rows, words] = this.engine.search<Made>(
      "generate",
      readParts(variant)[1] ?? null,
      variant,
      level,
      edition,
      id,
    );
    return new Sheet({ rows, words, title: theme.charAt(0).toUpperCase() + theme.slice(1) });
  }

  protected readBoard(board: Fields): Sheet {
    return new Sheet(readBoard(board));
  }

  protected begin(puzzle: Sheet): Position {
    return new Position(puzzle, [], this.engine);
  }

  /** Each word's line. */
  #locate({ packed, data }: Sheet, budget: number): Ends[] {
    const lines = this.engine.search<(Ends | null)[]>("solve", packed, budget);
    if (lines.every((line) => line !== null)) return lines;
    throw missing(data.words.filter((_, word) => !lines[word]));
  }

  protected findSolution(puzzle: Sheet, budget: number): WordSearchSolution {
    const lines = this.#locate(puzzle, budget);
    const placements = lines.map((ends, word) => puzzle.place(word, ends));
    return { moves: lines.map(writeMove), placements };
  }

  protected findGrade(puzzle: Sheet, budget: number, edition: number): Grade {
    this.#locate(puzzle, budget);
    const graded = this.engine.search<[Rating, RawStep[]]>("grade", puzzle.packed, edition, budget);
    return gradeOf(phrases, ...graded);
  }

  protected findHint({ puzzle, found }: Position, budget: number): Hint {
    try {
      const [ends, step] = this.engine.search<[Ends, RawStep]>(
        "hint",
        puzzle.packed,
        found,
        budget,
      );
      return hintOf([phrases.step(step)], [writeMove(ends)]);
    } catch (error) {
      if (!(error instanceof NoSolution)) throw error;
      throw missing(puzzle.data.words.filter((_, word) => !found.includes(word)));
    }
  }
}

export default (engine: Engine): WordSearch => new Adapter(engine);
