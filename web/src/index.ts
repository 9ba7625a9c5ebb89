/** Seeded puzzles: the same verbs, ids, JSON and hints as the Python packages. */

export * from "./attempt/index.js";
export { type ArchiveOptions, archive, nextRollover } from "./calendar.js";
export { newCode, toCode } from "./core/codes.js";
export { dailyNumber, today } from "./core/days.js";
export {
  BudgetExceeded,
  DamagedSave,
  HintLocked,
  IllegalMove,
  InvalidPuzzle,
  InvalidSeed,
  LoadFailed,
  MultipleSolutions,
  NoSolution,
  PuzzleError,
  UnreadableMove,
  Unsupported,
} from "./core/errors.js";
export { rulesOf } from "./core/facts.js";
export { type PuzzleId, parseId } from "./core/ids.js";
export type * from "./core/types.js";
export type {
  Cell,
  Check,
  Fault,
  Frame,
  Grade,
  GridSolution,
  Hint,
  Lesson,
  Mark,
  Route,
  Solution,
  Step,
} from "./core/results.js";
export { type GameName, type GameOf, fromDict, games, load, replay } from "./registry.js";
export type * from "./game-types.js";
