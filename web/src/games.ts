// Written by python -m tooling.generate.
/** Each game's adapter and engine. Bundlers find a file only if its path is written in full. */

// prettier-ignore
export const GAMES = {
  "2048": [() => import("../../packages/twenty48/web/adapter.js"), () => new URL("./assets/twenty48.wasm", import.meta.url)],
  "akari": [() => import("../../packages/akari/web/adapter.js"), () => new URL("./assets/akari.wasm", import.meta.url)],
  "calcudoku": [() => import("../../packages/calcudoku/web/adapter.js"), () => new URL("./assets/calcudoku.wasm", import.meta.url)],
  "freecell": [() => import("../../packages/cards/web/freecell/adapter.js"), () => new URL("./assets/freecell.wasm", import.meta.url)],
  "futoshiki": [() => import("../../packages/futoshiki/web/adapter.js"), () => new URL("./assets/futoshiki.wasm", import.meta.url)],
  "hashi": [() => import("../../packages/hashi/web/adapter.js"), () => new URL("./assets/hashi.wasm", import.meta.url)],
  "hitori": [() => import("../../packages/hitori/web/adapter.js"), () => new URL("./assets/hitori.wasm", import.meta.url)],
  "kakuro": [() => import("../../packages/kakuro/web/adapter.js"), () => new URL("./assets/kakuro.wasm", import.meta.url)],
  "killer": [() => import("../../packages/killer/web/adapter.js"), () => new URL("./assets/killer.wasm", import.meta.url)],
  "klondike": [() => import("../../packages/cards/web/klondike/adapter.js"), () => new URL("./assets/klondike.wasm", import.meta.url)],
  "lightsout": [() => import("../../packages/lightsout/web/adapter.js"), () => new URL("./assets/lightsout.wasm", import.meta.url)],
  "minesweeper": [() => import("../../packages/minesweeper/web/adapter.js"), () => new URL("./assets/minesweeper.wasm", import.meta.url)],
  "nonogram": [() => import("../../packages/nonogram/web/adapter.js"), () => new URL("./assets/nonogram.wasm", import.meta.url)],
  "skyscrapers": [() => import("../../packages/skyscrapers/web/adapter.js"), () => new URL("./assets/skyscrapers.wasm", import.meta.url)],
  "sliding": [() => import("../../packages/sliding/web/adapter.js"), () => new URL("./assets/sliding.wasm", import.meta.url)],
  "slitherlink": [() => import("../../packages/slitherlink/web/adapter.js"), () => new URL("./assets/slitherlink.wasm", import.meta.url)],
  "starbattle": [() => import("../../packages/starbattle/web/adapter.js"), () => new URL("./assets/starbattle.wasm", import.meta.url)],
  "sudoku": [() => import("../../packages/sudoku/web/adapter.js"), () => new URL("./assets/sudoku.wasm", import.meta.url)],
  "takuzu": [() => import("../../packages/takuzu/web/adapter.js"), () => new URL("./assets/takuzu.wasm", import.meta.url)],
  "tents": [() => import("../../packages/tents/web/adapter.js"), () => new URL("./assets/tents.wasm", import.meta.url)],
  "trigon": [() => import("../../packages/trigon/web/adapter.js"), () => new URL("./assets/trigon.wasm", import.meta.url)],
  "typeslide": [() => import("../../packages/typeslide/web/adapter.js"), () => new URL("./assets/typeslide.wasm", import.meta.url)],
  "variantsudoku": [() => import("../../packages/variantsudoku/web/adapter.js"), () => new URL("./assets/variantsudoku.wasm", import.meta.url)],
  "wordsearch": [() => import("../../packages/wordsearch/web/adapter.js"), () => new URL("./assets/wordsearch.wasm", import.meta.url)],
} satisfies Record<string, [unknown, unknown]>;

/** An engine that has one edition of a game, or only some levels of it. */
export type Light = readonly [wasm: () => URL, edition: number, levels?: readonly string[]];

// prettier-ignore
export const LIGHT: Readonly<Partial<Record<string, readonly Light[]>>> = {
  "sudoku": [[() => new URL("./assets/sudoku-first.wasm", import.meta.url), 1], [() => new URL("./assets/sudoku-second.wasm", import.meta.url), 2, ["easy", "medium", "hard", "expert"]]],
};
