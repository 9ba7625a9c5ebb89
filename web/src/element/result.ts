/** The end of a game: the verdict, the ways on from it, and the solution for one who gave up. */

import { button, html } from "./dom.js";
import type { Table } from "./table.js";
import { record, verdict } from "./words.js";

/** Shows how the game ended, with `more` after it. */
export function showResult(table: Table, ...more: Node[]): void {
  const { attempt, frame, opened } = table;
  const { tz, another } = table.options;
  const words = html("p", {}, html("strong", {}, verdict(attempt)), record(attempt, tz));
  const next = [
    ...(attempt.solved ? [] : [button("Try again", () => table.restart())]),
    ...(another ? [button("New puzzle", another, { class: "button primary" })] : []),
  ];
  if (attempt.gaveUp && opened.kept.game.facts.kind === "deduction") {
    next.unshift(button("Show the solution", () => void reveal(table)));
  }
  // A win floats over the page, where a long summary would hide the board.
  frame.show(attempt.solved && !more.length ? "good" : "", words, ...next, ...more);
}

async function reveal(table: Table): Promise<void> {
  const { game, puzzle, attempt } = table.opened.kept;
  const { signal } = table.options;
  try {
    const { moves } = await game.background.solve(puzzle, { signal });
    if (attempt !== table.attempt) return;
    table.solution = game.start(puzzle).playAll(moves);
    table.draw();
    table.frame.announce("The board now shows the solution.");
  } catch (error) {
    if (!signal.aborted) table.refuse(error);
  }
}
