// Written by python -m tooling.generate.
/** What the site shows of each game before loading it. */

import twenty48 from "../../../packages/twenty48/web/site.js";
import akari from "../../../packages/akari/web/site.js";
import calcudoku from "../../../packages/calcudoku/web/site.js";
import freecell from "../../../packages/cards/web/freecell/site.js";
import futoshiki from "../../../packages/futoshiki/web/site.js";
import hashi from "../../../packages/hashi/web/site.js";
import hitori from "../../../packages/hitori/web/site.js";
import kakuro from "../../../packages/kakuro/web/site.js";
import killer from "../../../packages/killer/web/site.js";
import klondike from "../../../packages/cards/web/klondike/site.js";
import lightsout from "../../../packages/lightsout/web/site.js";
import minesweeper from "../../../packages/minesweeper/web/site.js";
import nonogram from "../../../packages/nonogram/web/site.js";
import skyscrapers from "../../../packages/skyscrapers/web/site.js";
import sliding from "../../../packages/sliding/web/site.js";
import slitherlink from "../../../packages/slitherlink/web/site.js";
import starbattle from "../../../packages/starbattle/web/site.js";
import sudoku from "../../../packages/sudoku/web/site.js";
import takuzu from "../../../packages/takuzu/web/site.js";
import tents from "../../../packages/tents/web/site.js";
import trigon from "../../../packages/trigon/web/site.js";
import typeslide from "../../../packages/typeslide/web/site.js";
import variantsudoku from "../../../packages/variantsudoku/web/site.js";
import wordsearch from "../../../packages/wordsearch/web/site.js";

// prettier-ignore
export const LISTINGS = {
  "2048": { ...twenty48, title: "2048", pitch: "Merge equal tiles up to the goal." },
  "akari": { ...akari, title: "Akari", pitch: "Light every cell, with bulbs that never see each other." },
  "calcudoku": { ...calcudoku, title: "Calcudoku", pitch: "Each digit once a line, in cages of arithmetic." },
  "freecell": { ...freecell, title: "FreeCell", pitch: "Every card face up, and four cells to spare." },
  "futoshiki": { ...futoshiki, title: "Futoshiki", pitch: "Each digit once a line, with signs for less than." },
  "hashi": { ...hashi, title: "Hashi", pitch: "Join all the islands with the right number of bridges." },
  "hitori": { ...hitori, title: "Hitori", pitch: "Shade the repeats, and keep the rest joined." },
  "kakuro": { ...kakuro, title: "Kakuro", pitch: "A crossword whose clues are sums." },
  "killer": { ...killer, title: "Killer Sudoku", pitch: "Sudoku with sums in place of givens." },
  "klondike": { ...klondike, title: "Klondike", pitch: "The classic solitaire, in deals that can be won." },
  "lightsout": { ...lightsout, title: "Lights Out", pitch: "Each press flips a cross. Get them all off." },
  "minesweeper": { ...minesweeper, title: "Minesweeper", pitch: "Open every cell that hides no mine." },
  "nonogram": { ...nonogram, title: "Nonogram", pitch: "Paint a picture from the lengths of its runs." },
  "skyscrapers": { ...skyscrapers, title: "Skyscrapers", pitch: "Build the skyline that the clues can see." },
  "sliding": { ...sliding, title: "Sliding puzzle", pitch: "Put the tiles in order, through one gap." },
  "slitherlink": { ...slitherlink, title: "Slitherlink", pitch: "Draw one loop; each number counts the lines round it." },
  "starbattle": { ...starbattle, title: "Star Battle", pitch: "Place stars that never touch." },
  "sudoku": { ...sudoku, title: "Sudoku", pitch: "Each digit once in every row, column and box." },
  "takuzu": { ...takuzu, title: "Takuzu", pitch: "Two signs, and never three in a row." },
  "tents": { ...tents, title: "Tents", pitch: "Give each tree a tent, and keep the tents apart." },
  "trigon": { ...trigon, title: "Trigon", pitch: "Number the edges, using every triple once." },
  "typeslide": { ...typeslide, title: "Typeslide", pitch: "Slide rows and columns into words." },
  "variantsudoku": { ...variantsudoku, title: "Variant Sudoku", pitch: "Sudoku with jigsaws, thermometers, arrows and dots." },
  "wordsearch": { ...wordsearch, title: "Word Search", pitch: "Find the words in a field of letters." },
};
