/** One puzzle in play: joins a kept attempt, its board and the frame. */

import type { Attempt } from "../attempt/play.js";
import { clockTime } from "../attempt/timer.js";
import { HintLocked, PuzzleError } from "../core/errors.js";
import { rulesOf } from "../core/facts.js";
import type { State, Zone } from "../core/types.js";
import type { Klondike } from "../game-types.js";
import type { Board, WayBack } from "./board.js";
import { Coach } from "./coach.js";
import { button, counted, html, set } from "./dom.js";
import { type Command, Frame } from "./frame.js";
import { menuOf } from "./menu.js";
import { savedSettings } from "./records.js";
import type { Opened } from "./request.js";
import { storageTroubles } from "./storage.js";
import { record, sentence, verdict } from "./words.js";

export type Ending = "won" | "lost" | "gave-up";

export interface TableOptions {
  readonly tz: Zone | undefined;
  /** Aborted when the puzzle is no longer shown. */
  readonly signal: AbortSignal;
  readonly emit: (name: "start" | "end" | "hint-locked") => void;
  readonly another: (() => void) | null;
}

/** The seconds of play that a crash may lose. */
const SAVE_EVERY = 5;

export class Table {
  readonly frame: Frame;
  readonly #board: Board;
  readonly #coach: Coach;
  readonly #options: TableOptions;
  #settings = savedSettings();
  #noting = false;
  #searching = false;
  /** The message that counts down to a hint, while it is shown. */
  #countdown: HTMLElement | null = null;
  /** What is drawn once the player has given up. */
  #solution: State | null = null;
  #savedAt = 0;

