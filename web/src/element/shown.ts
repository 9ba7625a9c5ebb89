/** What a board marks at each stage of a lesson. */

import { gridOf } from "../attempt/pencil.js";
import type { Attempt } from "../attempt/play.js";
import { rawOf } from "../core/phrases.js";
import type { Frame, Lesson, Mark, Step } from "../core/results.js";
import type { Role, ShownHint } from "./board.js";
import { cellName, cellsOf } from "./cells.js";

/** The position that a lesson was made for. */
export type Basis = Pick<Attempt, "state" | "removed">;

const BLANK: ShownHint = {
  moves: [],
  cells: [],
  houses: [],
  marks: new Map(),
  gone: new Set(),
  arrows: [],
  sources: [],
};

/** The arguments of a step that name the rows, columns, boxes or regions that it is about. */
const HOUSES = /^((house|line|base|cover)s?|outer|regions|twins)$/;

const withReasons = (step: Step): Step[] => [step, ...step.reasons.flatMap(withReasons)];

/** Only what the nudge's own words name, so that the board gives away no more than they do. */
export function shownNudge({ nudge }: Lesson): ShownHint {
  const houses = nudge.match(/\b(row|column|box|region) [\dA-Z]+\b/g) ?? [];
  return { ...BLANK, cells: cellsOf(nudge), houses };
}

export function shownFrame(lesson: Lesson, frame: Frame, { state, removed }: Basis): ShownHint {
  const grid = gridOf(state);
  const spell = (marks: readonly Mark[]): string[] =>
    grid?.puzzle.places.moves(marks) ??
    marks.map(([row, column, value]) => `${cellName([row, column])}=${value}`);
  const marks = new Map<string, Role>();
  const cast = (role: Role, some: readonly Mark[]): void => {
    for (const move of spell(some)) marks.set(move, role);
  };
  if (grid) cast("candidate", grid.playAll(spell(frame.supposed)).candidates());
  const gone = new Set([...removed, ...spell(frame.excluded)]);
  for (const move of gone) marks.delete(move);
  const arrows = frame.arrows.map(spell);
  for (const move of arrows.flat()) if (marks.has(move)) marks.set(move, "pattern");
  cast("pattern", frame.pattern);
  cast("removed", frame.removes);
  cast("supposed", frame.supposed);
  const proved = spell(lesson.steps.flatMap((step) => step.places));
  for (const move of spell(frame.places)) {
    marks.set(move, proved.includes(move) ? "placed" : "tried");
  }
  const sources = withReasons(frame).map(rawOf);
  const houses = sources
    .flatMap((raw) => raw[7])
    .flatMap(([name, [kind, terms]]) =>
      kind === "terms" && HOUSES.test(name) ? terms.map((term) => term.join(" ")) : [],
    );
  return { moves: [], cells: frame.cells, houses, marks, gone, arrows, sources };
}

/** What accepting the lesson would change, without the reasons. */
export function shownMove(lesson: Lesson, basis: Basis): ShownHint {
  const { moves, removes, frames } = lesson;
  const last = shownFrame(lesson, { ...frames.at(-1)!, supposed: [], excluded: [] }, basis);
  const marks = new Map<string, Role>();
  for (const [move, role] of last.marks) {
    if (role !== "tried") marks.set(move, role === "placed" ? role : "candidate");
  }
  // Where moves are not entries, a board may need the cells to show which pieces move.
  if (!gridOf(basis.state)) return { ...BLANK, moves, marks, cells: lesson.cells };
  for (const move of removes) marks.set(move, "removed");
  for (const move of moves) marks.set(move, "placed");
  return { ...BLANK, moves, marks, gone: last.gone };
}
