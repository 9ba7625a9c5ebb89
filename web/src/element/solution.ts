/**
 * Shows the solution of a game that is over: at once where only the end matters, and otherwise move
 * by move. It draws positions of its own, and never touches the attempt.
 *
 * It is fetched on first use. Import only types and `dom.js` here, or the element's file is split.
 */

import type { State } from "../core/types.js";
import type { ShownHint } from "./board.js";
import { button, counted, html, icon, set } from "./dom.js";
import type { Table } from "./table.js";

const ICONS = {
  back: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  play: "M8 5v14l11-7z",
  stop: "M9 6v12M15 6v12",
};

/** In milliseconds: a replay aims to last `whole`, within these bounds on a move. */
const PACE = { whole: 60_000, quickest: 160, slowest: 900 };
/** In milliseconds: how long a win stays on the board before it is replayed. */
const APPLAUSE = 1500;

const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

const pointingAt = (move: string): ShownHint => ({
  moves: [move],
  cells: [],
  houses: [],
  marks: new Map(),
  gone: new Set(),
  arrows: [],
  sources: [],
});

/** Draws a position. The first of the moves `ahead` is marked, and all are pencilled in. */
function draw(table: Table, state: State, ahead: readonly string[] = [], played: string[] = []) {
  const hint = ahead[0] ? pointingAt(ahead[0]) : null;
  table.solution = { view: state.view(), notes: new Set(ahead), hint };
  table.draw(played);
}

/** Goes through the moves of a solution, for as long as its `label` is in the page. */
class Replay {
  readonly label = html("span");
  /** How many of the moves are played. */
  at = 0;
  /** Called after each change. */
  changed = (): void => undefined;
  #state: State;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly table: Table,
    private readonly start: State,
    readonly moves: readonly string[],
  ) {
    this.#state = start;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Shows the position after some of the moves, and stops there or plays on. */
  goTo(wanted: number, playOn = false): void {
    const { moves, table } = this;
    clearTimeout(this.#timer);
    if (!this.label.isConnected) return;
    const at = Math.max(0, Math.min(wanted, moves.length));
    const played = at === this.at + 1 ? moves.slice(this.at, at) : [];
    this.#state = played[0] ? this.#state.play(played[0]) : this.start.playAll(moves.slice(0, at));
    this.at = at;
    draw(table, this.#state, moves.slice(at), played);
    this.label.textContent = at ? `Move ${at} of ${moves.length}` : counted(moves.length, "move");
    const pace = Math.max(PACE.quickest, Math.min(PACE.whole / moves.length, PACE.slowest));
    const more = playOn && at < moves.length;
    this.#timer = more ? setTimeout(() => this.goTo(at + 1, true), pace) : undefined;
    this.changed();
  }
}

/** Back, play or stop, next, and a slider. */
function controlsOf(replay: Replay, announce: (text: string) => void): HTMLElement {
  const last = replay.moves.length;
  const step = (by: number) => (): void => {
    replay.goTo(replay.at + by);
    announce(replay.at ? `${replay.label.textContent}: ${replay.moves[replay.at - 1]!}` : "Start.");
  };
  const toggle = (): void => replay.goTo(replay.at < last ? replay.at : 0, !replay.playing);
  const back = button([icon(ICONS.back)], step(-1), { "aria-label": "Previous move" });
  const play = button([icon(ICONS.play)], toggle, { class: "button primary" });
  const next = button([icon(ICONS.next)], step(1), { "aria-label": "Next move" });
  const slider = html("input", { type: "range", max: last, "aria-label": "Moves played" });
  slider.addEventListener("input", () => replay.goTo(slider.valueAsNumber));
  replay.changed = () => {
    slider.valueAsNumber = replay.at;
    set(back, { "aria-disabled": !replay.at && "true" });
    set(next, { "aria-disabled": replay.at === last && "true" });
    set(play, { "aria-label": replay.playing ? "Stop" : "Play" });
    set(play.querySelector("path")!, { d: replay.playing ? ICONS.stop : ICONS.play });
  };
  const row = html("div", {}, back, play, next, slider);
  // Set here, so that a page that shows no solution fetches none of its style.
  row.style.cssText = "display:flex;flex-basis:100%;gap:0.375rem;min-width:0;direction:ltr";
  slider.style.cssText = "flex:1;min-width:0;accent-color:var(--sp-accent)";
  return row;
}

/** Puts a panel in the result's place, and scrolls so that it hides as little as can be. */
function openPanel({ frame }: Table, title: string, detail: Node | string, ...more: Node[]): void {
  const words = html("p", {}, html("b", {}, title), " ", detail);
  words.style.flexBasis = "0";
  frame.show("over", words, frame.close, ...more);
  frame.close.focus({ preventScroll: true });
  // If the window is too short for all of it, the board's top comes first.
  const stage = frame.root.querySelector(".stage")!;
  if (frame.root.getBoundingClientRect().bottom > innerHeight) {
    frame.root.scrollIntoView({ block: "end", behavior: "instant" });
  }
  if (stage.getBoundingClientRect().top < 0) stage.scrollIntoView({ behavior: "instant" });
}

/** `result` is a part of the panel that asked. Once it has gone, the answer is not wanted. */
export async function showSolution(table: Table, result: HTMLElement): Promise<void> {
  const { attempt, frame, opened } = table;
  const { game, puzzle } = opened.kept;
  const { signal } = table.options;
  const start = game.start(puzzle);
  const solve = async () => (await game.background.solve(puzzle, { signal })).moves;

  if (game.facts.kind === "deduction" || opened.kind.solved) {
    const finished = async () => start.playAll(await solve());
    const end = await (opened.kind.solved?.(attempt.state, finished) ?? finished());
    if (!result.isConnected) return;
    draw(table, end);
    openPanel(table, "The solution.", opened.kind.remark?.(game, end) ?? "");
    frame.announce("The board now shows the solution.");
    return;
  }
  const moves = await solve();
  if (!result.isConnected) return;
  const replay = new Replay(table, start, moves);
  // Where luck has a part, the solver's game may be lost.
  const title = start.playAll(moves).solved
    ? "The solution."
    : "The solver's game, which it loses.";
  const controls = controlsOf(replay, (text) => frame.announce(text));
  openPanel(table, title, replay.label, controls);
  replay.goTo(0, !isStill());
  frame.announce(`${title} It has ${counted(moves.length, "move")}.`);
}

/** Plays the solution once beneath the `result` of a win, and then puts the player's board back. */
export async function replayWin(table: Table, result: HTMLElement): Promise<void> {
  if (isStill()) return;
  const { game, puzzle } = table.opened.kept;
  const { signal } = table.options;
  const pause = () => new Promise((resolve) => setTimeout(resolve, APPLAUSE));
  const [{ moves }] = await Promise.all([game.background.solve(puzzle, { signal }), pause()]);
  const replay = new Replay(table, game.start(puzzle), moves);
  const line = html("div", {}, "Replaying the shortest solution. ", replay.label);
  replay.changed = () => {
    if (!replay.playing) void pause().then(() => line.isConnected && table.present());
  };
  result.append(line);
  replay.goTo(0, true);
}