  constructor(
    readonly opened: Opened,
    options: TableOptions,
  ) {
    this.#options = options;
    this.#board = opened.kind.create(this.attempt.state.view(), {
      play: (...moves) => this.#move("play", moves),
      note: (...moves) => this.#move("note", moves),
      legalMoves: () => this.attempt.state.legalMoves(),
      par: () => this.#par(),
      announce: (text) => this.frame.announce(text),
      lastWinnable: () => this.#lastWinnable(),
      rewind: (kept) => this.#change((attempt) => attempt.rewind(kept)),
    });
    const { title } = opened.kept.game.facts;
    const run = (name: Command): void => this.#run(name);
    this.frame = new Frame(title, opened.caption, this.#board.root, run);
    this.#coach = new Coach(this.#board, run);
  }

  get attempt(): Attempt {
    return this.opened.kept.attempt;
  }

  get ending(): Ending | null {
    const { finished, solved, gaveUp } = this.attempt;
    return finished ? (solved ? "won" : gaveUp ? "gave-up" : "lost") : null;
  }

  /** Whether the timer is running. */
  get running(): boolean {
    const { started, finished, paused } = this.attempt;
    return started && !finished && !paused;
  }

  /** Draws the attempt anew, with the message that its state calls for. */
  present(played: readonly string[] = []): void {
    const { focused } = this.frame;
    this.#countdown = this.#solution = null;
    this.#coach.follow(this.attempt);
    if (this.attempt.finished) this.#closeCoach();
    if (this.frame.coached) this.frame.show("lesson", ...this.#coach.content, this.frame.close);
    else this.frame.show();
    this.#draw(played);
    if (this.attempt.finished) this.#showResult();
    // What had the focus may be gone or hidden, and keys would then go to the page.
    if (focused && (this.attempt.paused || !this.frame.focused)) this.focus();
  }

  focus(): void {
    if (this.attempt.paused) this.frame.resume.focus({ preventScroll: true });
    else this.#board.focus();
  }

  /** Follows what other tabs and elements have saved. */
  refresh(): void {
    const settings = savedSettings();
    const changed = JSON.stringify(settings) !== JSON.stringify(this.#settings);
    this.#settings = settings;
    if (this.opened.kept.refresh()) this.present();
    else if (changed) this.#draw();
    this.frame.warn(storageTroubles());
  }

  tick(): void {
    this.#drawTime();
    // The element's width may have changed.
    if (this.frame.coached) this.frame.coached = true;
    if (this.running && Math.abs(this.attempt.elapsed - this.#savedAt) >= SAVE_EVERY) {
      this.refresh();
      if (this.attempt.paused) return;
      this.#save();
    }
  }

  /** With `quietly`, the focus is left alone: taking it would pull it back from where it went. */
  pause(quietly = false): void {
    this.refresh();
    if (this.attempt.finished || this.attempt.paused) return;
    const { focused } = this.frame;
    this.attempt.pause();
    this.#save();
    this.#countdown = null;
    if (!this.frame.coached) this.frame.show();
    this.#draw();
    if (focused && !quietly) this.focus();
  }

  resume(): void {
    this.refresh();
    if (!this.attempt.paused) return;
    const { focused } = this.frame;
    this.attempt.resume();
    this.#save();
    this.present();
    if (focused) this.focus();
  }

  grantReward(count?: number): void {
    this.refresh();
    this.attempt.grantReward(count);
    this.#save();
    this.#drawTime();
  }

  #save(): void {
    this.opened.kept.save();
    this.#savedAt = this.attempt.elapsed;
  }

  /** Changes the attempt, saves it and draws it, or else says why not. */
  #change(act: (attempt: Attempt) => void, animated = false): boolean {
    if (this.opened.kept.refresh()) {
      this.present();
      return this.#refuse("the game has moved on in another tab");
    }
    const { started, state } = this.attempt;
    const before = this.ending;
    try {
      act(this.attempt);
    } catch (error) {
      if (error instanceof PuzzleError) return this.#refuse(error);
      throw error;
    }
    this.#save();
    this.present(animated ? this.attempt.state.history.slice(state.history.length) : []);
    if (!started && this.attempt.started) this.#options.emit("start");
    if (this.ending && !before) {
      const words = verdict(this.attempt);
      // After whatever the board has to say of the move.
      queueMicrotask(() => this.frame.announce(words));
      this.#options.emit("end");
    }
    return true;
  }

  #move(kind: "play" | "note", moves: readonly string[]): boolean {
    if (this.attempt.finished) return false;
    return this.#change((attempt) => attempt[kind](...moves), true);
  }

  #say(tone: string, text: string): HTMLElement {
    const words = html("p", {}, text);
    this.#countdown = null;
    const { teaching } = this.#coach;
    if (this.attempt.finished) this.#showResult(words);
    else this.frame.show(tone, words, this.frame.close);
    if (teaching) this.#draw();
    this.frame.announce(text);
    return words;
  }

  #refuse(cause: unknown): false {
    this.#say("bad", sentence(cause));
    return false;
  }

  #run(command: Command): void {
    const { paused, solved } = this.attempt;
    if (command === "menu") {
      this.#toggleMenu();
    } else if (command === "close") {
      if (this.frame.menu.hidden) {
        this.#closeCoach();
        this.present();
      } else {
        this.#toggleMenu();
      }
    } else if (command === "pause") {
      if (paused) this.resume();
      else this.pause();
    } else if (paused) {
      this.frame.announce("Paused. Press P to resume.");
    } else if (command === "summary") {
      this.#say("", this.#board.summary());
    } else if (solved) {
      this.frame.announce(verdict(this.attempt));
    } else if (command === "hint") {
      this.#goOn();
    } else if (command === "back") {
      if (this.#coach.lesson) this.#turn(-1);
    } else if (command === "fill") {
      const filled = this.attempt.canFillNotes && this.#change((attempt) => attempt.fillNotes());
      if (filled) this.frame.announce("Notes filled in.");
    } else if (command !== "notes") {
      const done = this.#change((attempt) => attempt[command]());
      if (done) this.frame.announce(command === "undo" ? "Undone." : "Redone.");
    } else if (this.#board.takesNotes) {
      this.#noting = !this.#noting;
      this.#draw();
      this.frame.announce(this.#noting ? "Notes on." : "Notes off.");
    }
  }

  async #par(): Promise<number | null> {
    const { game, puzzle } = this.opened.kept;
    const { signal } = this.#options;
    try {
      return (await game.background.solve(puzzle, { signal })).moves.length;
    } catch (error) {
      // A puzzle from outside may have no solution. A hint says so, if the player asks.
      if (signal.aborted || error instanceof PuzzleError) return null;
      throw error;
    }
  }

  #closeCoach(): void {
    this.frame.coached = false;
    this.#coach.open(null);
  }

  /** Asks for a lesson, shows its next page, or accepts its move. */
  #goOn(): void {
    this.refresh();
    const { lesson, teaching } = this.#coach;
    if (!lesson) {
      void this.#askLesson();
    } else if (!teaching || !this.#coach.atMove) {
      this.#turn(teaching ? 1 : 0);
    } else {
      const { moves, removes } = lesson;
      const { removed } = this.attempt;
      this.#coach.open(null);
      // The player may have rubbed the notes out already.
      const done = !moves[0] && removes.every((move) => removed.includes(move));
      if (done) this.present();
      if (done || this.#change((attempt) => attempt.accept(lesson), true)) {
        this.frame.announce(moves[0] ? `Played ${moves.join(", ")}.` : "Ruled out.");
      } else {
        this.#draw();
      }
    }
  }

  #turn(by: number): void {
    this.#coach.turn(by);
    this.frame.coached = true;
    this.present();
    this.frame.reveal();
    this.frame.announce(this.#coach.speech);
  }

  async #askLesson(): Promise<void> {
    if (this.attempt.finished) return;
    const lesson = await this.#help((attempt, signal) => attempt.backgroundCoach({ signal }));
    if (!lesson) return;
    this.#coach.open(lesson, this.attempt);
    this.#turn(0);
  }

  /** Only the boards of the card games ask this, and those games have the verb. */
  #lastWinnable(): Promise<WayBack | null> {
    const { background } = this.opened.kept.game as Klondike;
    return this.#help((attempt, signal) =>
      attempt.consult((state) => background.lastWinnable(state, { signal })),
    );
  }

  /** Searches for help that costs a hint. If it is locked or refused, says so and gives null. */
  async #help<T>(ask: (attempt: Attempt, signal: AbortSignal) => Promise<T>): Promise<T | null> {
    const { attempt } = this;
    if (this.#searching) return null;
    const { signal, emit } = this.#options;
    const busy = (searching: boolean): void => {
      this.#searching = searching;
      set(this.frame.tools.hint, { "aria-busy": searching && "true" });
    };
    busy(true);
    try {
      const answer = await ask(attempt, signal);
      this.refresh();
      if (!answer || attempt !== this.attempt) return null;
      this.#save();
      return answer;
    } catch (error) {
      if (signal.aborted) return null;
      if (error instanceof HintLocked) {
        this.#save();
        this.#countdown = this.#say("hint", this.#waiting());
        this.frame.reveal();
        emit("hint-locked");
      } else {
        this.#refuse(error);
      }
      return null;
    } finally {
      busy(false);
    }
  }

  #waiting(): string {
    const seconds = Math.ceil(this.attempt.hintWait);
    return seconds
      ? `The next hint is ready in ${counted(seconds, "second")}.`
      : "A hint is ready.";
  }

  #showResult(...more: Node[]): void {
    const { attempt } = this;
    const { tz, another } = this.#options;
    const words = html("p", {}, html("strong", {}, verdict(attempt)), record(attempt, tz));
    const next = [
      ...(attempt.solved ? [] : [button("Try again", () => this.#restart())]),
      ...(another ? [button("New puzzle", another, { class: "button primary" })] : []),
    ];
    if (attempt.gaveUp && this.opened.kept.game.facts.kind === "deduction") {
      next.unshift(button("Show the solution", () => void this.#reveal()));
    }
    // A win floats over the page, where a long summary would hide the board.
    this.frame.show(attempt.solved && !more.length ? "good" : "", words, ...next, ...more);
  }

  async #reveal(): Promise<void> {
    const { game, puzzle, attempt } = this.opened.kept;
    const { signal } = this.#options;
    try {
      const { moves } = await game.background.solve(puzzle, { signal });
      if (attempt !== this.attempt) return;
      this.#solution = game.start(puzzle).playAll(moves);
      this.#draw();
      this.frame.announce("The board now shows the solution.");
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
  }

  #restart(): void {
    if (this.#change(() => this.opened.kept.restart())) this.frame.announce("Started again.");
  }

  #toggleMenu(): void {
    const { menu, tools } = this.frame;
    const { game, puzzle } = this.opened.kept;
    const opening = Boolean(menu.hidden);
    const closing = (act: () => void) => (): void => {
      act();
      this.#toggleMenu();
    };
    const actions = {
      describe: () => this.#run("summary"),
      restart: closing(() => this.#restart()),
      giveUp: this.attempt.finished ? null : closing(() => this.#change((game) => game.giveUp())),
      another: this.#options.another,
      fills: this.attempt.canFillNotes,
    };
    set(menu, { hidden: !opening }).replaceChildren(
      ...(opening ? menuOf(rulesOf(game.facts, puzzle.board()), this.#board, actions) : []),
    );
    set(tools.menu, { "aria-expanded": String(opening) });
    if (opening) menu.focus();
    else this.focus();
  }

  #drawTime(): void {
    const { timer } = this.frame;
    const time = clockTime(this.attempt.elapsed);
    if (timer.textContent !== time) timer.textContent = time;
    if (!this.#countdown) return;
    this.#countdown.textContent = this.#waiting();
    if (this.attempt.hintWait) return;
    this.#countdown = null;
    this.frame.announce(this.#waiting());
  }

  #draw(played: readonly string[] = []): void {
    const { game, puzzle, attempt } = this.opened.kept;
    const { paused, finished, solved } = attempt;
    const { tools, timer } = this.frame;
    const state = this.#solution ?? attempt.state;
    const check = game.facts.kind === "deduction" && !finished ? game.check(puzzle, state) : null;
    const hint = this.#coach.shown(attempt);
    this.frame.cover(paused);
    this.#board.draw({
      view: state.view(),
      notes: new Set(attempt.notes),
      noting: this.#noting,
      hint,
      faults: (this.#settings.faults && check?.faults.flatMap((fault) => fault.cells)) || [],
      finished,
      played,
    });
    this.frame.overlay.draw(hint?.arrows ?? []);
    const [fault] = check?.complete && played.length ? check.faults : [];
    if (fault) this.#say("bad", `Not solved yet. ${fault.text}`);

    const enable = (tool: HTMLElement, on: boolean) =>
      set(tool, { "aria-disabled": !on && "true" });
    enable(tools.undo, attempt.canUndo && !solved);
    enable(tools.redo, attempt.canRedo && !solved);
    enable(tools.pause, !finished);
    for (const tool of [tools.notes, tools.fill, tools.hint]) enable(tool, !finished && !paused);
    set(tools.notes, { hidden: !this.#board.takesNotes, "aria-pressed": String(this.#noting) });
    set(tools.fill, { hidden: !attempt.canFillNotes });
    set(timer, { hidden: !this.#settings.timer });
    this.#drawTime();
  }
}
