/** One puzzle in play: joins a kept attempt, its board and the frame. */

import type { Attempt } from "../attempt/play.js";
import { clockTime } from "../attempt/timer.js";
import { PuzzleError } from "../core/errors.js";
import { rulesOf } from "../core/facts.js";
import type { Game, State, Zone } from "../core/types.js";
import type { Board, Cell, Collection, Scene } from "./board.js";
import { html, set } from "./dom.js";
import { type Command, Frame } from "./frame.js";
import { Help } from "./help.js";
import { menuOf } from "./menu.js";
import { savedSettings } from "./records.js";
import type { Opened } from "./request.js";
import { showResult, solution } from "./result.js";
import { storageTroubles } from "./storage.js";
import { sentence, verdict } from "./words.js";

export type Ending = "won" | "lost" | "gave-up";

export interface TableOptions {
  readonly tz: Zone | undefined;
  /** Aborted when the puzzle is no longer shown. */
  readonly signal: AbortSignal;
  readonly emit: (name: "start" | "end" | "hint-locked") => void;
  readonly another: (() => void) | null;
}

type Collecting = Game & { collection(state: State): Collection };

/** The seconds of play that a crash may lose. */
const SAVE_EVERY = 5;
/** How long a value must stand before it is taken as meant, and not as the way to the next. */
const CYCLE_MS = 900;

