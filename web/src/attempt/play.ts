/** The attempt: a journal, a timer and an account of hints, kept in step. */

import { type Fields, list, wholeNumber } from "../core/arguments.js";
import { IllegalMove, Unsupported, quoted } from "../core/errors.js";
import type { Hint, Lesson } from "../core/results.js";
import type { Abortable, Game, HintOptions, Puzzle, SearchOptions, State } from "../core/types.js";
import { HintAccount, type HintPolicy, hintPolicy, lessonKey, position } from "./hints.js";
import { type Action, Journal } from "./journal.js";
import { gridOf } from "./pencil.js";
import { flag, instant, object, reportingDamage, seal, text, texts, unseal } from "./saves.js";
import { shareText } from "./share.js";
import type { Outcome } from "./stats.js";
import { type Clock, Stopwatch } from "./timer.js";

export interface AttemptOptions {
  readonly clock?: Clock | undefined;
  readonly hints?: HintPolicy | undefined;
  /** If false, a move that showed something hidden cannot be taken back. */
  readonly undoReveals?: boolean | undefined;
  /** Whether the player has seen the solution. */
  readonly helped?: boolean | undefined;
}

/**
 * One player's go at a puzzle: Python's `seedcore.Attempt`, with the same saves.
 * A call that is refused throws `IllegalMove` and changes nothing.
 */
export class Attempt<S extends State = State> {
  readonly #game: Game<S>;
  readonly #clock: Clock;
  readonly #journal: Journal<S>;
  readonly #hints: HintAccount;
  /** The last lesson that was given, which `accept` need not find again. */
  #given = "";
  #timer = new Stopwatch();
  #paused = false;
  #gaveUp = false;
  #finishedAt: number | null = null;

  constructor(game: Game<S>, puzzle: Puzzle, options: AttemptOptions = {}) {
    const { clock = () => Date.now(), hints = {}, undoReveals = true, helped = false } = options;
    const undoing = flag("undoReveals", undoReveals);
    this.#game = game;
    this.#clock = clock;
    this.#journal = new Journal(game.start(puzzle), game.facts.undoSteps, undoing);
    this.#journal.helped = flag("helped", helped);
    this.#hints = new HintAccount(hints);
    this.#settle(this.#now());
  }

