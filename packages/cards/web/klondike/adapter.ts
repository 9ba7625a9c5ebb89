/** Klondike. */

import facts from "../../src/seedpuzzles/cards/klondike/facts.json";
import hints from "../../src/seedpuzzles/cards/klondike/hints.json";
import { type Fields, fields, integer, list } from "#core/arguments";
import type { Argument, Engine } from "#core/engine";
import { InvalidPuzzle, UnreadableMove, quoted } from "#core/errors";
import { factsOf } from "#core/facts";
import type { PuzzleId } from "#core/ids";
import { DataPuzzle, type Rating, gradeOf } from "#core/moves";
import { Phrasebook, type RawStep } from "#core/phrases";
import { BaseState } from "#core/puzzle";
import { type Grade, type Hint, type Route, hintOf } from "#core/results";
import type { Puzzle, State, View } from "#core/types";
import * as deck from "../deck.js";
import { BaseCardGame, type CardGame, type RawWinnability } from "../game.js";

export type { Collection, WayBack, Winnability } from "../game.js";

/** A deal with every card known. */
export interface KlondikeBoard {
  /** How many cards a draw turns: 1 or 3. */
  readonly draw: number;
  /** Piles of 1 to 7 cards, buried card first. Only the last of each is face up. */
  readonly tableau: readonly (readonly string[])[];
  /** The other 24 cards, in drawing order. */
  readonly stock: readonly string[];
}

export interface KlondikeView extends View {
  readonly draw: number;
  /** Buried card first, with null for a face-down card. */
  readonly tableau: readonly (readonly (string | null)[])[];
  /** Each suit's top card. */
  readonly foundations: Readonly<Record<deck.Suit, string | null>>;
  /** Buried card first. */
  readonly waste: readonly string[];
  /** How many cards are left to draw. */
  readonly stock: number;
}

export interface KlondikeGrade extends Grade {
  /** How many of its 32 games plain play wins. */
  readonly plain_wins: number;
}

export type KlondikeState = State<Puzzle<KlondikeBoard>, KlondikeView>;
export type Klondike = CardGame<KlondikeState, KlondikeGrade>;
type Deal = DataPuzzle<KlondikeBoard>;

const PILES = 7;
const MOVE_BYTES = 3;
/** For the end of a game, which is searched after every move and on the page's own thread. */
const FINISH_BUDGET = 5000;
const phrases = new Phrasebook(hints);

/** A move as the engine takes it: its card, and the signs of its source and target, or 0. */
function readMove(move: unknown): number[] {
  const text = typeof move === "string" ? move.trim() : "";
  if (/^(draw|@)$/i.test(text)) return [0, 0, 0];
  const [, word, ...signs] = /^([^:]{2,5}):([1-7WF]?)([1-7WF])$/i.exec(text) ?? [];
  const card = deck.cardOf(word);
  const code = (sign: string): number => sign.toUpperCase().codePointAt(0) ?? 0;
  if (card) return [...deck.pack([card]), ...signs.map(code)];
  throw new UnreadableMove(
    `${quoted(move)} is not a move: write draw, or a card and its way, such as 5C:63 (from ` +
      "pile 6 to pile 3) or AS:WF (from the waste to its foundation)",
  );
}

type Packed = readonly [cards: Uint8Array, draw: number, moves: Uint8Array];
type Standing = [solved: boolean, lost: boolean, hidden: number];

function pack({ tableau, stock, draw }: KlondikeBoard): Packed {
  return [Uint8Array.from(deck.pack([...tableau.flat(), ...stock])), draw, new Uint8Array()];
}

class Position extends BaseState<Deal, KlondikeView> {
  #known: Standing | undefined;

  constructor(
    puzzle: Deal,
    history: readonly string[],
    private readonly engine: Engine,
    readonly packed = pack(puzzle.data),
  ) {
    super(puzzle, history);
  }

  play(move: string): this {
    const [cards, draw, earlier] = this.packed;
    const moves = new Uint8Array(earlier.length + MOVE_BYTES);
    moves.set(earlier);
    moves.set(readMove(move), earlier.length);
    const packed = [cards, draw, moves] as const;
    const history = [...this.history, this.engine.call<string>("play", packed)];
    return new Position(this.puzzle, history, this.engine, packed) as this;
  }

  legalMoves(): string[] {
    return this.engine.call("legal_moves", this.packed);
  }

