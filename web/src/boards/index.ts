// Written by python -m tooling.generate.
/** Each game's board, loaded when the game is first shown. */

import type { BoardKind } from "../element/board.js";

// prettier-ignore
export const boards: Readonly<Record<string, () => Promise<{ default: BoardKind }>>> = {
  "2048": () => import("../../../packages/twenty48/web/board.js"),
  "akari": () => import("../../../packages/akari/web/board.js"),
  "calcudoku": () => import("../../../packages/calcudoku/web/board.js"),
  "freecell": () => import("../../../packages/cards/web/freecell/board.js"),
  "futoshiki": () => import("../../../packages/futoshiki/web/board.js"),
  "hashi": () => import("../../../packages/hashi/web/board.js"),
  "hitori": () => import("../../../packages/hitori/web/board.js"),
  "kakuro": () => import("../../../packages/kakuro/web/board.js"),
  "killer": () => import("../../../packages/killer/web/board.js"),
  "klondike": () => import("../../../packages/cards/web/klondike/board.js"),
  "lightsout": () => import("../../../packages/lightsout/web/board.js"),
  "minesweeper": () => import("../../../packages/minesweeper/web/board.js"),
  "nonogram": () => import("../../../packages/nonogram/web/board.js"),
  "skyscrapers": () => import("../../../packages/skyscrapers/web/board.js"),
  "sliding": () => import("../../../packages/sliding/web/board.js"),
  "slitherlink": () => import("../../../packages/slitherlink/web/board.js"),
  "starbattle": () => import("../../../packages/starbattle/web/board.js"),
  "sudoku": () => import("../../../packages/sudoku/web/board.js"),
  "takuzu": () => import("../../../packages/takuzu/web/board.js"),
  "tents": () => import("../../../packages/tents/web/board.js"),
  "trigon": () => import("../../../packages/trigon/web/board.js"),
  "typeslide": () => import("../../../packages/typeslide/web/board.js"),
  "variantsudoku": () => import("../../../packages/variantsudoku/web/board.js"),
  "wordsearch": () => import("../../../packages/wordsearch/web/board.js"),
};
