/** The end of a game: the verdict, and the ways on from it. */

import { button, html } from "./dom.js";
import type { Table } from "./table.js";
import { record, verdict } from "./words.js";

/**
 * Shows how the game ended, with `more` after it, and gives the element that holds the verdict.
 * With an empty `tone` it stays under the tools, where a long summary hides nothing.
 */
export function showResult(table: Table, tone?: string, ...more: Node[]): HTMLElement {
  const { attempt, frame, opened } = table;
  const { solved, gaveUp, canUndo } = attempt;
  const { kind, kept } = opened;
  const { tz, another } = table.options;
  const remark = solved && kind.remark?.(kept.game, attempt.state);
  const words = html("p", {}, html("strong", {}, verdict(attempt)), record(attempt, tz));
  if (remark) words.firstChild!.after(`${remark}\n`);
  const primary = { class: "button primary" };
  const next = [
    (gaveUp || (solved && kind.afterWin?.endsWith("solution"))) &&
      button("Show the solution", () => void solution(table, "showSolution", words)),
    table.endless && button("Keep going", () => table.keepGoing(), primary),
    // The panel may stand in front of the Undo tool.
    !solved && canUndo && button("Take it back", () => frame.tools.undo.click()),
    !solved && button("Try again", () => table.restart()),
    another && button("New puzzle", another, primary),
    html("slot", { name: "result" }),
  ];
  frame.show(tone ?? (solved ? "good" : "over"), words, ...next.filter((one) => !!one), ...more);
  return words;
}

/** Fetches the code that shows solutions, and runs one of its verbs for the result in `words`. */
export async function solution(
  table: Table,
  verb: "showSolution" | "replayWin",
  words: HTMLElement,
): Promise<void> {
  try {
    const verbs = await import("./solution.js").catch(() => {
      throw new Error("the solution could not be loaded: reload the page to try again");
    });
    await verbs[verb](table, words);
  } catch (error) {
    if (words.isConnected) table.refuse(error);
  }
}
