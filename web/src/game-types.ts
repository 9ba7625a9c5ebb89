// Written by python -m tooling.generate.
/** The types that the adapters export. */

export type * from "../../packages/twenty48/web/adapter.js";
export type * from "../../packages/akari/web/adapter.js";
export type * from "../../packages/calcudoku/web/adapter.js";
export type * from "../../packages/cards/web/freecell/adapter.js";
export type * from "../../packages/futoshiki/web/adapter.js";
export type * from "../../packages/hashi/web/adapter.js";
export type * from "../../packages/hitori/web/adapter.js";
export type * from "../../packages/kakuro/web/adapter.js";
export type * from "../../packages/killer/web/adapter.js";
export type * from "../../packages/cards/web/klondike/adapter.js";
export type * from "../../packages/lightsout/web/adapter.js";
export type * from "../../packages/minesweeper/web/adapter.js";
export type * from "../../packages/nonogram/web/adapter.js";
export type * from "../../packages/skyscrapers/web/adapter.js";
export type * from "../../packages/sliding/web/adapter.js";
export type * from "../../packages/slitherlink/web/adapter.js";
export type * from "../../packages/starbattle/web/adapter.js";
export type * from "../../packages/sudoku/web/adapter.js";
export type * from "../../packages/takuzu/web/adapter.js";
export type * from "../../packages/tents/web/adapter.js";
export type * from "../../packages/trigon/web/adapter.js";
export type * from "../../packages/typeslide/web/adapter.js";
export type * from "../../packages/variantsudoku/web/adapter.js";
export type * from "../../packages/wordsearch/web/adapter.js";