  get #standing(): Standing {
    return (this.#known ??= this.engine.call<Standing>("standing", this.packed));
  }

  get solved(): boolean {
    return this.#standing[0];
  }

  override get lost(): boolean {
    return this.#standing[1];
  }

  override get revealed(): number {
    return deck.DECK.length - this.#standing[2];
  }

  protected visible(): Omit<KlondikeView, keyof View> {
    type Sight = [[down: number, up: number[]][], number[], number[], number];
    const [piles, ranks, waste, stock] = this.engine.call<Sight>("sight", this.packed);
    return {
      draw: this.puzzle.data.draw,
      tableau: piles.map(([down, up]) => [...Array<null>(down).fill(null), ...deck.unpack(up)]),
      foundations: deck.bySuit(
        (suit, index) => deck.RANKS[ranks[index]! - 1]?.concat(suit) ?? null,
      ),
      waste: deck.unpack(waste),
      stock,
    };
  }
}

class Adapter extends BaseCardGame<Position, KlondikeGrade> {
  readonly name = "klondike";
  readonly facts = factsOf(facts);
  /** Python's is larger. A search keeps every position, and these fit a phone's memory. */
  protected override readonly defaultBudget = 3_000_000;

  protected makePuzzle({ variant, level, edition }: PuzzleId, id: string): Deal {
    const [cards, draw] = this.engine.search<[number[], number]>(
      "generate",
      variant,
      level,
      edition,
      id,
    );
    const stock = deck.unpack(cards);
    const tableau = Array.from({ length: PILES }, (_, pile) => stock.splice(0, pile + 1));
    return new DataPuzzle(this.name, { draw, tableau, stock });
  }

  protected readBoard(data: Fields): Deal {
    const board = fields(data, "the board", "draw", "tableau", "stock");
    const draw = integer("draw", board.draw);
    if (draw !== 1 && draw !== 3) throw new InvalidPuzzle(`draw is 1 or 3, not ${draw}`);
    const tableau = list("the tableau", board.tableau).map(deck.readPile);
    const stock = deck.readPile(board.stock);
    deck.checkDeck([...tableau.flat(), ...stock]);
    if (tableau.length !== PILES) {
      throw new InvalidPuzzle(`the tableau has ${PILES} piles, not ${tableau.length}`);
    }
    for (const [index, { length }] of tableau.entries()) {
      if (length !== index + 1) {
        throw new InvalidPuzzle(
          `pile ${index + 1} is dealt ${index + 1} of the cards, not ${length}`,
        );
      }
    }
    return new DataPuzzle(this.name, { draw, tableau, stock });
  }

  protected begin(puzzle: Deal): Position {
    return new Position(puzzle, [], this.engine);
  }

  #search(verb: string, ...args: Argument[]): unknown {
    return deck.deciding(() => this.engine.search(verb, ...args));
  }

  protected findSolution({ data }: Deal, budget: number): Route {
    return { moves: this.#search("solve", pack(data), budget) as string[], optimal: false };
  }

  protected decide({ packed }: Position, kept: number, budget: number): RawWinnability {
    const [cards, draw, moves] = packed;
    const position = [cards, draw, moves.subarray(0, kept * MOVE_BYTES)];
    return this.engine.search("winnability", position, budget);
  }

  protected goesHome(move: string): boolean {
    return move.endsWith("F");
  }

  /** With draws of three, cards may have to rest on the piles before the next can be reached. */
  protected finished(state: Position): Position | undefined {
    if (state.view().tableau.flat().includes(null)) return undefined;
    const { status, moves } = this.winnability(state, { budget: FINISH_BUDGET });
    return status === "winnable" ? state.playAll(moves) : undefined;
  }

  protected findGrade({ data }: Deal, budget: number, edition: number): KlondikeGrade {
    const [rating, wins] = this.#search("grade", pack(data), edition, budget) as [Rating, number];
    return { ...gradeOf(phrases, rating), plain_wins: wins };
  }

  protected findHint({ packed }: Position, budget: number, _edition: number, peek: boolean): Hint {
    type Advice = [string[], RawStep[], string];
    const [moves, raw, technique] = this.#search("hint", packed, peek, budget) as Advice;
    return {
      ...hintOf(
        raw.map((step) => phrases.step(step)),
        moves,
      ),
      technique,
    };
  }
}

export default (engine: Engine): Klondike => new Adapter(engine);
