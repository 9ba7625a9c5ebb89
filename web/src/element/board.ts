/**
 * What `<seed-puzzle>` asks of a board.
 *
 * A board draws what the player may see and turns input into move strings. It never holds the
 * puzzle, so it cannot show what is hidden, and it works as well for a position kept by a server.
 * Undo, hints, the timer, pausing, saving and the result belong to its host.
 */

import type { RawStep } from "../core/phrases.js";
import type { Cell, Mark } from "../core/results.js";
import type { Game, State } from "../core/types.js";

export type { Cell, Mark };

/** What every game's `state.view()` holds. A board extends it with its game's keys. */
export interface View {
  readonly game: string;
  readonly solved: boolean;
  readonly lost: boolean;
}

/**
 * What a value in a place is to a lesson: a `candidate` that the coach reasons from, one of the
 * reason's `pattern`, or `removed`; an entry that is `placed`, or that holds only for the sake of
 * argument, being `tried` in this frame or `supposed` in an earlier one.
 */
export type Role = "candidate" | "pattern" | "removed" | "placed" | "tried" | "supposed";

/** What a board marks for one page of a lesson. The host shows and announces its text. */
export interface ShownHint {
  /** Empty until the last page. */
  readonly moves: readonly string[];
  /** The reason. What a pair means is up to the game: among cards it is a place in a pile. */
  readonly cells: readonly Cell[];
  /** What the page is about, such as `row 5` and `box 2`. */
  readonly houses: readonly string[];
  /** By move, such as `r3c5=7`. A value that is not here is no candidate. */
  readonly marks: ReadonlyMap<string, Role>;
  /** The moves that were ruled out before this page, by the player or by an earlier frame. */
  readonly gone: ReadonlySet<string>;
  /** Pairs of moves. The host draws each between the elements that have them as `data-move`. */
  readonly arrows: readonly (readonly string[])[];
  /** The engine's steps, whose arguments name the clues that the page uses. */
  readonly sources: readonly RawStep[];
}

/** All that there is to draw. */
export interface Scene<V extends View = View> {
  readonly view: V;
  /** The moves that are pencilled in, such as `r3c5=7`. */
  readonly notes: ReadonlySet<string>;
  /** The moves that are ruled out, as by lessons, for a board that keeps a mark for them. */
  readonly removed?: readonly string[];
  /** Whether input should make notes and not moves. */
  readonly noting: boolean;
  readonly hint: ShownHint | null;
  /** The cells that break a rule. Empty in games of moves, and when the player turns it off. */
  readonly faults: readonly Cell[];
  /** Won, lost or given up. The host then refuses moves; the board stays readable. */
  readonly finished: boolean;
  /** The moves that led here from the last scene, to animate. Empty after an undo or a reload. */
  readonly played: readonly string[];
}

/** Whether a card game can still be won, and how far back it last could. */
export interface WayBack {
  readonly text: string;
  /** How many moves lead to the last position known to be winnable, and how many came after. */
  readonly kept: number | null;
  readonly undone: number | null;
}

/** What one press can play of a card game. */
export interface Collection {
  readonly moves: readonly string[];
  /** Whether no card on the table is face down, and the moves win. */
  readonly finishes: boolean;
}

/** What a board may ask for. Each change is drawn before the call returns. */
export interface Host {
  /** Plays moves that are undone as one. If they are illegal, says why and returns false. */
  play(...moves: string[]): boolean;
  /** As `play`, for a tap that goes through a cell's values. New faults wait for the taps to stop. */
  cycle(move: string): boolean;
  /** Pencils in moves, or rubs out those that are there. Returns false as `play` does. */
  note(...moves: string[]): boolean;
  /** The moves that the rules allow now, in their standard spelling. */
  legalMoves(): readonly string[];
  /** The length of the game's own solution, found in the background. Null if none is found. */
  par(): Promise<number | null>;
  /** Tells a screen reader what a move did. The host announces hints, undo and the result. */
  announce(text: string): void;
  /** Shows the player why their input made no move, where there is no move for `play` to refuse. */
  refuse?(reason: string): void;
  /** For the card games. It is free. */
  collection?(): Collection;
  /** For the card games. It counts as a hint. If it is locked or refused, says why and gives null. */
  lastWinnable?(): Promise<WayBack | null>;
  /** Undoes until at most `kept` moves are left. Returns false as `play` does. */
  rewind?(kept: number): boolean;
}

export interface Board<V extends View = View> {
  /**
   * The board with any controls of its own, such as a digit pad or a flag switch. It is given the
   * element's width, and should be no wider than `--sp-board-size` unless its cells need more.
   *
   * While the coach is open, the host numbers the cells along the edges of its `data-numbered` part.
   *
   * It gets keys first. The host acts on N, W, U, R, H, P, S and ? unless `preventDefault` was called.
   */
  readonly root: HTMLElement;
  /** How to work the board, if that needs saying. The help gives the game's rules before it. */
  readonly controls?: string;
  /** The board's own keys, for the help: `["F", "Flag a cell"]`. */
  readonly keys: readonly (readonly [key: string, meaning: string])[];
  /** Whether the host should offer notes. */
  readonly takesNotes?: boolean;
  /** How to tell a player to make the moves of a value or a verb: `{ 0: "Cross out" }`. */
  readonly verbs?: Readonly<Record<string, string>>;
  /** Called once `root` is in the page, and after each change. It must keep the focus. */
  draw(scene: Scene<V>): void;
  /** Moves the focus to where the player last was. */
  focus(): void;
  /** The last scene in words, for a player who cannot see it. */
  summary(): string;
}

/** The default export of a game's `board.ts`. */
export interface BoardKind<V extends View = View> {
  /** Style sheets, added to the shadow root after the tokens. */
  readonly styles: readonly string[];
  /** Makes the board for one puzzle, whose size and clues are those of `view`. */
  create(view: V, host: Host): Board<V>;
  /**
   * What follows a win: play may go on, or the game's own solution is offered, or is also replayed
   * at once. Otherwise a solution is only for one who gives up.
   */
  readonly afterWin?: "go on" | "offer solution" | "replay solution";
  /**
   * The position to show as the solution of a game that was given up at `state`. `usual` gives the
   * end of the game's own. Without this, the solution of a game of moves is replayed move by move.
   */
  solved?(state: State, usual: () => Promise<State>): State | Promise<State>;
  /** A sentence on a solved position, such as what its picture shows. */
  remark?(game: Game, state: State): string | null;
  /** Loads the kind that takes this one's place, for a puzzle that needs more code than most. */
  forView?(view: V): Promise<BoardKind<V>> | undefined;
}
