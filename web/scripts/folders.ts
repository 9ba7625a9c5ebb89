// Written by python -m tooling.generate.
/** What the build and the tests know of each game. Paths are from the repository's root. */

export interface Folder {
  readonly package: string;
  readonly web: string;
  /** The name of its module in the assets, without `.wasm`. */
  readonly engine: string;
  readonly crate: string;
  readonly feature: string;
  readonly profile?: string;
  readonly rustflags?: readonly string[];
  /** Engines with a part of the game. Each is `ENGINE-NAME.wasm`, from the feature `light-NAME`. */
  readonly light?: Readonly<Record<string, { edition: number; levels?: readonly string[] }>>;
  /** The licence files of others' work in the engine, by what that work is. */
  readonly licences?: Readonly<Record<string, readonly string[]>>;
}

// prettier-ignore
export const FOLDERS: Readonly<Record<string, Folder>> = {
  "2048": {"package": "packages/twenty48", "web": "packages/twenty48/web", "engine": "twenty48", "crate": "seedpuzzles-twenty48", "feature": "wasm"},
  "akari": {"package": "packages/akari", "web": "packages/akari/web", "engine": "akari", "crate": "seedpuzzles-akari", "feature": "wasm"},
  "calcudoku": {"package": "packages/calcudoku", "web": "packages/calcudoku/web", "engine": "calcudoku", "crate": "seedpuzzles-calcudoku", "feature": "wasm"},
  "freecell": {"package": "packages/cards", "web": "packages/cards/web/freecell", "engine": "freecell", "crate": "seedpuzzles-cards", "feature": "wasm-freecell"},
  "futoshiki": {"package": "packages/futoshiki", "web": "packages/futoshiki/web", "engine": "futoshiki", "crate": "seedpuzzles-futoshiki", "feature": "wasm"},
  "hashi": {"package": "packages/hashi", "web": "packages/hashi/web", "engine": "hashi", "crate": "seedpuzzles-hashi", "feature": "wasm"},
  "hitori": {"package": "packages/hitori", "web": "packages/hitori/web", "engine": "hitori", "crate": "seedpuzzles-hitori", "feature": "wasm"},
  "kakuro": {"package": "packages/kakuro", "web": "packages/kakuro/web", "engine": "kakuro", "crate": "seedpuzzles-kakuro", "feature": "wasm"},
  "killer": {"package": "packages/killer", "web": "packages/killer/web", "engine": "killer", "crate": "seedpuzzles-killer", "feature": "wasm"},
  "klondike": {"package": "packages/cards", "web": "packages/cards/web/klondike", "engine": "klondike", "crate": "seedpuzzles-cards", "feature": "wasm-klondike"},
  "lightsout": {"package": "packages/lightsout", "web": "packages/lightsout/web", "engine": "lightsout", "crate": "seedpuzzles-lightsout", "feature": "wasm"},
  "minesweeper": {"package": "packages/minesweeper", "web": "packages/minesweeper/web", "engine": "minesweeper", "crate": "seedpuzzles-minesweeper", "feature": "wasm"},
  "nonogram": {"package": "packages/nonogram", "web": "packages/nonogram/web", "engine": "nonogram", "crate": "seedpuzzles-nonogram", "feature": "wasm", "licences": {"The emoji pictures": ["packages/nonogram/NOTICE", "packages/nonogram/LICENSE-APACHE"]}},
  "skyscrapers": {"package": "packages/skyscrapers", "web": "packages/skyscrapers/web", "engine": "skyscrapers", "crate": "seedpuzzles-skyscrapers", "feature": "wasm"},
  "sliding": {"package": "packages/sliding", "web": "packages/sliding/web", "engine": "sliding", "crate": "seedpuzzles-sliding", "feature": "wasm"},
  "slitherlink": {"package": "packages/slitherlink", "web": "packages/slitherlink/web", "engine": "slitherlink", "crate": "seedpuzzles-slitherlink", "feature": "wasm"},
  "starbattle": {"package": "packages/starbattle", "web": "packages/starbattle/web", "engine": "starbattle", "crate": "seedpuzzles-starbattle", "feature": "wasm"},
  "sudoku": {"package": "packages/sudoku", "web": "packages/sudoku/web", "engine": "sudoku", "crate": "seedpuzzles-sudoku", "feature": "wasm", "profile": "wasm-small", "rustflags": ["-Cllvm-args=-inline-threshold=10", "-Cllvm-args=-inlinehint-threshold=50", "-Cllvm-args=-unroll-runtime=false", "-Cno-vectorize-loops"], "light": {"first": {"edition": 1}, "second": {"edition": 2, "levels": ["easy", "medium", "hard", "expert"]}}},
  "takuzu": {"package": "packages/takuzu", "web": "packages/takuzu/web", "engine": "takuzu", "crate": "seedpuzzles-takuzu", "feature": "wasm"},
  "tents": {"package": "packages/tents", "web": "packages/tents/web", "engine": "tents", "crate": "seedpuzzles-tents", "feature": "wasm"},
  "trigon": {"package": "packages/trigon", "web": "packages/trigon/web", "engine": "trigon", "crate": "seedpuzzles-trigon", "feature": "wasm"},
  "typeslide": {"package": "packages/typeslide", "web": "packages/typeslide/web", "engine": "typeslide", "crate": "seedpuzzles-typeslide", "feature": "wasm", "rustflags": ["-Cno-vectorize-slp"], "licences": {"The words": ["packages/typeslide/src/seedpuzzles/typeslide/words/SCOWL-COPYRIGHT"]}},
  "variantsudoku": {"package": "packages/variantsudoku", "web": "packages/variantsudoku/web", "engine": "variantsudoku", "crate": "seedpuzzles-variantsudoku", "feature": "wasm"},
  "wordsearch": {"package": "packages/wordsearch", "web": "packages/wordsearch/web", "engine": "wordsearch", "crate": "seedpuzzles-wordsearch", "feature": "wasm", "licences": {"The words": ["packages/wordsearch/src/seedpuzzles/wordsearch/data/SCOWL-COPYRIGHT"], "The themes": ["packages/wordsearch/src/seedpuzzles/wordsearch/data/WORDNET-COPYRIGHT"]}},
};
