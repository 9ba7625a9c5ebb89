// Written by python -m tooling.generate.
/** For each edition of a game, its dailies' variant and level: one, or one a day from Sunday. */

// prettier-ignore
export const WEEKS: Readonly<Partial<Record<string, readonly (readonly string[])[]>>> = {
  "2048": [["4x4.medium"]],
  "akari": [["10x10.medium"]],
  "calcudoku": [["6x6.medium"]],
  "freecell": [["classic.medium"]],
  "futoshiki": [["5x5.medium"]],
  "hashi": [["9x9.medium"]],
  "hitori": [["8x8.medium"]],
  "kakuro": [["10x10.medium"], ["10x10.medium"]],
  "killer": [["9x9.medium"], ["9x9.medium"]],
  "klondike": [["draw-3.medium"]],
  "lightsout": [["5x5.medium"]],
  "minesweeper": [["classic.intermediate"]],
  "nonogram": [["15x15.medium"], ["15x15.medium"]],
  "skyscrapers": [["5x5.medium"], ["5x5.medium"]],
  "sliding": [["4x4.medium"]],
  "slitherlink": [["7x7.medium"]],
  "starbattle": [["8x8-1.medium"], ["8x8-1.medium"]],
  "sudoku": [["9x9.medium"], ["9x9.medium"]],
  "takuzu": [["8x8.medium"], ["8x8.medium"]],
  "tents": [["8x8.medium"]],
  "trigon": [["3-series.hard", "3-series.medium", "3-series.medium", "3-series.medium", "3-series.hard", "3-series.hard", "4-series.expert"], ["3-series.hard", "3-series.medium", "3-series.medium", "3-series.medium", "3-series.hard", "3-series.hard", "4-series.expert"]],
  "typeslide": [["4x4.medium"]],
  "variantsudoku": [["9x9-jigsaw.medium"]],
  "wordsearch": [["15x15.medium"], ["15x15.medium"]],
};