  /**
   * The inverse of `save` and of `toDict`. Throws `DamagedSave`, or `Unsupported` for a newer
   * format or another game. `hints` replaces the saved policy.
   */
  static restore<S extends State>(
    game: Game<S>,
    save: string | object,
    { clock, hints }: Pick<AttemptOptions, "clock" | "hints"> = {},
  ): Attempt<S> {
    const data = unseal("attempt", save);
    const name = reportingDamage(() => text("game", object("puzzle", data.puzzle).game));
    if (name !== game.name) {
      throw new Unsupported(`the save is of ${quoted(name)}, not of ${game.name}`);
    }
    const [puzzle, policy, undoReveals] = reportingDamage(
      () =>
        [
          game.fromDict(data.puzzle),
          hintPolicy(object("hints", data.hints).policy),
          flag("undo_reveals", data.undo_reveals),
        ] as const,
    );
    const attempt = new Attempt(game, puzzle, { clock, hints: hints ?? policy, undoReveals });
    reportingDamage(() => attempt.#load(data));
    attempt.#settle(attempt.#now());
    return attempt;
  }

  get puzzle(): S["puzzle"] {
    return this.state.puzzle;
  }

  /** The position, paused or not. */
  get state(): S {
    return this.#journal.state;
  }

  /** The moves that are pencilled in, sorted. */
  get notes(): string[] {
    return this.#journal.pencil.notes(this.state);
  }

  /** What is ruled out, sorted: by accepted lessons, and by rubbing out after `fillNotes`. */
  get removed(): string[] {
    return [...this.#journal.pencil.removed].sort();
  }

  /** Whether the game has candidates to fill in: a grid with more than two values. */
  get canFillNotes(): boolean {
    return (gridOf(this.state)?.puzzle.values.length ?? 0) > 2;
  }

  /** Whether `fillNotes` is in force. */
  get notesFilled(): boolean {
    return this.#journal.pencil.filled;
  }

  /** Whether a move or a note was ever made, even one that was undone. */
  get started(): boolean {
    return this.#journal.actions.length > 0;
  }

  get solved(): boolean {
    return this.state.solved;
  }

  /** Whether the game is won, lost or given up. Undoing the last move reopens it. */
  get finished(): boolean {
    return this.#finishedAt !== null;
  }

  get gaveUp(): boolean {
    return this.#gaveUp;
  }

  /**
   * Whether the player has played on after a loss, or after seeing the solution. Such a win sets
   * no time and ends a streak. Hints are counted apart, in `hintsUsed`.
   */
  get helped(): boolean {
    return this.#journal.helped;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** The seconds of play since the first move or note. */
  get elapsed(): number {
    return this.#timer.read(this.#now()) / 1000;
  }

  get canUndo(): boolean {
    return this.#inPlay && this.#journal.done > this.#journal.fixed;
  }

  get canRedo(): boolean {
    return this.#inPlay && this.#journal.done < this.#journal.actions.length;
  }

  /** How many different hints and lessons were given. */
  get hintsUsed(): number {
    return this.#hints.positions.length;
  }

  /** The seconds that a new hint would take to unlock, or 0. Asking for one starts the wait. */
  get hintWait(): number {
    return this.#hints.wait(position(this.state), this.#now());
  }

  /** How many granted rewards are unspent. */
  get rewards(): number {
    return this.#hints.rewards;
  }

  /** How the attempt ended; null while it goes on. */
  get outcome(): Outcome | null {
    if (this.#finishedAt === null) return null;
    const { game, variant, level, day } = this.puzzle;
    const times = { seconds: this.#timer.counted / 1000, finishedAt: new Date(this.#finishedAt) };
    const { solved: won, hintsUsed: hints, helped } = this;
    return { game, variant, level, day, won, hints, ...times, ...(won && helped && { helped }) };
  }

  /** Plays one move, or several that stand or fall together and are undone as one. */
  play(...moves: readonly string[]): void {
    this.#turn(() => this.#journal.play(some(moves)));
  }

  /** Pencils in legal moves, such as `r3c5=7`, or rubs out those that are there. */
  note(...moves: readonly string[]): void {
    this.#turn(() => this.#journal.note(some(moves)));
  }

  /** Makes the notes all the candidates that are not ruled out. They then follow the entries. */
  fillNotes(): void {
    if (!this.canFillNotes) throw new Unsupported(`${this.#game.name} has no notes to fill in`);
    this.#turn(() => this.#journal.fill());
  }

  /** Takes back the last call of `play`, `note`, `accept` or `fillNotes`. */
  undo(): void {
    this.#turn(() => this.#journal.undo());
  }

  /** Undoes until at most `kept` moves of the history are left, or else not at all. */
  rewind(kept: number): void {
    this.#turn(() => this.#journal.rewind(wholeNumber("kept", kept)));
  }

  /** Does again what was undone, if nothing was played or noted since. */
  redo(): void {
    this.#turn(() => this.#journal.redo());
  }

  /** Stops the timer, and refuses moves and hints. */
  pause(): void {
    const now = this.#now();
    this.#paused = true;
    this.#settle(now);
  }

  /** Ends a pause, if there is one. */
  resume(): void {
    const now = this.#now();
    this.#paused = false;
    this.#settle(now);
  }

  /** Ends the attempt for good, as a loss. */
  giveUp(): void {
    if (this.solved) throw new IllegalMove("the puzzle is already solved");
    const now = this.#now();
    [this.#gaveUp, this.#paused] = [true, false];
    this.#settle(now);
  }

  /**
   * A new attempt at the same puzzle, with the same settings and the unspent rewards. It is `helped`
   * if this one was, or has ended. Otherwise it keeps the time and the hints, as undoing every move
   * would.
   */
  again(): Attempt<S> {
    const { undoReveals, undidLoss } = this.#journal;
    const { policy, positions, rewards } = this.#hints;
    const helped = this.helped || this.finished || undidLoss;
    const options = { clock: this.#clock, hints: policy, undoReveals, helped };
    const attempt = new Attempt(this.#game, this.puzzle, options);
    attempt.#hints.rewards = rewards;
    if (!helped) {
      attempt.#hints.positions = [...positions];
      attempt.#timer.counted = this.#timer.read(this.#now());
    }
    return attempt;
  }

  /** The game's hint, not yet played. Throws `HintLocked` if the policy asks for a wait. */
  hint(options?: HintOptions): Hint {
    const state = this.#admit(this.finished);
    const hint = this.#game.hint(state, options);
    this.#hints.charge(position(state), this.#now());
    return hint;
  }

  /** The same, found in a worker. It costs nothing, and is null, if the position changes first. */
  backgroundHint(options?: HintOptions & Abortable): Promise<Hint | null> {
    return this.#consult((state) => this.#game.background.hint(state, options), this.finished);
  }

  /** Any other help on the position, even a lost one, for the price of its hint. Null likewise. */
  consult<T>(ask: (state: S) => T | Promise<T>): Promise<T | null> {
    return this.#consult(ask, this.solved);
  }

  /** The next lesson. It counts as one hint, however often it is asked for. Throws `HintLocked`. */
  coach(options?: SearchOptions): Lesson {
    return this.#give(this.#game.coach(this.state, this.#asking(options)));
  }

  /** The same, found in a worker. It is null, and free, if the position or `removed` changes first. */
  async backgroundCoach(options?: SearchOptions & Abortable): Promise<Lesson | null> {
    const [{ state }, asking] = [this, this.#asking(options)];
    const lesson = await this.#game.background.coach(state, asking);
    const same = state === this.state && asking.removed.join() === this.removed.join();
    return same && this.#inPlay ? this.#give(lesson) : null;
  }

  /**
   * Plays a lesson's moves and rules out its removes, as one action. A deduction that `coach` gave
   * can be accepted while any of it is left to do. Any other lesson must be the one that is due.
   */
  accept(lesson: Lesson): void {
    const asking = this.#asking();
    const [{ state }, stamp] = [this, this.#stamp(lesson)];
    const grid = gridOf(state);
    const open = new Set(grid ? grid.legalMoves() : lesson.moves);
    const moves = lesson.moves.filter((move) => open.has(move));
    const removes = lesson.removes.filter((move) => !asking.removed.includes(move));
    const stale = new IllegalMove("the lesson is not for this position: ask the coach again");
    if (this.finished || !(moves.length + removes.length)) throw stale;
    if (stamp !== this.#given && !(grid && this.#hints.paid(lessonKey(state, lesson)))) {
      if (stamp !== this.#stamp(this.#game.coach(state, asking))) throw stale;
      this.#give(lesson);
    }
    const mended = moves.filter((move) => asking.removed.includes(move));
    this.#turn(() => this.#journal.play(moves, ["rule", ...removes], ["allow", ...mended]));
  }

  /** One line on the puzzle and the result, which gives nothing away. */
  shareText(): string {
    return shareText(this.#game, this);
  }

  /** Lets the player skip `count` waits for a hint. What earns one is up to the host. */
  grantReward(count = 1): void {
    this.#hints.rewards += wholeNumber("count", count, 1, 10_000);
  }

  /** What the player may see, as JSON data. In a pause, `board` and `notes` are null. */
  view(): Fields {
    const { paused, finished, solved, helped, elapsed, rewards } = this;
    return {
      format: 1,
      game: this.puzzle.game,
      board: paused ? null : this.state.view(),
      notes: paused ? null : this.notes,
      paused,
      finished,
      solved,
      helped,
      elapsed,
      can_undo: this.canUndo,
      can_redo: this.canRedo,
      hints_used: this.hintsUsed,
      hint_wait: this.hintWait,
      rewards,
    };
  }

  /** The whole attempt as JSON data, with what is hidden from the player. */
  toDict(): Fields {
    const [{ actions, done, fixed, undoReveals, helped }, now] = [this.#journal, this.#now()];
    const content = {
      puzzle: this.puzzle.toDict(),
      actions: structuredClone(actions.map((action) => (isPlain(action) ? action[0] : action))),
      done,
      fixed,
      undo_reveals: undoReveals,
      paused: this.#paused,
      gave_up: this.#gaveUp,
      finished_at: this.#finishedAt,
      timer: this.#timer.toDict(now),
      hints: this.#hints.toDict(now),
    };
    if (helped) return seal("attempt", { ...content, helped }, 2);
    return seal("attempt", content, actions.every(isPlain) ? content.puzzle.format : 2);
  }

  /** The whole attempt as one line of JSON. Unless paused, its timer runs on meanwhile. */
  save(): string {
    return JSON.stringify(this.toDict());
  }

  get #inPlay(): boolean {
    return !(this.#paused || this.#gaveUp);
  }

  #now(): number {
    return instant("the clock's time in milliseconds", Math.round(this.#clock()));
  }

  #settle(now: number): void {
    const over = this.#gaveUp || this.state.solved || this.state.lost;
    if (over !== this.finished) this.#finishedAt = over ? now : null;
    this.#timer.run(now, this.started && !(over || this.#paused));
  }

  /** Something that the player does at the board. */
  #turn(act: (now: number) => void): void {
    if (!this.#inPlay) {
      throw new IllegalMove(`the attempt is ${this.#gaveUp ? "given up" : "paused"}`);
    }
    const now = this.#now();
    act(now);
    this.#settle(now);
  }

  /** `over` says that there is no help to give, which comes before what it would cost. */
  #admit(over: boolean): S {
    this.#turn((now) => {
      if (over) throw new IllegalMove(`the puzzle is already ${this.solved ? "solved" : "lost"}`);
      this.#hints.admit(position(this.state), now);
    });
    return this.state;
  }

  async #consult<T>(ask: (state: S) => T | Promise<T>, over: boolean): Promise<T | null> {
    const state = this.#admit(over);
    const answer = await ask(state);
    if (state !== this.state || !this.#inPlay) return null;
    this.#hints.charge(position(state), this.#now());
    return answer;
  }

  #asking(options?: SearchOptions & Abortable) {
    this.#turn(() => undefined);
    return { ...options, removed: this.removed };
  }

  #stamp(lesson: Lesson): string {
    const { moves, removes } = object("a lesson", lesson);
    return JSON.stringify([position(this.state), texts("moves", moves), texts("removes", removes)]);
  }

  #give(lesson: Lesson): Lesson {
    const [key, now] = [lessonKey(this.state, lesson), this.#now()];
    // A position's hint holds all of its lessons.
    if (!this.#hints.paid(position(this.state))) {
      this.#hints.admit(key, now);
      this.#hints.charge(key, now);
    }
    this.#given = this.#stamp(lesson);
    return lesson;
  }

  #load(data: Fields): void {
    const journal = this.#journal;
    journal.load(list("actions", data.actions).map(actionOf));
    journal.goTo(wholeNumber("done", data.done, 0, journal.done));
    journal.fixed = wholeNumber("fixed", data.fixed, 0, journal.done);
    journal.helped = flag("helped", data.helped ?? false);
    this.#paused = flag("paused", data.paused);
    this.#gaveUp = flag("gave_up", data.gave_up);
    this.#finishedAt = data.finished_at === null ? null : instant("finished_at", data.finished_at);
    this.#timer = Stopwatch.fromDict(data.timer);
    this.#hints.load(data.hints);
  }
}

/** Whether format 1 has the action, which is then saved as its one part. */
const isPlain = ([first, second]: Action): boolean =>
  !second && ["play", "note"].includes(first![0]!);

function actionOf(saved: unknown): Action {
  const parts = Array.isArray(saved) && Array.isArray(saved[0]) ? saved : [saved];
  return parts.map((part) => texts("an action", part));
}

function some(moves: readonly string[]): readonly string[] {
  if (!moves.length) throw new IllegalMove("no move was given");
  return moves;
}