export class Table {
  readonly frame: Frame;
  /** What is drawn in place of the attempt while a solution is on show. */
  solution: Pick<Scene, "view" | "notes" | "hint"> | null = null;
  readonly #board: Board;
  readonly #help: Help;
  #settings = savedSettings();
  #noting = false;
  #savedAt = 0;
  /** How many moves had been played when the player chose to go on past a win, or else 0. */
  #wentOnAt = 0;
  /** The cells that are shown to break a rule. */
  #faults: readonly Cell[] = [];
  /** Set while the last tap's value may be on its way to another. */
  #cycling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly opened: Opened,
    readonly options: TableOptions,
  ) {
    this.#board = opened.kind.create(this.attempt.state.view(), {
      play: (...moves) => this.#move("play", moves),
      cycle: (move) => this.#cycle(move),
      note: (...moves) => this.#move("note", moves),
      legalMoves: () => this.attempt.state.legalMoves(),
      par: () => this.#par(),
      announce: (text) => this.frame.announce(text),
      refuse: (reason) => this.refuse(reason),
      collection: () => (opened.kept.game as Collecting).collection(this.attempt.state),
      lastWinnable: () => this.#help.lastWinnable(),
      rewind: (kept) => this.change((attempt) => attempt.rewind(kept)),
    });
    const { title } = opened.kept.game.facts;
    const run = (name: Command): void => this.#run(name);
    this.frame = new Frame(title, opened.caption, this.#board.root, run, () => this.focus());
    this.#help = new Help(this, this.#board, run);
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

  /** Whether the game is won, and has moves with which to go on. */
  get endless(): boolean {
    const { solved, state } = this.attempt;
    return solved && this.opened.kind.afterWin === "go on" && state.legalMoves().length > 0;
  }

  /** Whether the board takes no more moves. */
  get #over(): boolean {
    return this.attempt.finished && !this.#wentOnAt;
  }

  /** A win is final, but a move made past it can be undone. */
  get #undoes(): boolean {
    const { canUndo, solved, state } = this.attempt;
    return canUndo && (!solved || state.history.length > (this.#wentOnAt || Infinity));
  }

  keepGoing(): void {
    this.#wentOnAt = this.attempt.state.history.length;
    this.present();
  }

  /** Draws the attempt anew, with the message that its state calls for. */
  present(played: readonly string[] = []): void {
    const { focused } = this.frame;
    this.solution = null;
    if (!this.endless) this.#wentOnAt = 0;
    this.#help.present();
    this.draw(played);
    if (this.#over) {
      const words = showResult(this);
      const encore = this.opened.kind.afterWin === "replay solution" && this.attempt.solved;
      if (encore && played[0]) void solution(this, "replayWin", words);
    }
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
    else if (changed) this.draw();
    this.frame.warn(storageTroubles());
  }

  tick(): void {
    this.#drawTime();
    // The element's width may have changed.
    if (this.frame.coached) this.frame.coached = true;
    if (this.running && Math.abs(this.attempt.elapsed - this.#savedAt) >= SAVE_EVERY) {
      this.refresh();
      if (this.attempt.paused) return;
      this.save();
    }
  }

  /** With `quietly`, the focus is left alone: taking it would pull it back from where it went. */
  pause(quietly = false): void {
    this.refresh();
    if (this.attempt.finished || this.attempt.paused) return;
    const { focused } = this.frame;
    this.attempt.pause();
    this.save();
    if (!this.frame.coached) this.frame.show();
    this.draw();
    if (focused && !quietly) this.focus();
  }

  resume(): void {
    this.refresh();
    if (!this.attempt.paused) return;
    const { focused } = this.frame;
    this.attempt.resume();
    this.save();
    this.present();
    if (focused) this.focus();
  }

  grantReward(count?: number): void {
    this.refresh();
    this.attempt.grantReward(count);
    this.save();
    this.#drawTime();
  }

  save(): void {
    this.opened.kept.save();
    this.#savedAt = this.attempt.elapsed;
  }

  /** Changes the attempt, saves it and draws it, or else says why not. */
  change(act: (attempt: Attempt) => void, animated = false): boolean {
    if (this.opened.kept.refresh()) {
      this.present();
      return this.refuse("the game has moved on in another tab");
    }
    const { started, state } = this.attempt;
    const before = this.ending;
    try {
      act(this.attempt);
    } catch (error) {
      if (error instanceof PuzzleError) return this.refuse(error);
      throw error;
    }
    this.save();
    this.present(animated ? this.attempt.state.history.slice(state.history.length) : []);
    if (!started && this.attempt.started) this.options.emit("start");
    if (this.ending && !before) {
      const words = verdict(this.attempt);
      // After whatever the board has to say of the move.
      queueMicrotask(() => this.frame.announce(words));
      this.options.emit("end");
    }
    return true;
  }

  #move(kind: "play" | "note", moves: readonly string[]): boolean {
    if (this.#over) return false;
    return this.change((attempt) => attempt[kind](...moves), true);
  }

  #cycle(move: string): boolean {
    clearTimeout(this.#cycling);
    this.#cycling = setTimeout(() => {
      this.#cycling = undefined;
      if (!this.options.signal.aborted && this.running) this.draw([move]);
    }, CYCLE_MS);
    return this.#move("play", [move]);
  }

  /** Shows a message, and gives the element that holds its words. */
  say(tone: string, text: string): HTMLElement {
    const words = html("p", {}, text);
    const { teaching } = this.#help;
    if (this.#over) showResult(this, tone && "over", words);
    else this.frame.show(tone, words, this.frame.close);
    if (teaching) this.draw();
    this.frame.announce(text);
    return words;
  }

  refuse(cause: unknown): false {
    this.say("bad", sentence(cause));
    return false;
  }

  #run(command: Command): void {
    const { paused, solved, canRedo } = this.attempt;
    if (command === "menu") {
      this.#toggleMenu();
    } else if (command === "close") {
      if (this.frame.menu.hidden) {
        this.#help.close();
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
      this.say("", this.#board.summary());
    } else if (solved && !(command === "undo" ? this.#undoes : command === "redo" && canRedo)) {
      this.frame.announce(verdict(this.attempt));
    } else if (command === "hint") {
      this.#help.goOn();
    } else if (command === "back") {
      this.#help.back();
    } else if (command === "fill") {
      const filled = this.attempt.canFillNotes && this.change((attempt) => attempt.fillNotes());
      if (filled) this.frame.announce("Notes filled in.");
    } else if (command !== "notes") {
      const done = this.change((attempt) => attempt[command]());
      if (done) this.frame.announce(command === "undo" ? "Undone." : "Redone.");
    } else if (this.#board.takesNotes) {
      this.#noting = !this.#noting;
      this.draw();
      this.frame.announce(this.#noting ? "Notes on." : "Notes off.");
    }
  }

  async #par(): Promise<number | null> {
    const { game, puzzle } = this.opened.kept;
    const { signal } = this.options;
    try {
      return (await game.background.solve(puzzle, { signal })).moves.length;
    } catch (error) {
      // A puzzle from outside may have no solution. A hint says so, if the player asks.
      if (signal.aborted || error instanceof PuzzleError) return null;
      throw error;
    }
  }

  restart(): void {
    if (this.change(() => this.opened.kept.restart())) this.frame.announce("Started again.");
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
      restart: closing(() => this.restart()),
      giveUp: this.attempt.finished ? null : closing(() => this.change((game) => game.giveUp())),
      another: this.options.another,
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
    this.#help.tick();
  }

  draw(played: readonly string[] = []): void {
    const { game, puzzle, attempt } = this.opened.kept;
    const { paused, finished } = attempt;
    const { state } = attempt;
    const check = game.facts.kind === "deduction" && !finished ? game.check(puzzle, state) : null;
    const hint = this.#help.shown;
    const shown = this.#cycling && new Set(this.#faults.map(String));
    this.#faults = (check?.faults ?? [])
      .flatMap((fault) => fault.cells)
      .filter((cell) => !shown || shown.has(String(cell)));
    this.frame.cover(paused);
    this.#board.draw({
      view: state.view(),
      notes: new Set(attempt.notes),
      removed: attempt.removed,
      noting: this.#noting,
      hint,
      faults: this.#settings.faults ? this.#faults : [],
      finished: this.#over,
      played,
      ...this.solution,
    });
    this.frame.overlay.draw(hint?.arrows ?? []);
    const [fault] = check?.complete && played.length ? check.faults : [];
    if (fault && !this.#cycling) this.say("bad", `Not solved yet. ${fault.text}`);

    this.frame.offer(attempt, this.#undoes, this.#board.takesNotes ? this.#noting : null);
    set(this.frame.timer, { hidden: !this.#settings.timer });
    this.#drawTime();
  }
}
