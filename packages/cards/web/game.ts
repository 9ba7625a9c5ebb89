/** The verbs that both card games add, as `seedpuzzles.cards.game` does. */

import type { Engine } from "#core/engine";
import { BaseGame } from "#core/game";
import { BaseState } from "#core/puzzle";
import type { Grade, Route } from "#core/results";
import type * as api from "#core/types";

/** `unwinnable` is a proof. `unknown` means that the budget ran out. */
export type Status = "winnable" | "unwinnable" | "unknown";

/** Whether a position can be won by a player who knows every card. */
export interface Winnability {
  readonly status: Status;
  /** The way to win, if there is one. */
  readonly moves: readonly string[];
  /** How much of its budget the search used. */
  readonly nodes: number;
}

/** Whether a game can still be won, and its last position that could. */
export interface WayBack {
  readonly format: 1;
  /** The verdict on the present position. */
  readonly status: Status;
  /** How many of the moves lead to the last position known to be winnable. Null if none is. */
  readonly kept: number | null;
  /** How many moves came after those. */
  readonly undone: number | null;
  /** Whether no later position can be won. If not, the search of the next ran out of budget. */
  readonly proved: boolean;
  /** The answer in words, for the player. */
  readonly text: string;
}

/** What one press of a board's Collect button plays. */
export interface Collection {
  readonly moves: readonly string[];
  /** Whether no card on the table is face down, and the moves win. */
  readonly finishes: boolean;
}

type Position = api.State | api.Puzzle;

interface BackgroundVerbs {
  winnability(
    position: Position,
    options?: api.SearchOptions & api.Abortable,
  ): Promise<Winnability>;
  lastWinnable(position: Position, options?: api.SearchOptions & api.Abortable): Promise<WayBack>;
}

export interface CardGame<S extends api.State, G extends Grade> extends api.Game<S, Route, G> {
  readonly background: api.Background<S, Route, G> & BackgroundVerbs;
  /** Whether a deal or a position can be won with every card known, and how. */
  winnability(position: Position, options?: api.SearchOptions): Winnability;
  /**
   * Whether a game can still be won, and if not, how far back it last could. It uses every card.
   * Each of its searches, about log2 of the moves, has the whole budget.
   */
  lastWinnable(position: Position, options?: api.SearchOptions): WayBack;
  /** The rest of a game that is as good as won, or else every card that can go to a foundation. */
  collection(position: Position): Collection;
}

/** An engine's `Winnability`. */
export type RawWinnability = [Status, moves: string[], nodes: number];

const ANSWERS = {
  winnable: "Yes, there is still a way to win.",
  unwinnable: "No, there is no way to win from here.",
  unknown: "The search ran out before it found a way to win, or ruled one out.",
};

function inWords(status: Status, undone: number | null, proved: boolean): string {
  if (status === "winnable") return ANSWERS[status];
  if (undone === null) {
    return `${ANSWERS[status]} ${proved ? "The deal never had one." : "No earlier win was found."}`;
  }
  const back = `${undone} move${undone === 1 ? "" : "s"} back`;
  return `${ANSWERS[status]} ${proved ? "The last position that had one is" : "There was one"} ${back}.`;
}

export abstract class BaseCardGame<S extends api.State, G extends Grade>
  extends BaseGame<S, Route, G>
  implements CardGame<S, G>
{
  declare readonly background: api.Background<S, Route, G> & BackgroundVerbs;

  constructor(engine: Engine) {
    super(engine);
    this.background.winnability = (position, options) =>
      engine.inBackground(() => this.winnability(position, options), options?.signal);
    this.background.lastWinnable = (position, options) =>
      engine.inBackground(() => this.lastWinnable(position, options), options?.signal);
  }

  /** The verdict on the position after the first `kept` of a state's moves. */
  protected abstract decide(state: S, kept: number, budget: number): RawWinnability;

  /** Whether a legal move takes a card to its foundation. */
  protected abstract goesHome(move: string): boolean;

  /** The won game, if nothing is hidden and winning is a formality. */
  protected abstract finished(state: S): S | undefined;

  /** The state once no card is left that can go to a foundation. */
  protected collected(state: S): S {
    const move = state.legalMoves().find((one) => this.goesHome(one));
    return move ? this.collected(state.play(move)) : state;
  }

  collection(position: Position): Collection {
    const state = this.#state(position);
    const won = state.solved ? undefined : this.finished(state);
    const { history } = won ?? this.collected(state);
    return { moves: history.slice(state.history.length), finishes: won !== undefined };
  }

  /** A state of this game, over or not, or the start of a puzzle. */
  #state(position: Position): S {
    const given: unknown = position;
    const state = given instanceof BaseState ? (position as S) : this.start(position as api.Puzzle);
    this.own(state.puzzle);
    return state;
  }

  winnability(position: Position, options?: api.SearchOptions): Winnability {
    const state = this.#state(position);
    const [status, moves, nodes] = this.decide(state, state.history.length, this.budget(options));
    return { status, moves, nodes };
  }

  lastWinnable(position: Position, options?: api.SearchOptions): WayBack {
    const [state, budget] = [this.#state(position), this.budget(options)];
    const played = state.history.length;
    const [now] = this.decide(state, played, budget);
    // Every position before a winnable one is winnable too, so bisection finds the last.
    let [kept, spoilt, after] = [now === "winnable" ? played : -1, played, now];
    while (spoilt - kept > 1) {
      const middle = Math.floor((kept + spoilt) / 2);
      const [found] = this.decide(state, middle, budget);
      if (found === "winnable") kept = middle;
      else [spoilt, after] = [middle, found];
    }
    const status = after === "unwinnable" ? after : now;
    const [undone, proved] = [kept < 0 ? null : played - kept, after !== "unknown"];
    const text = inWords(status, undone, proved);
    return { format: 1, status, kept: kept < 0 ? null : kept, undone, proved, text };
  }
}
